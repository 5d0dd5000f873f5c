/** The panel with the dice and their buttons. */
import type { PlayerName } from '../../match/game.ts';
import { playerNames } from './players.ts';

export const play = {
  label: 'Play',
  start: 'Play',
  again: 'Play again',
  resume: 'Resume',
  throw: 'Throw',
  stop: 'Stop',
  confirm: 'Confirm',
  hint: 'Hint',
  review: 'Review',
  view: 'View',
  views: { calculator: 'Calculator', table: 'Scorecard' },
  more: 'More, further down',
  celebrations: {
    fiveAlike: (box = 'Five alike') => `${box}!`,
    bonus: (points: number) => `Bonus! +${points}`,
    score: (points: number) => `${points} points`,
    win: (names: readonly PlayerName[]): string =>
      names.length > 1 ? `A tie: ${playerNames(names)}` : `Winner: ${playerNames(names)}!`,
  },
  dice: 'Dice',
  die: (place: number, face: number) => `Die ${place}: ${face || 'not thrown'}`,
  faces: 'Faces of your dice',
  enterFace: (face: number) => `Enter a ${face}`,
  correct: 'Correct the last die',
  whichThrow: 'Which throw is this?',
  throwNumber: 'Throw',
  fates: { keep: 'keep', throw: 'throw' },
  solving: 'Solving',
  solvingProgress: 'Solving the game',
  secondsLeft: (seconds: number) => `${seconds} s`,
  timeUpForDice: 'Time is up. The dice stand: choose a box.',
  displaced: 'The game before this one is set aside, under Games.',
  notInReplay: 'This is a replay. Take over to play on from here, or close it.',
  notYourTurn: 'The computer is playing.',
  begunTooEarly: 'Your turn began in the middle of that, so it did nothing. See the dice first.',
  playFirst: 'No game is on. Press Play to throw the dice.',
  resumeFirst: 'The game is suspended. Press Resume first.',
  nothingToTakeBack: 'There is no move to take back yet.',
};
