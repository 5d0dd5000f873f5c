/**
 * The ROM works to 13 digits, and cuts the rest off at every step. Only a function's result is
 * rounded, and near a tie its tenth digit depends on just where each cut fell.
 */
import {
  cut,
  decimal,
  leadingPlace,
  negated,
  product,
  quotient,
  exactSum,
  unitsAt,
  type Decimal,
} from './decimal.ts';

export const WORKING_DIGITS = 13;

export const ONE = decimal(1n);

/** A term that lies wholly below the other's digits is dropped, so it borrows nothing. */
export function plus(a: Decimal, b: Decimal): Decimal {
  const gap = a.units === 0n || b.units === 0n ? 0 : leadingPlace(a) - leadingPlace(b);
  if (Math.abs(gap) > WORKING_DIGITS) return gap > 0 ? a : b;
  return cut(exactSum(a, b), WORKING_DIGITS);
}

export const minus = (a: Decimal, b: Decimal): Decimal => plus(a, negated(b));

export const times = (a: Decimal, b: Decimal): Decimal => cut(product(a, b), WORKING_DIGITS);

export const over = (a: Decimal, b: Decimal): Decimal => quotient(a, b, WORKING_DIGITS);

/** The square root. The ROM halves the argument first, which loses an odd last digit. */
export function root(a: Decimal): Decimal {
  const decimals = WORKING_DIGITS - 1;
  const exponent = Math.floor(leadingPlace(a) / 2);
  const half = unitsAt(a, 2 * exponent - decimals) / 2n;
  const square = 2n * half * 10n ** BigInt(decimals);
  const nearest = BigInt(Math.round(Math.sqrt(Number(square))));
  // The ROM's trial of the last digit is cut too, and passes a root that is a hair too large.
  const isTooLarge = nearest * nearest - square > nearest % 10n;
  return decimal(isTooLarge ? nearest - 1n : nearest, exponent - decimals);
}

/** The hypotenuse. */
export const diagonal = (a: Decimal, b: Decimal): Decimal => root(plus(times(a, a), times(b, b)));
