/** The help line under the dice, the line above them, and what a screen reader hears. */
import type { Voided } from '../../game/card.ts';
import type { Dice } from '../../game/dice.ts';
import type { Box } from '../../game/rules.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import type { PlayerName } from '../../match/game.ts';
import { listed } from './list.ts';
import { diceNamed } from './moves.ts';
import { playerName, playerNames } from './players.ts';
import { boxName } from './rules.ts';

/** "R00 and R03", or just how many they are. */
export const registersNamed = (registers: readonly number[]): string =>
  registers.length > 3
    ? `${registers.length} of its registers`
    : listed(registers.map((at) => `R${twoDigits(at)}`));

export const guide = {
  off: 'The calculator is off. Press ON, at its top left, to switch it on.',
  offInGame: 'The calculator is off, and your game is kept. Resume goes on with it; ON calculates.',
  alarm: 'An alarm is going off. Press ← to acknowledge it, or STO to keep it as past due.',
  editor: 'Text editor: USER and PRGM move the cursor, R/S opens a record, ON leaves.',
  stopwatch: 'Stopwatch: R/S starts and stops, ENTER↑ stores a split, ← resets, SHIFT ← leaves.',
  clock: 'The clock is shown. ← leaves it.',
  catalog: 'A catalog is open. R/S stops it and lets it go on, SST steps, and ← leaves.',
  getKey: 'The calculator waits for any key, and will give its code.',
  programAwaitsKey: 'A program waits for a key. To stop it, press R/S twice in quick succession.',
  programRuns: 'A program is running. R/S stops it.',
  prompt: 'The calculator waits for the rest of the instruction. ← takes it back.',
  programMode: 'PRGM mode: each key is stored as a line of the program. PRGM leaves it.',
  alphaMode: 'ALPHA mode: each key types its blue letter. ALPHA leaves it.',
  idle: 'Press Play to start, or use the calculator.',
  suspendedInProgram:
    'The game is suspended, and R/S now belongs to the calculator. Press Resume to play on.',
  registersChanged: (registers: readonly number[]): string =>
    `The game is suspended, and ${registersNamed(registers)} changed since. Resume offers it as you left it.`,
  suspended: 'The game is suspended, and the keys calculate. R/S resumes it.',
  soloResult: (score: number): string => `Game over: ${score} points.`,
  winners: (names: readonly PlayerName[], score: number): string =>
    names.length > 1
      ? `${listed(names.map(playerName))} tie on ${score} points.`
      : `First place: ${playerNames(names)}, ${score} points.`,
  playAgain: 'R/S plays again.',
  playAgainByButton: 'Play again starts another.',

  stuckSeed: 'This seed throws only ones.',
  scored: (name: PlayerName, points: number, box: Box): string =>
    `${playerName(name)} scored ${points} in ${boxName(box)}.`,
  voided: ({ points, box }: Voided): string => `That voids the ${points} in ${boxName(box)}.`,
  playing: (name: PlayerName): string =>
    name === null ? 'The computer is playing for you.' : `${name} is playing.`,

  enterFaces: 'Throw your dice, and enter their faces. The last throw is enough.',
  pickDice: 'Pick the dice to throw again (keys 1 to 5), or stop and score (R/S).',
  pickKept: 'Tap the dice to keep, then Throw. Or stop and score.',
  throwMarked: (marks: readonly number[]): string =>
    `Press Throw (ENTER↑) to roll ${diceNamed(marks)} again.`,
  othersStay: 'The others stay.',
  chooseByKey: 'Choose a box on the scorecard, or press its lit key.',
  chooseByArrows: 'Choose a box on the scorecard, with ↑, ↓ and Enter.',
  jokerIn: (box: Box): string => `A joker: it must go in ${boxName(box)}.`,
  jokerInLitBox: 'A joker: it must go in a lit box.',
  typeName: 'Type the name of a box, then press ALPHA.',
  typePoints: (box: Box): string =>
    `Key in your points for ${boxName(box)}, then R/S. ← goes back.`,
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
};
