/** Dates and times as the Time module writes them: MM.DDYYYY or DD.MMYYYY, and HH.MMSShh. */
import { twoDigits } from '../../display/lines.ts';
import { fail, type ErrorText } from '../../errors.ts';
import { flag, FLAGS } from '../../flags.ts';
import type { Calculator } from '../../state.ts';
import { numberIn, toFields, type Value } from '../../value.ts';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const FIRST_DAY = Date.UTC(1582, 9, 15);
const LAST_DAY = Date.UTC(4320, 8, 10);
const CLOCK_START = Date.UTC(1900, 0, 1);
const CLOCK_END = Date.UTC(2200, 0, 1);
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

/** Cut to hundredths of a second. */
export function durationToValue(ms: number): number {
  const fields = [60_000, 1000].map((unit) => Math.floor(Math.abs(ms) / unit) % 60);
  const fraction = [...fields, Math.floor(Math.abs(ms) / 10) % 100].map(twoDigits).join('');
  const value = Number(`${Math.floor(Math.abs(ms) / HOUR_MS)}.${fraction}`);
  return ms < 0 && value > 0 ? -value : value;
}

/** HH.MMSShh in milliseconds. Null from `hourLimit` hours on, or with 60 or more minutes or seconds. */
export function valueToDuration(value: Value, hourLimit: number): number | null {
  if (Math.abs(numberIn(value)) >= hourLimit) return null;
  const [hours = 0, minutes = 0, seconds = 0, hundredths = 0] = toFields(value, 2, 2, 2);
  if (minutes >= 60 || seconds >= 60) return null;
  const ms = hours * HOUR_MS + minutes * 60_000 + seconds * 1000 + hundredths * 10;
  return numberIn(value) < 0 && ms > 0 ? -ms : ms;
}

export const startOfDay = (ms: number): number => Math.floor(ms / DAY_MS) * DAY_MS;

export const timeToValue = (moment: number): number => durationToValue(moment - startOfDay(moment));

/** The time since midnight. -1 to -11 are the hours of the afternoon. */
export function valueToTime(value: Value, error: ErrorText = 'DATA ERROR'): number {
  const ms = valueToDuration(value, 24) ?? fail(error);
  const isAfternoon = ms <= -HOUR_MS && ms > -12 * HOUR_MS;
  return Math.abs(ms) + (isAfternoon ? 12 * HOUR_MS : 0);
}

/** The clock and the alarms know fewer years than the calendar does. */
export const isOnClock = (ms: number): boolean => ms >= CLOCK_START && ms < CLOCK_END;

export function valueToClockDay(calc: Calculator, value: Value, error: ErrorText): number {
  const day = valueToDate(calc, value, error).getTime();
  return isOnClock(day) ? day : fail(error);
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

/** As DATE shows it. Only the years of the 1900s lose their century. */
export function dayText(calc: Calculator, moment: number): string {
  const date = new Date(moment);
  const hasCentury = date.getUTCFullYear() >= 2000;
  const text = dateText(calc, dateToValue(calc, date), hasCentury ? 6 : 4);
  const weekday = weekdayName(date);
  if (flag(calc, FLAGS.dayFirst)) return `${text.padEnd(10)} ${weekday}`;
  return hasCentury ? `${text}:${weekday.slice(0, 2)}` : `${text} ${weekday}`;
}

/** As TIME shows it. */
export const secondText = (calc: Calculator, moment: number): string =>
  timeText(timeToValue(moment), 4, calc.clock.hours24);

/** The time and the day side by side, as on the clock after CLKTD. */
export function momentText(calc: Calculator, moment: number): string {
  const time = timeText(timeToValue(moment), 2, calc.clock.hours24).replace(/ (?=[AP])/, '');
  const date = dateText(calc, dateToValue(calc, new Date(moment)), 2);
  return `${flag(calc, FLAGS.dayFirst) ? ' ' : ''}${time.padEnd(7)} ${date}`;
}
