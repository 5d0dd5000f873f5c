/**
 * The method behind the logarithms, the exponentials and trigonometry (W. E. Egbert, "Personal
 * Calculator Algorithms", HP Journal, 1977-78).
 *
 * Multiplying by 1 + 10^-j, or turning a vector by atan 10^-j, takes only a shift and an addition.
 * So an argument is taken apart into such steps, ever finer from one stage j to the next, and the
 * result is put together from as many steps of the inverse kind: factors on one side and their
 * logarithms on the other, or turns and their angles. At stage j a number is held as a whole
 * number, magnified 10^j times so that it keeps its digits as it shrinks.
 */
import { cut, decimal, leadingPlace, type Decimal } from './decimal.ts';
import { WORKING_DIGITS } from './working.ts';

const STAGES = [0, 1, 2, 3, 4, 5, 6] as const;
type StageNumber = (typeof STAGES)[number];

export const LAST_STAGE = 6;

/** The stage that magnifies a fraction to between 0.1 and 1. */
export const firstStageOf = (a: Decimal): number => Math.max(0, -1 - leadingPlace(a));

/** The place of a held number's last digit. */
export const placeAt = (stage: number): number => -WORKING_DIGITS - stage;

export const released = (held: bigint, stage: number): Decimal =>
  cut(decimal(held, placeAt(stage)), WORKING_DIGITS);

type Stepper = (held: bigint, stage: StageNumber) => bigint;

export interface Steps {
  readonly down: Stepper;
  readonly up: Stepper;
}

export interface Parts {
  /** How many steps were taken at each stage. */
  readonly counts: readonly { stage: StageNumber; count: number }[];
  /** What is too small for a step of the last stage. */
  readonly rest: bigint;
}

/** At each stage from the `first`, steps down for as long as something is left. */
export function takeApart(held: bigint, first: number, down: Stepper): Parts {
  const counts = [];
  for (const stage of STAGES.slice(first)) {
    if (stage > first) held *= 10n;
    let count = 0;
    for (let next = down(held, stage); next >= 0n; next = down(held, stage)) {
      held = next;
      count++;
    }
    counts.push({ stage, count });
  }
  return { counts, rest: held };
}

/** Steps up from the last stage back to the first, cutting off a digit between stages. */
export function putTogether({ counts, rest }: Parts, up: Stepper): bigint {
  let held = rest;
  for (const { stage, count } of counts.toReversed()) {
    if (stage < LAST_STAGE) held /= 10n;
    for (let taken = 0; taken < count; taken++) held = up(held, stage);
  }
  return held;
}

/** The steps that take away, and add, each stage's constant. */
export const stepsOf = (constants: Record<StageNumber, bigint>): Steps => ({
  down: (held, stage) => held - constants[stage],
  up: (held, stage) => held + constants[stage],
});
