import type { Move } from '../game/move.ts';
import type { BoxId, Rules } from '../game/rules.ts';
import type { Cue as CalculatorCue } from '../hp41/cues.ts';
import { CalculatorError, type ErrorText } from '../hp41/errors.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';

export const LABEL = 'YAMS';

export const GENERATORS = ['original', 'fair'] as const;

/** Letters that a player has given to boxes in place of their own. */
export type Letters = Readonly<Partial<Record<BoxId, string>>>;

/** How the program has been set up. On the real machine these were edits to its listing. */
export interface House {
  readonly rules: Rules;
  readonly letters: Letters;
  readonly dice: (typeof GENERATORS)[number];
  readonly honour: boolean;
}

/** An entry under way while a box is chosen. `disputed` is a claim that we have queried. */
export type Question =
  | { readonly kind: 'name'; readonly text: string }
  | {
      readonly kind: 'points';
      readonly text: string;
      readonly box: BoxId;
      readonly disputed: number | null;
    };

export interface FairState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

/** The little that the program knows beside its registers. */
export interface Run {
  readonly stage: 'idle' | 'playing' | 'over';
  /** The positions to throw again, in the order they were marked. */
  readonly marks: readonly number[];
  readonly question: Question | null;
  readonly fair: FairState | null;
}

export const IDLE: Run = { stage: 'idle', marks: [], question: null, fair: null };

export interface Machine {
  readonly calculator: Calculator;
  readonly run: Run;
}

export type Cue =
  | CalculatorCue
  | { readonly kind: 'blink' }
  | { readonly kind: 'throw'; readonly positions: readonly number[] }
  | { readonly kind: 'refusal'; readonly reason: string };

export interface Outcome {
  readonly machine: Machine;
  readonly cues: readonly Cue[];
  /** The move that this key completed. */
  readonly move?: Move;
  /** For the log: the keys that changed the registers, with all hesitation left out. */
  readonly keys?: readonly KeyName[];
  readonly overstated?: boolean;
}

/** An error that stops the program: the LCD's few words, and the cause for the help line. */
export class Halt extends CalculatorError {
  constructor(
    display: ErrorText,
    readonly reason: string,
  ) {
    super(display);
  }
}

export const withRun = (machine: Machine, change: Partial<Run>): Machine => ({
  calculator: machine.calculator,
  run: { ...machine.run, ...change },
});

export const ignore = (machine: Machine, reason: string): Outcome => ({
  machine,
  cues: [{ kind: 'refusal', reason }],
});
