import type { PlayerName } from '../../match/game.ts';
import type { Inventory } from '../../match/shelf.ts';
import { registersNamed } from './guide.ts';
import { listed } from './list.ts';
import { LOCALE } from './locale.ts';
import { playerNames } from './players.ts';

const NOUNS: Record<keyof Inventory, string> = {
  programs: 'program',
  files: 'extended-memory file',
  alarms: 'alarm',
  assignments: 'key assignment',
  registers: 'register',
};

/** "2 programs and 1 alarm". */
export const inventoryInWords = (inventory: Inventory): string =>
  listed(
    Object.entries(inventory)
      .filter(([, count]) => count > 0)
      .map(([kind, count]) => `${count} ${NOUNS[kind as keyof Inventory]}${count > 1 ? 's' : ''}`),
  );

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
  inUse: (inventory: Inventory) => `${inventoryInWords(inventory) || 'Nothing'} in use`,
  backToAsLeft: 'Resume as I left it',
  listingGame: 'A game on your copy of YAMS',
  resumedChanged: (registers: readonly number[]) =>
    `The game goes on from changed registers (${registersNamed(registers)}), so its dice or scores may differ, and it is out of the top ten.`,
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
