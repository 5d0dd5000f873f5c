/** The help line under the dice, the line above them, and what a screen reader hears. */
import type { Voided } from '../../game/card.ts';
import type { Dice } from '../../game/dice.ts';
import type { Box } from '../../game/rules.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import type { PlayerName } from '../../match/game.ts';
import { counted, listed } from './grammar.ts';
import { playerName, playerNames } from './players.ts';
import { boxName } from './rules.ts';

/** "R00 and R03", or just how many they are. */
export const registersNamed = (registers: readonly number[]): string =>
  registers.length > 3
    ? `${registers.length} registers`
    : listed(registers.map((at) => `R${twoDigits(at)}`));

/** "The 1st and 3rd dice", since "dice 1 and 3" could be their faces. */
function diceByPlace(dieNumbers: readonly number[]): string {
  const places = ['1st', '2nd', '3rd', '4th', '5th'].filter((_, at) => dieNumbers.includes(at + 1));
  return `the ${listed(places)} ${places.length === 1 ? 'die' : 'dice'}`;
}

export const guide = {
  off: 'The calculator is off. Press ON, at its top left, to switch it on.',
  offInGame:
    'The calculator is off, and your game is paused. Press Resume to play on, or ON to calculate.',
  alarm: 'An alarm is going off. Press ← to acknowledge it, or STO to keep it as past due.',
  editor: 'Text editor: USER and PRGM move the cursor, R/S opens a record, ON leaves.',
  stopwatch: 'Stopwatch: R/S starts and stops, ENTER↑ stores a split, ← resets, SHIFT ← leaves.',
  clock: 'The clock is shown. ← leaves it.',
  catalog: 'A catalog is open. R/S stops it and lets it go on, SST steps, and ← leaves.',
  getKey: 'GETKEY is waiting. Press any key to get its code.',
  programAwaitsKey: 'A program waits for a key. To stop it, press R/S twice in quick succession.',
  programRuns: 'A program is running. R/S stops it.',
  prompt: 'The calculator is waiting for the rest of the instruction. ← cancels it.',
  programMode: 'PRGM mode: each key is stored as a line of the program. PRGM leaves it.',
  alphaMode: 'ALPHA mode: each key types its blue letter. ALPHA leaves it.',
  idle: 'Press Play to start, or use the calculator. To play against someone, press New game.',
  pausedInProgram:
    'The game is paused, and R/S now belongs to the calculator. Press Resume to play on.',
  registersChanged: (registers: readonly number[]): string =>
    `The game is paused, and ${registersNamed(registers)} changed meanwhile. Resume can undo that.`,
  paused: 'The game is paused, so you can use the calculator. Press Resume or R/S to play on.',
  pausedByTouch: 'The game is paused. Press Resume to play on.',
  soloResult: (score: number): string => `Game over: ${score} points.`,
  winners: (names: readonly PlayerName[], score: number): string =>
    names.length > 1
      ? `${listed(names.map((name) => playerName(name)))} tie on ${score} points.`
      : `First place: ${playerNames(names)}, ${score} points.`,
  playAgain: 'Press Play again, or R/S.',
  playAgainByButton: 'Press Play again for another.',

  stuckSeed: 'These dice throw only ones.',
  scored: (name: PlayerName, points: number, box: Box): string =>
    `${playerName(name)} scored ${points} in ${boxName(box)}.`,
  voided: ({ points, box }: Voided, high: Box): string =>
    `${boxName(box)} loses its ${points}: it must be below ${boxName(high)}.`,
  playing: (name: PlayerName): string =>
    name === null ? 'The HP-41 is playing for you.' : `${playerName(name)} is playing.`,

  tapBoxOrFaces: 'Tap a box, or enter the dice.',
  chooseBoxOrFaces: 'Choose a box (on the keys, R/S first), or enter the five dice.',
  enterRest: (count: number): string => `Tap ${counted(count, 'more face')}.`,
  chooseOrChange: 'Choose a box. If a die is wrong, tap it.',
  whichDie: 'Which die is wrong? Press 1 to 5, or ← to go back.',
  whichBox: 'Press the key of a box, or ← to go back.',
  allKept: 'You are keeping all five dice. Choose a box, or let one go.',
  pickDice: 'Pick the dice to throw again, or press Stop to score.',
  pickKept: 'Pick the dice to keep, then press Throw. Or press Stop to score.',
  tapKept: 'Tap the dice to keep, or a box to score.',
  tapThrown: 'Tap the dice to throw, or a box to score.',
  tapBox: 'Tap a box to score these dice.',
  throwMarked: (marks: readonly number[]): string =>
    `Press Throw (ENTER↑) to roll ${diceByPlace(marks)} again.`,
  othersStay: 'The others stay.',
  chooseByKey: 'Choose a box on the scorecard, or by its lit key on the calculator.',
  chooseByArrows: 'Choose a box on the scorecard, with ↑, ↓ and Enter.',
  jokerIn: (box: Box): string => `Five alike again is a joker. It must go in ${boxName(box)}.`,
  jokerInLitBox: 'Five alike again is a joker. Choose one of the lit boxes.',
  typeName: 'Type the name of a box, then press ALPHA.',
  howManyPoints: (name: PlayerName, box: Box): string =>
    `How many points in ${boxName(box)}${name === null ? '' : `, ${playerName(name)}`}?`,
  zeroFrom: (high: number): string => `A sum of ${high} or more is 0.`,
  voidsUpTo: (low: number, box: Box): string => `With ${low} or less, ${boxName(box)} is lost.`,
  typePoints: 'On the keys, end with R/S.',
  wasFiveAlike: (points: number): string => `Was it five alike? That earns ${points} more.`,
  yesOrNo: 'The keys are Y and N.',
  disputedByTouch: (earned: number, claimed: number): string =>
    `These dice score ${earned}. Tap that, or ${claimed} again to insist.`,
  disputed: (earned: number, claimed: number): string =>
    `These dice score ${earned}. Key that in, or press R/S to insist on ${claimed}.`,

  dailyGame: 'Daily game',
  gameOver: 'Game over',
  turn: (number: number, of: number): string => `Turn ${number} of ${of}`,
  throw: (number: number, of: number): string => `Throw ${number} of ${of}`,
  noThrowsLeft: 'No throws left',

  spokenOff: 'Off',
  spokenBlank: 'Blank',
  spokenTurn: (dice: Dice, progress: string, open: readonly Box[]): string =>
    `Dice ${dice.join(', ')}. ${progress}. Open: ${listed(open.map(boxName))}.`,
  gameHasKeys: 'The keys are playing a game. To pause it and calculate, press ON twice.',
  gameWaits: 'The calculator is ready. Your game is paused, and waits in Play.',
  ready: 'The calculator is ready. Click its keys, or type on your keyboard.',
  notBelow: (ceiling: number, high: Box): string =>
    `It had to be below the ${ceiling} in ${boxName(high)}.`,
  toBeat: (score: number): string => `To beat: ${score}`,
};
