/** The number lines of a listing. */
import { DIGITS, MAX_EXPONENT } from '../../hp41/number/value.ts';
import { excerpt, refuse } from '../../text/problem.ts';
import { fold } from '../keyNames.ts';

/** `-1.5E-3`; or with parts left out, as in `E3`, `.` and `1E`. */
const SPELLING = /^-?(?=[\d.E])(\d*)(?:\.(\d*))?(?:E-?(\d*))?$/;

/** After more whole digits than this, the calculator ignores an exponent's E. */
const DIGITS_BEFORE_EXPONENT = 8;

const tidy = (word: string): string =>
  fold(word)
    .replace('ᴇ', 'E')
    .replace(',', '.')
    .replace(/(?<=^|E)\+(?=[\d.])/g, '');

export const isNumber = (word: string): boolean => SPELLING.test(tidy(word));

export const isExponent = (word: string): boolean => /^E-?\d*$/.test(tidy(word));

/** A spelling that the calculator reads whole: rounded if need be, and undefined if out of range. */
function fitted(spelling: string): string | undefined {
  const [matched, whole = '', fraction = '', exponent] = SPELLING.exec(spelling) ?? [];
  if (matched === undefined) return undefined;
  const isExponentRead =
    exponent === undefined || (exponent.length <= 2 && whole.length <= DIGITS_BEFORE_EXPONENT);
  if (whole.length + fraction.length <= DIGITS && isExponentRead) return spelling;
  const [mantissa, power = NaN] = Number(spelling)
    .toExponential(DIGITS - 1)
    .split('e')
    .map(Number);
  const isLost = mantissa === 0 && /[1-9]/.test(whole + fraction);
  if (isLost || !(Math.abs(power) <= MAX_EXPONENT)) return undefined;
  return power ? `${mantissa}E${power}` : String(mantissa);
}

export const isHoldable = (spelling: string): boolean => fitted(spelling) !== undefined;

export const spellingOf = (word: string): string =>
  fitted(tidy(word)) ?? refuse((say) => say.program.badNumber(excerpt(word)));
