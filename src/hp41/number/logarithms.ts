/** LN, LOG and LN1+X, by the method of stages.ts. */
import {
  firstStageOf,
  LAST_STAGE,
  placeAt,
  putTogether,
  takeApart,
  type Constants,
  type Parts,
  type StageStep,
} from './stages.ts';
import { nearestDouble, toValue } from './value.ts';
import {
  cutUnits,
  leadingPlace,
  minus,
  over,
  plus,
  shiftRight,
  timesTenTo,
  wholeUnits,
} from './working.ts';

export const LN_10 = 2.302585092994;
const TWELFTH_DECIMAL = -12;

/** Stage j's constant is ln(1 + 10^-j). */
export const LOGARITHMS: Constants = [
  6931471805600, 9531017980433, 9950330853168, 9995003330835, 9999500033331, 9999950000333,
  9999995000003,
];

const HELD_ONE = wholeUnits(1, placeAt(0));

/** Multiplying by 1 + 10^-j brings 1 - u up towards 1, or takes 1 + u further above it. */
export const FACTORS: Record<'down' | 'up', StageStep> = {
  down: (u, stage) => u + shiftRight(u, stage) - HELD_ONE,
  up: (u, stage) => u + shiftRight(u, stage) + HELD_ONE,
};

/** Replaces the rest r by r / (1 - r/2), which is nearer than r both to -ln(1 - r) and to e^r - 1. */
export function refined({ counts, rest }: Parts, first: number): Parts {
  const place = placeAt(Math.max(first, LAST_STAGE));
  const half = nearestDouble(shiftRight(rest / 2, placeAt(0) - place), placeAt(0));
  return { counts, rest: wholeUnits(over(nearestDouble(rest, place), minus(1, half)), place) };
}

/** -ln(1 - u) for 0 ≤ u < 1, to 13 digits however small u is. */
function lnOfShortfall(u: number, first = firstStageOf(u)): number {
  const parts = takeApart(wholeUnits(u, placeAt(first)), first, FACTORS.down);
  return cutUnits(putTogether(refined(parts, first), LOGARITHMS), placeAt(first));
}

/** Adds `count` × ln 10. That product is not cut to 13 digits, and has 15 at most. */
const addDecades = (start: number, count: number): number =>
  plus(start, nearestDouble(wholeUnits(LN_10, TWELFTH_DECIMAL) * count, TWELFTH_DECIMAL));

export function logarithmOf(x: number): number {
  const exponent = leadingPlace(x);
  if (exponent === 0) return lnOfShortfall(over(minus(x, 1), x));
  if (exponent === -1) {
    // Here the ROM magnifies no further than the last stage, which can cost the tenth digit.
    const shortfall = minus(1, x);
    return -lnOfShortfall(shortfall, Math.min(firstStageOf(shortfall), LAST_STAGE));
  }
  // Further from 1, twelve decimals will do: first how far x is below the next power of ten.
  const shortfall = minus(1, timesTenTo(x, -exponent - 1));
  const parts = takeApart(wholeUnits(shortfall, placeAt(0)), 0, FACTORS.down);
  const below = nearestDouble(Math.round(putTogether(parts, LOGARITHMS) / 10), TWELFTH_DECIMAL);
  return exponent > 0
    ? addDecades(minus(LN_10, below), exponent)
    : -addDecades(below, -exponent - 1);
}

export const ln = (x: number): number => (x > 0 ? toValue(logarithmOf(x)) : NaN);

export const log = (x: number): number => (x > 0 ? toValue(over(logarithmOf(x), LN_10)) : NaN);

export function lnOfOnePlus(x: number): number {
  if (x <= -1) return NaN;
  const whole = plus(1, x);
  if (x <= -0.9 || x >= 9) return toValue(logarithmOf(whole));
  // Nearer to 0, x keeps the digits that 1 + x has lost.
  return toValue(x < 0 ? -lnOfShortfall(-x) : lnOfShortfall(over(x, whole)));
}
