/** What the page asks before it does something that would be missed. */
import type { PlayerName } from '../../match/game.ts';
import { holdsWork, type Inventory } from '../../match/setAside.ts';
import { dayOf } from './daily.ts';
import { inventoryInWords } from './games.ts';
import { registersNamed } from './guide.ts';
import { playerName } from './players.ts';

const SET_ASIDE = 'Your unfinished game is kept. You can continue it later from Saved games.';
const FOR_GOOD = 'It cannot be brought back.';
const cost = (name: PlayerName): string =>
  `${playerName(name)} will then be out of the top ten for this game, and cannot set a personal best with it.`;

const calculatorKept = (inventory: Inventory): string =>
  holdsWork(inventory)
    ? ` Your calculator, with its ${inventoryInWords(inventory)}, is set aside under Saved games.`
    : '';

export const questions = {
  /** Replaces a question's own text when the game to be set aside is on the copy of YAMS. */
  copyGameSetAside:
    'The game on your copy of YAMS will be set aside under Saved games, with the calculator as it is now.',
  resumeChanged: (registers: readonly number[]) => ({
    title: 'Resume the game as you left it?',
    text:
      `Since you left it, ${registersNamed(registers)} changed, and with that its dice, seed or scores. ` +
      'Resuming as you left it writes the game’s own values back. With the changes, it is out of the top ten.',
    yes: 'As I left it',
    other: 'With the changes',
  }),
  takeOverDaily: (date: string) => ({
    title: 'Use up your try at a daily game?',
    text: `This replay has the dice of ${dayOf(date)}. Playing on from it is your one try at that day’s game, and will not count for the top ten.`,
    yes: 'Play from here',
  }),
  newGame: { title: 'Start a new game?', text: SET_ASIDE, yes: 'New game' },
  switchRules: (rules: string) => ({
    title: `Switch to ${rules}?`,
    text: SET_ASIDE,
    yes: 'Switch rules',
  }),
  takeOver: { title: 'Play on from here?', text: SET_ASIDE, yes: 'Play from here' },
  retrieve: {
    game: { title: 'Continue that game?', text: SET_ASIDE, yes: 'Continue' },
    calculator: { title: 'Bring back that memory?', text: SET_ASIDE, yes: 'Bring it back' },
    values: { title: 'Put those values back?', text: SET_ASIDE, yes: 'Put back' },
  },
  discard: {
    game: { title: 'Discard that game?', text: FOR_GOOD, yes: 'Discard' },
    calculator: { title: 'Discard that memory?', text: FOR_GOOD, yes: 'Discard' },
    values: { title: 'Discard those values?', text: FOR_GOOD, yes: 'Discard' },
  },
  hint: (name: PlayerName) => ({ title: 'Show hints?', text: cost(name), yes: 'Show hints' }),
  takeBack: (name: PlayerName) => ({
    title: 'Take back the last move?',
    text: cost(name),
    yes: 'Take back',
  }),
  endGame: {
    title: 'End the game?',
    text: 'It will not be scored, and cannot be resumed.',
    yes: 'End game',
  },
  clearMemory: (inventory: Inventory) => ({
    title: 'Clear the calculator’s memory?',
    text:
      'Programs, extended-memory files, registers, alarms and key assignments are all cleared, and the ports are emptied.' +
      `${calculatorKept(inventory)} A game in progress is set aside, and the records stay.`,
    yes: 'Clear memory',
  }),
  clearForGood: {
    title: 'Clear it for good?',
    text: 'The browser’s storage is full or forbidden, so nothing can be set aside. The programs, the files and the game will be lost.',
    yes: 'Clear for good',
  },
  importBackup: (inventory: Inventory) => ({
    title: 'Import this backup?',
    text:
      `Its calculator and settings take the place of yours.${calculatorKept(inventory)} ` +
      'Its games and records join yours, and a game in progress is set aside.',
    yes: 'Import',
  }),
  deleteDamaged: { title: 'Delete this data?', text: FOR_GOOD, yes: 'Delete' },
  deleteRecord: {
    title: 'Delete this game?',
    text: 'It leaves the top ten and the statistics, and only a backup can bring it back.',
    yes: 'Delete',
  },
  clearRecords: (rules: string, endsStreak: boolean) => ({
    title: 'Clear these records?',
    text: `The top ten, statistics and past games of ${rules} will be deleted.${endsStreak ? ' Your streak goes with them.' : ''}`,
    yes: 'Clear records',
  }),
};
