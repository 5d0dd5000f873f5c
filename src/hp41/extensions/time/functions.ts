/** The Time module, apart from alarms, the stopwatch and setting the clock. */
import { displayDigits } from '../../display/format.ts';
import { appendAlpha, closeMode, enter, openMode } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { FLAGS } from '../../flags.ts';
import { dropTo, plain, replaceX, type Effect } from '../../functions/define.ts';
import type { Calculator, Cpu, Extension, Flow } from '../../state.ts';
import { numberIn } from '../../value.ts';
import {
  dateText,
  dateToValue,
  DAY_MS,
  isInCalendar,
  timeText,
  timeToValue,
  valueToDate,
  weekdayName,
} from './calendar.ts';

/** Often enough that no second is skipped. */
const CLOCK_MS = 250;

function clockText(calc: Calculator, moment: Date): string {
  const { hours24, withDate } = calc.clock;
  const time = timeText(timeToValue(moment), withDate ? 2 : 4, hours24);
  const date = dateText(calc, dateToValue(calc, moment), 2);
  // With the date, the blank before AM or PM is given up to keep within twelve cells.
  return withDate ? `${time.replace(/ (?=[AP])/, '')} ${date}` : time;
}

function showClock(cpu: Cpu): Flow {
  const moment = new Date(cpu.host.now);
  cpu.activity = 'stopped';
  cpu.message = null;
  return openMode(cpu, {
    wait: { kind: 'tick', ms: CLOCK_MS },
    text: (calc) => clockText(calc, moment),
    press: (next, key) => {
      if (key === 'SHIFT') return false;
      const { shift } = next;
      closeMode(next);
      next.shift = shift;
      return key === 'BACK' && !shift;
    },
    elapse: showClock,
  });
}

const clockSetting = (change: Partial<Calculator['clock']>): Effect =>
  plain((cpu) => (cpu.clock = { ...cpu.clock, ...change }));

const appendTime = (cpu: Cpu, hours24: boolean): void =>
  appendAlpha(cpu, timeText(cpu.stack.X, displayDigits(cpu), hours24));

/** A result is spelled out only for someone at the keyboard. */
function announce(cpu: Cpu, text: string): void {
  if (cpu.activity !== 'running') cpu.message = text;
}

function recallTime(cpu: Cpu): void {
  const time = timeToValue(new Date(cpu.host.now));
  enter(cpu, time);
  announce(cpu, timeText(time, 4, cpu.clock.hours24));
}

function recallDate(cpu: Cpu): void {
  const today = new Date(cpu.host.now);
  const date = dateToValue(cpu, today);
  enter(cpu, date);
  announce(cpu, `${dateText(cpu, date, 4)} ${weekdayName(today)}`);
}

function addDays(cpu: Cpu): void {
  const days = Math.trunc(numberIn(cpu.stack.X));
  const ms = valueToDate(cpu, cpu.stack.Y, 'DATA ERROR Y').getTime() + days * DAY_MS;
  dropTo(cpu, isInCalendar(ms) ? dateToValue(cpu, new Date(ms)) : fail('OUT OF RANGE'));
}

function daysBetween(cpu: Cpu): void {
  const to = valueToDate(cpu, cpu.stack.X, 'DATA ERROR X');
  const from = valueToDate(cpu, cpu.stack.Y, 'DATA ERROR Y');
  dropTo(cpu, (to.getTime() - from.getTime()) / DAY_MS);
}

function dayOfWeek(cpu: Cpu): void {
  const date = valueToDate(cpu, cpu.stack.X);
  replaceX(cpu, date.getUTCDay());
  announce(cpu, weekdayName(date));
}

export const TIME: Extension = {
  ADATE: plain((cpu) => appendAlpha(cpu, dateText(cpu, cpu.stack.X, displayDigits(cpu)))),
  // No function sets an alarm.
  ALMCAT: plain((cpu) => announce(cpu, 'CAT EMPTY')),
  ATIME: plain((cpu) => appendTime(cpu, cpu.clock.hours24)),
  ATIME24: plain((cpu) => appendTime(cpu, true)),
  CLK12: clockSetting({ hours24: false }),
  CLK24: clockSetting({ hours24: true }),
  CLKT: clockSetting({ withDate: false }),
  CLKTD: clockSetting({ withDate: true }),
  CLOCK: showClock,
  DATE: plain(recallDate),
  'DATE+': plain(addDays),
  DDAYS: plain(daysBetween),
  DMY: plain(({ flags }) => (flags[FLAGS.dayFirst] = true)),
  DOW: plain(dayOfWeek),
  MDY: plain(({ flags }) => (flags[FLAGS.dayFirst] = false)),
  TIME: plain(recallTime),
};
