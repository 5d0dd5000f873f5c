/** The panel with the dice and their buttons. */
import type { PlayerName } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import { listed } from './grammar.ts';
import { playerName } from './players.ts';

export const play = {
  label: 'Play',
  start: 'Play',
  again: 'Play again',
  resume: 'Resume',
  throw: 'Throw',
  stop: 'Stop',
  stopProgram: 'Stop the program',
  hint: 'Hint',
  review: 'Review',
  /** Above the dice, before a game. */
  nextGame: {
    alone: 'A game on your own',
    computer: (level: Level) => `Against the HP-41 (${level})`,
    people: (names: readonly string[]) => `A game for ${listed(names)}`,
    real: (names: readonly string[]) => `Real dice: ${listed(names)}`,
  },
  view: 'View',
  views: { calculator: 'Calculator', table: 'Scorecard' },
  more: 'Show what is below',
  celebrations: {
    fiveAlike: (box = 'Five alike') => `${box}!`,
    bonus: (points: number) => `Bonus! +${points}`,
    score: (points: number) => `${points} points`,
    win: (names: readonly PlayerName[]): string => {
      if (names.length > 1) return 'A tie!';
      return names[0] ? `${playerName(names[0])} wins!` : 'You win!';
    },
  },
  dice: 'Dice',
  die: (dieNumber: number, face: number) => `Die ${dieNumber}: ${face || 'not thrown'}`,
  faces: 'Faces of your dice',
  points: 'Points',
  cancelBox: 'Choose another box',
  fiveAlike: { yes: 'Five alike', no: 'No' },
  enterFace: (face: number) => `Enter a ${face}`,
  eraseFace: 'Erase the last face',
  changeDie: 'Change this die',
  allEntered: 'All five dice are in. Choose a box, or tap a die to change it.',
  throwFirst: 'Press Throw first, and then tap the new faces.',
  whichThrow: 'Throw no.',
  fates: { keep: 'kept', throw: 'to throw' },
  solving: 'Thinking',
  solvingProgress: 'Working out perfect play',
  secondsLeft: (seconds: number) => `${seconds} s`,
  timeUpForDice: 'Time is up, so you keep these dice. Choose a box.',
  setAside: 'Your unfinished game is kept. You can continue it from Saved games.',
  notInReplay: 'This is a replay. Press “Play from here” to take over, or close it.',
  notYourTurn: 'The HP-41 is playing.',
  begunTooEarly:
    'That was ignored, because your turn had only just begun. Look at your dice first.',
  playFirst: 'No game has started. Press Play to throw the dice.',
  resumeFirst: 'The game is paused. Press Resume first.',
  nothingToTakeBack: 'There is no move to take back yet.',
  sameAgain: 'The dice were thrown, and came up exactly the same.',
  knownDice: 'These dice are known, so no top ten.',
  newDice: 'New dice',
  takeBack: 'Take back',
  restoreRegisters: 'Restore the registers',
};
