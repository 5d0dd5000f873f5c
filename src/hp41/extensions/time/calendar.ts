/** Dates and times as the Time module writes them: MM.DDYYYY or DD.MMYYYY, and HH.MMSShh. */
import { twoDigits } from '../../display/lines.ts';
import { fail, type ErrorText } from '../../errors.ts';
import { flag, FLAGS } from '../../flags.ts';
import type { Calculator } from '../../state.ts';
import { numberIn, toFields, type Value } from '../../value.ts';

export const DAY_MS = 86_400_000;

const FIRST_DAY = Date.UTC(1582, 9, 15);
const LAST_DAY = Date.UTC(4320, 8, 10);
const WEEKDAYS = 'SUNMONTUEWEDTHUFRISAT';

export const isInCalendar = (ms: number): boolean => ms >= FIRST_DAY && ms <= LAST_DAY;

export const weekdayName = (date: Date): string =>
  WEEKDAYS.slice(date.getUTCDay() * 3, date.getUTCDay() * 3 + 3);

export function dateToValue(calc: Calculator, date: Date): number {
  const [day, month] = [date.getUTCDate(), date.getUTCMonth() + 1];
  const [first, second] = flag(calc, FLAGS.dayFirst) ? [day, month] : [month, day];
  return Number(`${first}.${twoDigits(second)}${date.getUTCFullYear()}`);
}

export function valueToDate(calc: Calculator, value: Value, error: ErrorText = 'DATA ERROR'): Date {
  const [first = 0, second = 0, year = 0] = toFields(value, 2, 4);
  const [day, month] = flag(calc, FLAGS.dayFirst) ? [first, second] : [second, first];
  const date = new Date(Date.UTC(year, month - 1, day));
  // 30 February would roll over into March, and so not come back as the same number.
  const isReal = isInCalendar(date.getTime()) && dateToValue(calc, date) === value;
  return isReal ? date : fail(error);
}

export function timeToValue(time: Date): number {
  const hundredths = Math.floor(time.getUTCMilliseconds() / 10);
  const fraction = [time.getUTCMinutes(), time.getUTCSeconds(), hundredths].map(twoDigits).join('');
  return Number(`${time.getUTCHours()}.${fraction}`);
}

/** How many fields of two digits are written when the display shows this many digits. */
const fieldCount = (digits: number): number => 1 + Math.ceil(digits / 2);

function fieldsUnder100(value: Value, ...widths: number[]): number[] {
  const fields = toFields(value, ...widths);
  return (fields[0] ?? 0) < 100 ? fields : fail('DATA ERROR');
}

export function dateText(calc: Calculator, value: Value, digits: number): string {
  const [first = 0, second = 0, year = 0] = fieldsUnder100(value, 2, 4);
  const yearText = digits > 4 ? String(year).padStart(4, '0') : twoDigits(year % 100);
  const fields = [twoDigits(first), twoDigits(second), yearText].slice(0, fieldCount(digits));
  return fields.join(flag(calc, FLAGS.dayFirst) ? '.' : '/');
}

/** -1 to -11 are the hours of the afternoon. From 24 on it is a duration, with no AM or PM. */
export function timeText(value: Value, digits: number, hours24: boolean): string {
  const [whole = 0, ...rest] = fieldsUnder100(value, 2, 2, 2);
  const hours = numberIn(value) < 0 && whole >= 1 && whole < 12 ? whole + 12 : whole;
  const tail = rest
    .slice(0, fieldCount(digits) - 1)
    .map((field, index) => (index < 2 ? ':' : '.') + twoDigits(field))
    .join('');
  if (hours24 || hours >= 24) return twoDigits(hours) + tail;
  return `${String(hours % 12 || 12).padStart(2)}${tail} ${hours < 12 ? 'AM' : 'PM'}`;
}
