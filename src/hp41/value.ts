/** What a register's seven bytes hold: a ten-digit number, six characters, or anything else. */
import { bytesToHex, bytesToText, hexToBytes, textToBytes, withoutPadding } from './characters.ts';
import { fail } from './errors.ts';
import { fractionalPart, multiply } from './number/arithmetic.ts';
import { clamp, compose, DIGITS, digitsOf, toValue } from './number/value.ts';

/** Each value has one form, so `===` compares them. `raw:` is followed by fourteen hex digits. */
export type Value = number | `alpha:${string}` | `raw:${string}`;

export const TEXT_LENGTH = 6;
export const REGISTER_BYTES = 7;

/** A register's digits: sign, mantissa, and the exponent as a thousand's complement. */
const NUMBER_DIGITS = /^([09])([1-9]\d{9})(0\d\d|9(?!00)\d\d)$/;

const contentOf = (value: string): string => value.slice(value.indexOf(':') + 1);

/** The machine takes whatever begins with the digit 1 for text, such as the result of RCLFLAG. */
export const isText = (value: Value): value is Exclude<Value, number> =>
  typeof value === 'string' && /^(alpha:|raw:1)/.test(value);

export const fromText = (text: string): Value =>
  `alpha:${withoutPadding(text.slice(0, TEXT_LENGTH))}`;

export const toText = (value: Value): string =>
  withoutPadding(bytesToText(toBytes(value).slice(-TEXT_LENGTH)));

/** Rounds half up to ten digits, and stops at the largest number. */
export const fromNumber = (number: number): number => clamp(toValue(number));

/** The number that a function works on. */
export function numberIn(value: Value): number {
  if (typeof value === 'number') return value;
  return isText(value) ? fail('ALPHA DATA') : readDigits(contentOf(value));
}

/** How a number is read as an address, a count or a code: without its sign and its fraction. */
export const toIndex = (value: Value): number => Math.trunc(Math.abs(numberIn(value)));

/** Splits a number such as iii.fffcc into its whole part and fields of the given widths. */
export function toFields(value: Value, ...widths: number[]): number[] {
  let rest = Math.abs(numberIn(value));
  return [0, ...widths].map((width) => {
    const shifted = multiply(rest, 10 ** width);
    rest = fractionalPart(shifted);
    return Math.trunc(shifted);
  });
}

/** "0", "5.400000000E1" or "alpha:AB": the spelling in every file, and the seed of fair dice. */
export function spellValue(value: Value): string {
  if (typeof value === 'string') return value;
  return value === 0 ? '0' : value.toExponential(DIGITS - 1).replace(/e\+?/, 'E');
}

/** The inverse of `spellValue`. */
export const parseValue = (spelling: string): Value =>
  spelling.includes(':') ? (spelling as Value) : Number(spelling);

/** Fourteen hex digits as a number. One that is not decimal counts as a 9. */
function readDigits(hex: string): number {
  const digits = hex.replace(/[A-F]/g, '9');
  const mantissa = Number(digits.slice(1, 1 + DIGITS));
  const exponent = Number(digits.slice(-2)) - (digits.at(-3) === '0' ? 0 : 100);
  return clamp(compose(digits.startsWith('0') ? mantissa : -mantissa, exponent - (DIGITS - 1)));
}

export function toBytes(value: Value): number[] {
  if (typeof value === 'number') {
    const { mantissa, exponent } = digitsOf(value);
    const complement = String((exponent + 1000) % 1000).padStart(3, '0');
    return hexToBytes((value < 0 ? '9' : '0') + String(mantissa).padEnd(DIGITS, '0') + complement);
  }
  if (value.startsWith('raw:')) return hexToBytes(contentOf(value));
  return [0x10, ...textToBytes(contentOf(value).padStart(TEXT_LENGTH, '\0'))];
}

export function fromBytes(bytes: readonly number[]): Value {
  if (bytes[0] === 0x10) return fromText(bytesToText(bytes.slice(1)));
  const hex = bytesToHex(bytes);
  return NUMBER_DIGITS.test(hex) || /^0+$/.test(hex) ? readDigits(hex) : `raw:${hex}`;
}
