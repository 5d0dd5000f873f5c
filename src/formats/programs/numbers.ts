/** The number lines of a listing. */
import { DIGITS } from '../../hp41/number/value.ts';
import { excerpt, refuse } from '../../text/problem.ts';
import { fold } from '../keyNames.ts';

/** `-1.5E-3`; or with parts left out, as in `E3`, `.` and `1E`. */
export const SPELLING = /^-?(?=[\d.E])(\d*)(?:\.(\d*))?(?:E-?(\d*))?$/;

/** After more whole digits than this, the calculator ignores an exponent's E. */
const DIGITS_BEFORE_EXPONENT = 8;

const tidy = (word: string): string =>
  fold(word)
    .replace('ᴇ', 'E')
    .replace(',', '.')
    .replace(/(?<=^|E)\+(?=[\d.])/g, '');

export const isNumber = (word: string): boolean => SPELLING.test(tidy(word));

export const isExponent = (word: string): boolean => /^E-?\d*$/.test(tidy(word));

/** The word as it was spelled, or else respelled, if the calculator would drop some of its digits. */
export function spellingOf(word: string): string {
  const spelling = tidy(word);
  const [, whole = '', fraction = '', exponent] = SPELLING.exec(spelling) ?? [];
  const isExponentRead =
    exponent === undefined || (exponent.length <= 2 && whole.length <= DIGITS_BEFORE_EXPONENT);
  if (whole.length + fraction.length <= DIGITS && isExponentRead) return spelling;
  const [mantissa, power] = Number(spelling)
    .toExponential(DIGITS - 1)
    .split('e')
    .map(Number);
  const isLost = mantissa === 0 && /[1-9]/.test(whole + fraction);
  if (isLost || !(Math.abs(power ?? NaN) < 100)) {
    refuse((say) => say.program.badNumber(excerpt(word)));
  }
  return power ? `${mantissa}E${power}` : String(mantissa);
}
