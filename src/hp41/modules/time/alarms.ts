/** The list of alarms: setting, recalling and clearing them. */
import { chime, setAlpha } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { freeRegisters } from '../../program/memory.ts';
import type { Cpu } from '../../state.ts';
import { alarmRegisters, isPastDue } from '../../timer.ts';
import type { Alarm } from '../../timerState.ts';
import { numberIn, toIndex } from '../../value.ts';
import {
  dateToValue,
  durationToValue,
  isOnClock,
  startOfDay,
  timeToValue,
  valueToClockDay,
  valueToDuration,
  valueToTime,
} from './calendar.ts';
import { now } from './clock.ts';

const SHORTEST_REPEAT_MS = 1000;
const REPEAT_HOUR_LIMIT = 10_000;
const NUMBER_LIMIT = 1000;

/** An alarm keeps no hundredths of a second. */
const toTenths = (ms: number): number => ms - (ms % 100);

/** Stores the alarms in order of time. Two for the same time keep their order. */
export function setAlarms(cpu: Cpu, alarms: readonly Alarm[]): void {
  cpu.timer = { ...cpu.timer, alarms: alarms.toSorted((a, b) => a.at - b.at) };
}

const others = ({ timer }: Cpu, alarm: Alarm): Alarm[] => timer.alarms.filter((it) => it !== alarm);

export const clearAlarm = (cpu: Cpu, alarm: Alarm): void => setAlarms(cpu, others(cpu, alarm));

export function leavePastDue(cpu: Cpu, alarm: Alarm): void {
  setAlarms(
    cpu,
    cpu.timer.alarms.map((it) =>
      it === alarm ? { ...alarm, status: 'rung', revived: false } : it,
    ),
  );
}

/** While past-due alarms ring at switching off, others may come due. Those join them as `revived`. */
export function reviveDue(cpu: Cpu): void {
  const isDue = (alarm: Alarm): boolean => !isPastDue(alarm) && alarm.at <= now(cpu);
  setAlarms(
    cpu,
    cpu.timer.alarms.map((it) => (isDue(it) ? { ...it, status: 'bypassed', revived: true } : it)),
  );
}

/**
 * An alarm's program has cancelled the switching off. Of the revived alarms, only those that have
 * never rung will still go off.
 */
export function endRevival(cpu: Cpu): void {
  const ended = (alarm: Alarm): Alarm => ({
    ...alarm,
    status: alarm.status === 'rung' ? 'rung' : 'set',
    revived: false,
  });
  setAlarms(
    cpu,
    cpu.timer.alarms.map((it) => (it.revived ? ended(it) : it)),
  );
}

/** Clears an alarm, or sets one that repeats for its next time that is still to come. */
export function finishAlarm(cpu: Cpu, alarm: Alarm): Alarm | null {
  const { at, repeat } = alarm;
  const missed = Math.floor(Math.max(now(cpu) - at, 0) / repeat);
  const next: Alarm = { ...alarm, at: at + (missed + 1) * repeat, status: 'set', revived: false };
  const goesOn = repeat > 0 && isOnClock(next.at);
  setAlarms(cpu, goesOn ? [...others(cpu, alarm), next] : others(cpu, alarm));
  return goesOn ? next : null;
}

function intervalInZ({ stack: { Z } }: Cpu): number {
  const ms = Math.abs(valueToDuration(Z, REPEAT_HOUR_LIMIT) ?? fail('DATA ERROR Z'));
  return Z === 0 || ms >= SHORTEST_REPEAT_MS ? toTenths(ms) : fail('DATA ERROR Z');
}

/** XYZALM. A date of 0 means today. */
export function addAlarm(cpu: Cpu): void {
  const { X, Y } = cpu.stack;
  numberIn(Y);
  const time = toTenths(valueToTime(X, 'DATA ERROR X'));
  const at = time + (Y === 0 ? startOfDay(now(cpu)) : valueToClockDay(cpu, Y, 'DATA ERROR Y'));
  const status = at > now(cpu) ? 'set' : 'bypassed';
  const before = cpu.timer.alarms;
  const alarms: Alarm[] = [
    ...before,
    { at, repeat: intervalInZ(cpu), text: cpu.alpha, status, revived: false },
  ];
  if (alarmRegisters(alarms) - alarmRegisters(before) > freeRegisters(cpu)) fail('NO ROOM');
  setAlarms(cpu, alarms);
  if (alarms.some(isPastDue)) chime(cpu);
}

function alarmInX({ stack, timer }: Cpu): Alarm {
  const number = toIndex(stack.X);
  if (number === 0 || number >= NUMBER_LIMIT) fail('DATA ERROR');
  return timer.alarms[number - 1] ?? fail('NO SUCH ALM');
}

export const clearAlarmInX = (cpu: Cpu): void => clearAlarm(cpu, alarmInX(cpu));

export const clearAlarmInAlpha = (cpu: Cpu): void =>
  clearAlarm(cpu, cpu.timer.alarms.find(({ text }) => text === cpu.alpha) ?? fail('NO SUCH ALM'));

/** Leaves the stack and ALPHA as XYZALM takes them. */
export function recallAlarm(cpu: Cpu): void {
  const { at, repeat, text } = alarmInX(cpu);
  const { X, Y } = cpu.stack;
  const date = dateToValue(cpu, new Date(at));
  cpu.stack = { X: timeToValue(at), Y: date, Z: durationToValue(repeat), T: Y, L: X };
  setAlpha(cpu, text);
}
