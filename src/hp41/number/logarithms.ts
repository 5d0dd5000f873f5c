/** LN, LOG and LN1+X, by the method of stages.ts. */
import {
  cutAt,
  decimal,
  exactly,
  leadingPlace,
  negated,
  product,
  roundAt,
  rounded,
  scaled,
  shift,
  unitsAt,
  type Decimal,
} from './decimal.ts';
import {
  firstStageOf,
  LAST_STAGE,
  placeAt,
  putTogether,
  released,
  stepsOf,
  takeApart,
  type Parts,
  type Steps,
} from './stages.ts';
import { minus, ONE, over, plus } from './working.ts';

export const LN_10 = decimal(2302585092994n, -12);

/** Stage j's constant is ln(1 + 10^-j). */
export const LOGARITHMS = stepsOf([
  6931471805600n,
  9531017980433n,
  9950330853168n,
  9995003330835n,
  9999500033331n,
  9999950000333n,
  9999995000003n,
]);

const HELD_ONE = unitsAt(ONE, placeAt(0));

/** Multiplying by 1 + 10^-j brings 1 - u up towards 1, or takes 1 + u further above it. */
export const FACTORS: Steps = {
  down: (u, stage) => u + shift(u, -stage) - HELD_ONE,
  up: (u, stage) => u + shift(u, -stage) + HELD_ONE,
};

/** Takes the rest r for r / (1 - r/2), which is nearer than r both to -ln(1 - r) and to e^r - 1. */
export function refined({ counts, rest }: Parts, first: number): Parts {
  const place = placeAt(Math.max(first, LAST_STAGE));
  const half = cutAt(decimal(rest / 2n, place), placeAt(0));
  return { counts, rest: unitsAt(over(decimal(rest, place), minus(ONE, half)), place) };
}

/** -ln(1 - u) for 0 ≤ u < 1, to 13 digits however small u is. */
function lnOfShortfall(u: Decimal, first = firstStageOf(u)): Decimal {
  const parts = takeApart(unitsAt(u, placeAt(first)), first, FACTORS.down);
  return released(putTogether(refined(parts, first), LOGARITHMS.up), first);
}

const addDecades = (start: Decimal, count: number): Decimal =>
  plus(start, product(LN_10, decimal(BigInt(count))));

export function logarithmOf(x: Decimal): Decimal {
  const exponent = leadingPlace(x);
  if (exponent === 0) return lnOfShortfall(over(minus(x, ONE), x));
  if (exponent === -1) {
    // Here the ROM magnifies no further than the last stage, which can cost the tenth digit.
    const shortfall = minus(ONE, x);
    return negated(lnOfShortfall(shortfall, Math.min(firstStageOf(shortfall), LAST_STAGE)));
  }

  // Further from 1, twelve decimals will do: first how far x is below the next power of ten.
  const shortfall = minus(ONE, scaled(x, -exponent - 1));
  const parts = takeApart(unitsAt(shortfall, placeAt(0)), 0, FACTORS.down);
  const below = roundAt(decimal(putTogether(parts, LOGARITHMS.up), placeAt(0)), -12);
  return exponent > 0
    ? addDecades(minus(LN_10, below), exponent)
    : negated(addDecades(below, -exponent - 1));
}

export const ln = (x: number): number => (x > 0 ? rounded(logarithmOf(exactly(x))) : NaN);

export const log = (x: number): number =>
  x > 0 ? rounded(over(logarithmOf(exactly(x)), LN_10)) : NaN;

export function lnOfOnePlus(x: number): number {
  if (x <= -1) return NaN;
  const whole = plus(ONE, exactly(x));
  if (x <= -0.9 || x >= 9) return rounded(logarithmOf(whole));
  // Nearer to 0, x keeps the digits that 1 + x has lost.
  if (x < 0) return rounded(negated(lnOfShortfall(exactly(-x))));
  return rounded(lnOfShortfall(over(exactly(x), whole)));
}
