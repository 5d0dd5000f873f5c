import { listed } from './list.ts';

export const games = {
  title: 'Games',
  daily: 'Daily game',
  aboutDaily: 'Yams on fair dice, the same for everyone today.',
  playDaily: 'Play today’s game',
  share: 'Share this game',
  copyReplayLink: 'Copy a replay link',
  copyChallengeLink: 'Copy a challenge link',
  saveFile: 'Save as a file',
  watch: 'Watch it',
  aboutChallenge: 'A challenge gives a friend the same rules and seed. No server is involved.',
  shelf: 'Set aside, or open in another tab',
  shelved: (rules: string, names: readonly string[]) => `${rules}: ${listed(names)}`,
  shelvedAt: (progress: string, time: number) => `${progress} · ${new Date(time).toLocaleString()}`,
  continue: 'Continue',
  discard: 'Discard',
  watchOther: 'Watch a game or a key script',
  script: 'Key script',
  watchScript: 'Watch the script',
  openFile: 'Open a file',
};
