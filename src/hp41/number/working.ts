/**
 * The ROM works to 13 digits, and cuts the rest off at every step. Only a function's result is
 * rounded, and near a tie its tenth digit depends on just where each cut fell.
 *
 * Like a register's value, a working number is held as the double nearest to its digits. So it can be
 * compared and negated as it is. All other operations go through this file, and are exact.
 */
import { cut, decimal, product, quotient, shift, type Decimal } from './decimal.ts';
import { exponentOf, nearestDouble, tenTo } from './value.ts';

export const WORKING_DIGITS = 13;
/** A double tells all numbers of this many digits apart. No working number has more. */
const DOUBLE_DIGITS = 15;
/** Twice the relative error of a float product or quotient, scaling included. */
const FLOAT_DOUBT = 1e-15;
/** A result below this counts as zero. It is far below any register, and still within a double. */
const NEGLIGIBLE = 1e-280;

/** The power of ten of its first digit. */
export const leadingPlace = (a: number): number => (a === 0 ? 0 : exponentOf(Math.abs(a)));

/** All its digits as a whole number, and the power of ten of the last one. */
function toUnits(a: number): { units: number; place: number } {
  const place = leadingPlace(a) + 1 - DOUBLE_DIGITS;
  return { units: Math.round(a * tenTo(-place)), place };
}

function toDecimal(a: number): Decimal {
  const { units, place } = toUnits(a);
  return decimal(BigInt(units), place);
}

/** How many times 10^`place` it is. The whole part is exact, if it has no more than fifteen digits. */
function measuredIn(a: number, place: number): number {
  const own = toUnits(a);
  return own.units / tenTo(place - own.place);
}

/** How many whole units of 10^`place` it holds. */
export const wholeUnits = (a: number, place: number): number => Math.trunc(measuredIn(a, place));

/** A whole number without its last `count` digits. */
export const shiftRight = (units: number, count: number): number =>
  Math.trunc(units / tenTo(count));

/** The number `units` × 10^`place`, cut to the working digits. */
export function cutUnits(units: number, place: number): number {
  const excess = Math.max(leadingPlace(units) + 1 - WORKING_DIGITS, 0);
  return nearestDouble(shiftRight(units, excess), place + excess);
}

export function timesTenTo(a: number, exponent: number): number {
  const { units, place } = toUnits(a);
  return nearestDouble(units, place + exponent);
}

/** Adds as the ROM does: a term that lies wholly below the other's 13 digits is simply dropped. */
export function plus(a: number, b: number): number {
  if (Math.abs(a) < Math.abs(b)) return plus(b, a);
  if (a < 0) return -plus(-a, -b);
  if (leadingPlace(a) - leadingPlace(b) > WORKING_DIGITS && b !== 0) return a;
  const { units, place } = toUnits(a);
  // Any digits of b beyond these fifteen can do no more than borrow from the last.
  return cutUnits(units + Math.floor(b && measuredIn(b, place)), place);
}

export const minus = (a: number, b: number): number => plus(a, -b);

/** Cuts a float `estimate` to `count` digits, or asks for the exact result if its error could change one. */
function cutResult(estimate: number, count: number, exact: () => Decimal): number {
  if (Math.abs(estimate) < NEGLIGIBLE) return 0;
  const place = leadingPlace(estimate) + 1 - count;
  const scaled = estimate * tenTo(-place);
  const isClear = Math.abs(scaled - Math.round(scaled)) > Math.abs(scaled) * FLOAT_DOUBT;
  if (isClear) return nearestDouble(Math.trunc(scaled), place);
  const result = cut(exact(), count);
  return nearestDouble(Number(result.units), result.place);
}

export const times = (a: number, b: number, count = WORKING_DIGITS): number =>
  cutResult(a * b, count, () => product(toDecimal(a), toDecimal(b)));

export const over = (a: number, b: number): number =>
  cutResult(a / b, WORKING_DIGITS, () => quotient(toDecimal(a), toDecimal(b), WORKING_DIGITS));

/** What is left of `a` without its whole multiples of `b`. It must have no digit below b's 13th. */
export function leftOver(a: number, b: number): number {
  if (a < b) return a;
  const place = leadingPlace(b) + 1 - WORKING_DIGITS;
  const divisor = wholeUnits(b, place);
  // Long division: the first fifteen digits of a, and then one of its zeros at a time.
  const start = Math.max(toUnits(a).place, place);
  let rest = wholeUnits(a, start) % divisor;
  for (let at = start; at > place; at--) rest = (rest * 10) % divisor;
  return nearestDouble(rest, place);
}

/** The square root. The ROM halves the argument first, which loses an odd last digit. */
export function root(a: number): number {
  const decimals = WORKING_DIGITS - 1;
  const exponent = Math.floor(leadingPlace(a) / 2);
  const half = Math.trunc(wholeUnits(a, 2 * exponent - decimals) / 2);
  const nearest = Math.round(Math.sqrt(2 * half * tenTo(decimals)));
  // The ROM's trial of the last digit is cut too, and passes a root that is a hair too large.
  const excess = BigInt(nearest) ** 2n - shift(BigInt(2 * half), decimals);
  return nearestDouble(excess > nearest % 10 ? nearest - 1 : nearest, exponent - decimals);
}
