/** Why a key did nothing, or why the program cannot go on. text/ has the words. */
import type { Box } from '../game/rules.ts';

/** What a register of the game is for. */
export type Role =
  | { readonly kind: 'seed' | 'turnsLeft' | 'throwsLeft' | 'extras' | 'spare' }
  | { readonly kind: 'die'; readonly dieNumber: number }
  | { readonly kind: 'box'; readonly box: Box };

/** Each code, with its data. */
export interface RefusalData {
  keyHasNoUse: object;
  stopFirst: object;
  noSixthDie: object;
  noneMarked: object;
  allKept: object;
  noThrowsLeft: object;
  dieWanted: object;
  facesOrBoxWanted: object;
  boxWanted: object;
  yesOrNoWanted: object;
  pointsWanted: object;
  timeIsUp: object;
  boxFilled: { box: Box };
  closedToJoker: { box: Box };
  unknownName: { typed: string };
  ambiguousName: { typed: string; boxes: readonly Box[] };
  impossiblePoints: { points: number; box: Box };
  badSeed: { fault: 'text' | 'tooLarge' | 'throwsSeven' };
  sizeTooSmall: { size: number };
  badRegister: { register: number; role: Role; low: number; high: number };
  wrongTurnsLeft: { open: number };
}

export type RefusalCode = keyof RefusalData;

export type Refusal<Code extends RefusalCode = RefusalCode> = {
  [Each in Code]: Readonly<{ code: Each } & RefusalData[Each]>;
}[Code];

/** An error that stops the program: the LCD's few words, and the cause for the help line. */
export class Halt extends Error {
  constructor(
    display: 'ALPHA DATA' | 'DATA ERROR' | 'NONEXISTENT' | 'OUT OF RANGE',
    readonly refusal: Refusal,
  ) {
    super(display);
  }
}
