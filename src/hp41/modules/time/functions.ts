/** The Time module's functions. Those on dates and their texts are here, the others in their files. */
import { displayDigits } from '../../display/format.ts';
import { announce, appendAlpha, enter } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { FLAGS } from '../../flags.ts';
import { dropTo, plain, replaceX, type Effect, type Effects } from '../../functions/define.ts';
import type { Calculator, Cpu } from '../../state.ts';
import { numberIn } from '../../value.ts';
import { listAlarms } from './alarmCatalog.ts';
import { addAlarm, clearAlarmInAlpha, clearAlarmInX, recallAlarm, setAlarms } from './alarms.ts';
import {
  dateText,
  dateToValue,
  DAY_MS,
  dayText,
  durationToValue,
  isInCalendar,
  secondText,
  timeText,
  timeToValue,
  valueToDate,
  weekdayName,
} from './calendar.ts';
import { addToClock, correct, now, setAccuracy, setDate, setTime, showClock } from './clock.ts';
import { runPastDue } from './goingOff.ts';
import { readStopwatch, runStopwatch, setStopwatch } from './stopwatch.ts';
import { openStopwatch, openStopwatchAt } from './stopwatchKeys.ts';

const clockSetting = (change: Partial<Calculator['clock']>): Effect =>
  plain((cpu) => (cpu.clock = { ...cpu.clock, ...change }));

const appendTime = (cpu: Cpu, hours24: boolean): void =>
  appendAlpha(cpu, timeText(cpu.stack.X, displayDigits(cpu), hours24));

/** A result is spelled out only for someone at the keyboard. */
function answerWith(cpu: Cpu, text: string): void {
  if (!cpu.inProgram && cpu.activity !== 'running') announce(cpu, text);
}

function recallTime(cpu: Cpu): void {
  enter(cpu, timeToValue(now(cpu)));
  answerWith(cpu, secondText(cpu, now(cpu)));
}

function recallDate(cpu: Cpu): void {
  enter(cpu, dateToValue(cpu, new Date(now(cpu))));
  answerWith(cpu, dayText(cpu, now(cpu)));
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
  answerWith(cpu, weekdayName(date));
}

export const TIME: Effects = {
  ADATE: plain((cpu) => appendAlpha(cpu, dateText(cpu, cpu.stack.X, displayDigits(cpu)))),
  ALMCAT: listAlarms,
  ALMNOW: runPastDue,
  ATIME: plain((cpu) => appendTime(cpu, cpu.clock.hours24)),
  ATIME24: plain((cpu) => appendTime(cpu, true)),
  CLK12: clockSetting({ hours24: false }),
  CLK24: clockSetting({ hours24: true }),
  CLKT: clockSetting({ withDate: false }),
  CLKTD: clockSetting({ withDate: true }),
  CLOCK: showClock,
  CORRECT: plain(correct),
  DATE: plain(recallDate),
  'DATE+': plain(addDays),
  DDAYS: plain(daysBetween),
  DMY: plain(({ flags }) => (flags[FLAGS.dayFirst] = true)),
  DOW: plain(dayOfWeek),
  MDY: plain(({ flags }) => (flags[FLAGS.dayFirst] = false)),
  RCLAF: plain((cpu) => enter(cpu, cpu.timer.accuracy / 10)),
  RCLSW: plain((cpu) => enter(cpu, durationToValue(readStopwatch(cpu)))),
  RUNSW: plain((cpu) => runStopwatch(cpu, true)),
  SETAF: plain(setAccuracy),
  SETDATE: plain(setDate),
  SETIME: plain(setTime),
  SETSW: plain(setStopwatch),
  STOPSW: plain((cpu) => runStopwatch(cpu, false)),
  SW: openStopwatch,
  'T+X': plain(addToClock),
  TIME: plain(recallTime),
  XYZALM: plain(addAlarm),
  CLALMA: plain(clearAlarmInAlpha),
  CLALMX: plain(clearAlarmInX),
  CLRALMS: plain((cpu) => setAlarms(cpu, [])),
  RCLALM: plain(recallAlarm),
  SWPT: openStopwatchAt,
};
