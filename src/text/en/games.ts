import type { PlayerName } from '../../match/game.ts';
import type { Inventory } from '../../match/setAside.ts';
import { counted, listed } from './grammar.ts';
import { registersNamed } from './guide.ts';
import { LOCALE } from './locale.ts';
import { playerNames } from './players.ts';

const NOUNS: Record<keyof Inventory, string> = {
  programs: 'program',
  modules: 'plug-in module',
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
      .map(([kind, count]) => counted(count, NOUNS[kind as keyof Inventory])),
  );

export const games = {
  movedOn: 'The game had moved on in another tab. This is where it stands now.',
  noRoom:
    'This game goes on: the browser’s storage is full or forbidden, so it cannot be set aside. ' +
    'To start another, discard something under Saved games, or end this one.',
  noRoomToRetrieve:
    'It cannot be brought back yet: the browser’s storage is full. Discard something under Saved games first.',
  noRoomForValues:
    'The game needs registers that hold values of your own. The browser’s storage is full or forbidden, ' +
    'so they cannot be set aside. Make room or give them up, and then try again.',
  giveUpValues: 'Give them up',
  swapped: 'The calculator that you had is now kept under Saved games.',
  tooFewRegisters: (short: number) =>
    `The calculator’s memory is too full: that needs ${counted(short, 'more register')}. Delete a program in the workbench first.`,
  valuesKept: (registers: readonly number[]) =>
    `What you had in ${registersNamed(registers)} had to make way. It is kept under Saved games.`,
  copyGameKept:
    'The registers of the game on your copy of YAMS were changed. It is kept under Saved games, as you left it.',
  values: 'Your own values',
  from: (registers: readonly number[]) => `From ${registersNamed(registers)}`,
  setAside: 'Set aside for later',
  gameSetAside: (rules: string, names: readonly PlayerName[]) => `${rules}: ${playerNames(names)}`,
  calculator: 'An earlier memory of the calculator',
  inUse: (inventory: Inventory) => `${inventoryInWords(inventory) || 'Nothing'} in use`,
  backToAsLeft: 'Resume as I left it',
  copyGame: 'A game on your copy of YAMS',
  resumedChanged: (registers: readonly number[]) =>
    `The game goes on from changed registers (${registersNamed(registers)}), so its dice or scores may differ, and it is out of the top ten.`,
  dated: (details: string, time: number | null) =>
    time === null
      ? details
      : `${details} · ${new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' })}`,
  showMore: (left: number) => `Show more (${left} left)`,
  retrieve: { game: 'Continue', calculator: 'Bring it back', values: 'Put back' },
  discard: 'Discard',
  noneSetAside: 'A game that you leave unfinished to start another waits here.',
  files: 'Games as files',
  aboutFiles: 'Open a game that was saved as a file, to watch it or to play on.',
  openFile: 'Open a file',
  seedIsStuck:
    '*These dice will throw only ones.* They come from the number in register R00, the seed, which is now zero or nearly so. The real machine does the same.',
  newSeed: 'Use a new seed',
};
