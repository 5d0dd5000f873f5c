/** What a register's seven bytes hold: a ten-digit number, six characters, or anything else. */
import { bytesToHex, bytesToText, hexToBytes, textToBytes, withoutPadding } from './characters.ts';
import { fail } from './errors.ts';
import { fractionalPart, multiply } from './number/arithmetic.ts';
import { clamp, compose, DIGITS, digitsOf, MAX_EXPONENT, toValue } from './number/value.ts';

/**
 * A number, a text, or `raw:` and fourteen hex digits for other bytes, which only synthetic lines
 * make. Each value has one form, so `===` compares them.
 */
export type Value = number | `alpha:${string}` | `raw:${string}`;

export const TEXT_LENGTH = 6;
export const REGISTER_BYTES = 7;

/** A register's digits: sign, mantissa, and the exponent as a thousand's complement. */
const NUMBER_DIGITS = /^([09])([1-9]\d{9})(0\d\d|9(?!00)\d\d)$/;

/** Arithmetic and the tests take anything with a first digit of 1 to 8 for text. */
const ALPHA_DATA = /^(alpha:|raw:[1-8])/;

const contentOf = (value: string): string => value.slice(value.indexOf(':') + 1);

/** The machine takes whatever begins with the digit 1 for text, such as the result of RCLFLAG. */
export const isText = (value: Value): boolean =>
  typeof value === 'string' && /^(alpha:|raw:1)/.test(value);

export const fromText = (text: string): Value =>
  `alpha:${withoutPadding(text.slice(0, TEXT_LENGTH))}`;

export const toText = (value: Value): string =>
  withoutPadding(bytesToText(toBytes(value).slice(-TEXT_LENGTH)));

/** Rounds half up to ten digits, and stops at the largest number. */
export const fromNumber = (number: number): number => clamp(toValue(number));

/** The number that X<Y? and its kin compare. A `raw:` value counts at face value, even out of range. */
export function comparableIn(value: Value): number {
  if (typeof value === 'number') return value;
  return ALPHA_DATA.test(value) ? fail('ALPHA DATA') : readDigits(contentOf(value));
}

/** The number that a function works on. */
export function numberIn(value: Value): number {
  if (typeof value === 'number') return value;
  const number = comparableIn(value);
  return Number.isFinite(number) ? number : fail('OUT OF RANGE');
}

/**
 * The number that X=0? and its kin test. A `raw:` value is never zero, and negative if it starts
 * with 9.
 */
export function signIn(value: Value): number {
  if (typeof value === 'number') return value;
  if (ALPHA_DATA.test(value)) fail('ALPHA DATA');
  return value.startsWith('raw:9') ? -1 : 1;
}

/** A number that is not text, as the display takes it apart. Its mantissa may begin with zeros. */
export function shownParts(value: Value): { sign: 1 | -1; mantissa: number; exponent: number } {
  const hex = bytesToHex(toBytes(value));
  const exponent = faceValue(hex.slice(-2)) - (hex.at(-3) === '0' ? 0 : 100);
  return {
    sign: hex.startsWith('0') ? 1 : -1,
    mantissa: Math.min(faceValue(hex.slice(1, 1 + DIGITS)), 10 ** DIGITS - 1),
    exponent: Math.max(-MAX_EXPONENT, Math.min(exponent, MAX_EXPONENT)),
  };
}

/** The number that the display shows for a value that is not text. */
export function shownNumber(value: Value): number {
  if (typeof value === 'number') return value;
  const { sign, mantissa, exponent } = shownParts(value);
  return compose(sign * mantissa, exponent - (DIGITS - 1));
}

/** Reading a numbered register turns a `raw:` value into a text, a number or zero. */
export function normalized(value: Value): Value {
  if (typeof value === 'number' || isText(value)) return value;
  const hex = contentOf(value);
  if (!/^[09]/.test(hex)) return fromBytes(hexToBytes(`1${hex.slice(1)}`));
  return hex[1] === '0' ? 0 : fromBytes(hexToBytes(hex.replace(/[^0](?=..$)/, '9')));
}

/** How a number is read as an address, a count or a code: without its sign and its fraction. */
export const toIndex = (value: Value): number => Math.trunc(Math.abs(numberIn(value)));

/** The nearest of the numbers from 0 to `last`. */
export const clampIndex = (number: number, last: number): number =>
  Math.max(Math.min(number, last), 0);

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

/** Digits as a decimal number, in which A to F count as ten to fifteen. */
const faceValue = (digits: string): number =>
  [...digits].reduce((sum, digit) => sum * 10 + parseInt(digit, 16), 0);

/** Fourteen hex digits as arithmetic reads them. It is infinite if out of range. */
function readDigits(hex: string): number {
  const complement = faceValue(hex.slice(-3));
  const exponent = complement < 500 ? complement : complement - 1000;
  const size = toValue(Number(`${faceValue(hex.slice(1, 1 + DIGITS))}e${exponent - (DIGITS - 1)}`));
  return hex.startsWith('0') ? size : 0 - size;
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
