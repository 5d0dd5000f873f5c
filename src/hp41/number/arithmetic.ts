/**
 * The four operations and their kin. Each of the four is tried in binary floats first, and done in
 * decimal only where those cannot vouch for the tenth digit.
 */
import { decimal, exactly, product, quotient, remainder, rounded, exactSum } from './decimal.ts';
import { DIGITS, roundIfClear } from './value.ts';

const WHOLE_LIMIT = 10 ** DIGITS;

/** Floats give the sum and the remainder of such numbers exactly, and neither needs rounding. */
const areSmallWholes = (y: number, x: number): boolean =>
  Number.isInteger(y) && Number.isInteger(x) && Math.abs(y) + Math.abs(x) < WHOLE_LIMIT;

export const negate = (x: number): number => 0 - x;

export function add(y: number, x: number): number {
  if (areSmallWholes(y, x)) return y + x;
  const quick = roundIfClear(y + x, Math.abs(y) + Math.abs(x));
  return Number.isNaN(quick) ? rounded(exactSum(exactly(y), exactly(x))) : quick;
}

export const subtract = (y: number, x: number): number => add(y, negate(x));

export function multiply(y: number, x: number): number {
  const quick = roundIfClear(y * x, Math.abs(y * x));
  return Number.isNaN(quick) ? rounded(product(exactly(y), exactly(x))) : quick;
}

export function divide(y: number, x: number): number {
  if (x === 0) return NaN;
  const quick = roundIfClear(y / x, Math.abs(y / x));
  return Number.isNaN(quick) ? rounded(quotient(exactly(y), exactly(x), DIGITS + 1)) : quick;
}

/** Floored: the result has the sign of x. */
export function modulo(y: number, x: number): number {
  if (x === 0) return y;
  if (areSmallWholes(y, x)) return y - Math.floor(y / x) * x;
  const rest = remainder(exactly(y), exactly(x));
  const isOpposed = rest.units !== 0n && Math.sign(y) !== Math.sign(x);
  return rounded(isOpposed ? exactSum(rest, exactly(x)) : rest);
}

export const integerPart = (x: number): number => Math.trunc(x) + 0;

export const fractionalPart = (x: number): number => subtract(x, integerPart(x));

/** The ROM's π. The digits it lacks show in SIN of π, and in the dice. */
const ROM_PI = decimal(314159265359n, -11);
const HALF_TURN = decimal(180n);

export const PI = rounded(ROM_PI);

export const toDegrees = (x: number): number =>
  rounded(quotient(product(exactly(x), HALF_TURN), ROM_PI, DIGITS + 1));

export const toRadians = (x: number): number =>
  rounded(quotient(product(exactly(x), ROM_PI), HALF_TURN, DIGITS + 1));
