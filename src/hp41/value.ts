/** What a register holds: ten decimal digits with an exponent of ±99, or six characters. */
import Library from 'decimal.js-light';
import { fail } from './errors.ts';

/** "0", "5.400000000E1" or "alpha:AB". Each value has one spelling, so `===` compares them. */
export type Value = string;

export const DIGITS = 10;
export const MAX_EXPONENT = 99;
export const TEXT_LENGTH = 6;

/** Working numbers. They are cut, not rounded, at 24 digits, so `toValue` rounds only once. */
export const Decimal = Library.clone({ precision: 24, rounding: Library.ROUND_HALF_UP });
export type Decimal = Library;

export const ZERO: Value = '0';
export const LARGEST: Value = '9.999999999E99';

const TEXT = 'alpha:';

export const isText = (value: Value): boolean => value.startsWith(TEXT);

export const fromText = (text: string): Value => TEXT + text.slice(0, TEXT_LENGTH);

export const toText = (value: Value): string => value.slice(TEXT.length);

export const toDecimal = (value: Value): Decimal =>
  isText(value) ? fail('ALPHA DATA') : new Decimal(value);

const spelled = (number: Decimal | number): Value =>
  number.toExponential(DIGITS - 1).replace(/e\+?/, 'E');

/** Rounds half up. Too small becomes 0; too large is an error, or the largest number if `clamp`. */
export function toValue(exact: Decimal, clamp = false): Value {
  const rounded = exact.toSignificantDigits(DIGITS);
  if (rounded.isZero() || rounded.exponent() < -MAX_EXPONENT) return ZERO;
  if (rounded.exponent() > MAX_EXPONENT) {
    return clamp ? (rounded.isNegative() ? '-' : '') + LARGEST : fail('OUT OF RANGE');
  }
  return spelled(rounded);
}

export function fromNumber(number: number): Value {
  // Counters and scores need no rounding, and a game writes dozens of them at one key.
  const isExact = Number.isInteger(number) && number !== 0 && Math.abs(number) < 10 ** DIGITS;
  return isExact ? spelled(number) : toValue(new Decimal(number));
}

/** NaN for text. */
export const toNumber = (value: Value): number => Number(value);

/** How a number is read as an address, a count or a code: without its sign and its fraction. */
export const toIndex = (value: Value): number => Math.trunc(toDecimal(value).abs().toNumber());

/** Splits a number such as iii.fffcc into its whole part and fields of the given widths. */
export function toFields(value: Value, ...widths: number[]): number[] {
  const [whole, fraction = ''] = toDecimal(value).abs().toFixed().split('.');
  let end = 0;
  const fields = widths.map((width) => fraction.slice(end, (end += width)).padEnd(width, '0'));
  return [whole, ...fields].map(Number);
}

export const spellValue = (value: Value): string => value;
