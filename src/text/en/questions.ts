/** What the page asks before it does something that would be missed. */
import type { PlayerName } from '../../match/game.ts';
import type { Config } from '../../yams/machine.ts';
import { playerName } from './players.ts';

const SET_ASIDE = 'The game in progress will be suspended and set aside, under Games.';
const FOR_GOOD = 'It cannot be brought back.';
const cost = (name: PlayerName): string =>
  `${playerName(name)} will then be out of the top ten for this game, and cannot set a personal best with it.`;

export const questions = {
  newGame: { title: 'Start a new game?', text: SET_ASIDE, yes: 'New game' },
  switchRules: (rules: string) => ({
    title: `Switch to ${rules}?`,
    text: SET_ASIDE,
    yes: 'Switch rules',
  }),
  takeOver: { title: 'Play on from here?', text: SET_ASIDE, yes: 'Take over' },
  continueGame: { title: 'Continue that game?', text: SET_ASIDE, yes: 'Continue' },
  discardGame: { title: 'Discard that game?', text: FOR_GOOD, yes: 'Discard' },
  hint: (name: PlayerName) => ({ title: 'Show hints?', text: cost(name), yes: 'Show hints' }),
  takeBack: (name: PlayerName) => ({
    title: 'Take back the last move?',
    text: cost(name),
    yes: 'Take back',
  }),
  swapCalculator: { title: 'Swap calculators?', text: SET_ASIDE, yes: 'Swap' },
  discardCalculator: { title: 'Discard that calculator?', text: FOR_GOOD, yes: 'Discard' },
  endGame: {
    title: 'End the game?',
    text: 'It will not be scored, and cannot be resumed.',
    yes: 'End game',
  },
  clearMemory: {
    title: 'Clear the calculator’s memory?',
    text: 'The registers, ALPHA, flags, assignments and game are cleared. The records stay.',
    yes: 'Clear memory',
  },
  challenge: (rules: string, dice: Config['dice'], seed: string) => ({
    title: 'A challenge',
    text: `A friend challenges you to ${rules} on ${dice} dice, with the seed ${seed}.`,
    yes: 'Play it',
  }),
  importBackup: {
    title: 'Import this backup?',
    text:
      'Its calculator and settings take the place of yours. Its games and records join yours, ' +
      'and a game in progress is set aside.',
    yes: 'Import',
  },
  deleteDamaged: { title: 'Delete this data?', text: FOR_GOOD, yes: 'Delete' },
  clearRecords: (rules: string) => ({
    title: 'Clear these records?',
    text: `The top ten, statistics and past games of ${rules} will be deleted.`,
    yes: 'Clear records',
  }),
};
