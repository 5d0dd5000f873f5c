import type { PlayerName } from '../../match/game.ts';
import { LOCALE } from './locale.ts';
import { playerNames } from './players.ts';

export const games = {
  title: 'Games',
  share: 'Share this game',
  copyReplayLink: 'Copy a replay link',
  copyChallengeLink: 'Copy a challenge link',
  saveFile: 'Save as a file',
  watch: 'Watch it',
  aboutChallenge: 'A challenge gives a friend the same rules and seed. No server is involved.',
  aboutNewChallenge:
    'These dice cannot be dealt again, so a challenge is a new game on duplicate dice, for you too.',
  playChallenge: 'Play the challenge',
  movedOn: 'The game had moved on in another tab. This is where it stands now.',
  noRoom:
    'This game goes on: the browser’s storage is full or forbidden, so it cannot be set aside. ' +
    'To start another, discard something under Games, or end this one.',
  noRoomToFetch: 'It stays set aside: the browser’s storage is full. Discard something first.',
  shelf: 'Set aside',
  shelved: (rules: string, names: readonly PlayerName[]) => `${rules}: ${playerNames(names)}`,
  calculator: 'Another calculator',
  inUse: (registers: number) => `${registers} ${registers === 1 ? 'register' : 'registers'} in use`,
  dated: (details: string, time: number | null) =>
    time === null
      ? details
      : `${details} · ${new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' })}`,
  showMore: (left: number) => `Show more (${left} left)`,
  swapIn: 'Swap in',
  continue: 'Continue',
  discard: 'Discard',
  watchOther: 'Watch a game or a key script',
  script: 'Key script',
  watchScript: 'Watch the script',
  openFile: 'Open a file',
};
