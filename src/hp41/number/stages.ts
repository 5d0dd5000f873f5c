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
import { leadingPlace, shiftRight, WORKING_DIGITS } from './working.ts';

export const LAST_STAGE = 6;

/** The stage that magnifies a fraction to between 0.1 and 1. */
export const firstStageOf = (a: number): number => Math.max(0, -1 - leadingPlace(a));

/** The place of a held number's last digit. */
export const placeAt = (stage: number): number => -WORKING_DIGITS - stage;

/** What one step does to a held number, where that depends on the number. */
export type StageStep = (held: number, stage: number) => number;

/** What one step adds at each stage, where that is always the same. */
export type Constants = readonly number[];

export interface Parts {
  /** How many steps were taken at each stage, up to the last. */
  readonly counts: readonly number[];
  /** What is too small for a step of the last stage. */
  readonly rest: number;
}

/** At each stage from the `first`, steps down for as long as something is left. */
export function takeApart(held: number, first: number, down: StageStep | Constants): Parts {
  const counts = [];
  for (let stage = first; stage <= LAST_STAGE; stage++) {
    if (stage > first) held *= 10;
    let count = 0;
    if (typeof down === 'function') {
      for (let next = down(held, stage); next >= 0; next = down(held, stage), count++) held = next;
    } else {
      const constant = down[stage] ?? NaN;
      count = Math.floor(held / constant);
      held -= count * constant;
    }
    counts.push(count);
  }
  return { counts, rest: held };
}

/** Steps up from the last stage back to the first, cutting off a digit between stages. */
export function putTogether({ counts, rest }: Parts, up: StageStep | Constants): number {
  let held = rest;
  for (let at = counts.length - 1, stage = LAST_STAGE; at >= 0; at--, stage--) {
    if (stage < LAST_STAGE) held = shiftRight(held, 1);
    const count = counts[at] ?? 0;
    if (typeof up !== 'function') held += count * (up[stage] ?? NaN);
    else for (let taken = 0; taken < count; taken++) held = up(held, stage);
  }
  return held;
}
