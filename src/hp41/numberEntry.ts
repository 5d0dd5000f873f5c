/** How keys build a number. A program's number line and ANUM press the same keys. */
import { isDigit, type KeyName } from './keys.ts';
import { DIGITS } from './number/value.ts';
import { countDigits } from './numberText.ts';
import type { NumberEntry } from './state.ts';

/** An exponent takes three of the twelve cells and the sign one, which leaves eight digits. */
export const DIGITS_BESIDE_EXPONENT = 8;

export const NOTHING_TYPED: NumberEntry = { kind: 'number', mantissa: '', exponent: null };

export const isZero = (mantissa: string): boolean => !/[1-9]/.test(mantissa);

export function hasRoom({ mantissa, exponent }: NumberEntry): boolean {
  return exponent === null ? countDigits(mantissa) < DIGITS : countDigits(exponent) < 2;
}

/** The exponent may cover decimals, but never the point. */
export const takesExponent = ({ mantissa, exponent }: NumberEntry): boolean =>
  exponent === null && countDigits(mantissa.replace(/\..*/, '')) <= DIGITS_BESIDE_EXPONENT;

const negate = (text: string): string => (text.startsWith('-') ? text.slice(1) : `-${text}`);

function editMantissa(entry: NumberEntry, key: KeyName): Partial<NumberEntry> {
  const { mantissa } = entry;
  switch (key) {
    case '.':
      return mantissa.includes('.') ? {} : { mantissa: `${mantissa}.` };
    case 'CHS':
      return { mantissa: negate(mantissa) };
    case 'BACK':
      return { mantissa: mantissa.slice(0, -1) };
    case 'EEX':
      if (isZero(mantissa))
        return { mantissa: mantissa.replace(/0*(\.?)0*$/, '1$1'), exponent: '' };
      return takesExponent(entry) ? { exponent: '' } : {};
    default:
      return hasRoom(entry) ? { mantissa: mantissa + key } : {};
  }
}

function editExponent(entry: NumberEntry, exponent: string, key: KeyName): Partial<NumberEntry> {
  if (key === 'CHS') return { exponent: negate(exponent) };
  if (key === 'BACK') return { exponent: exponent === '' ? null : exponent.slice(0, -1) };
  return isDigit(key) && hasRoom(entry) ? { exponent: exponent + key } : {};
}

export function editEntry(entry: NumberEntry, key: KeyName): NumberEntry {
  const { exponent } = entry;
  const change = exponent === null ? editMantissa(entry, key) : editExponent(entry, exponent, key);
  return { ...entry, ...change };
}

/** It may be out of range, or too small to hold. */
export const entryNumber = ({ mantissa, exponent }: NumberEntry): number =>
  isZero(mantissa) ? 0 : Number(`${mantissa}e${Number(exponent) || 0}`);

const KEYS: Readonly<Record<string, KeyName>> = { E: 'EEX', '-': 'CHS' };

/** The number that digits, points, E and minus signs give when each is taken as a key. */
export const keyedNumber = (spelling: string): number =>
  entryNumber(
    Array.from(spelling, (it) => KEYS[it] ?? (it as KeyName)).reduce(editEntry, NOTHING_TYPED),
  );
