/**
 * What the rest of the calculator must know of the clock, the stopwatch and the alarms: the room
 * they take, and when one is next due. Their functions are in modules/time.
 */
import type { Calculator, Host } from './state.ts';
import type { Alarm, Timer } from './timerState.ts';
import { REGISTER_BYTES } from './value.ts';

type HostTime = Pick<Host, 'now' | 'zone'>;

/** Two short high tones: an alarm, or a reminder that one is past due. */
export const CHIME = [9, 9];

export const clockTime = ({ offset }: Timer, { now }: HostTime): number => now + offset;

/** What a stopwatch counts by, since a change of time zone must not move it. */
export const universalTime = ({ now, zone = 0 }: HostTime): number => now - zone;

export const isPastDue = ({ status }: Alarm): boolean => status !== 'set';

export const isArmed = ({ status, revived }: Alarm): boolean => status === 'set' || revived;

/** Two registers enclose all alarms. Each has one for its time, and more for an interval and a text. */
export const alarmRegisters = (alarms: readonly Alarm[]): number =>
  alarms.reduce(
    (sum, { repeat, text }) =>
      sum + 1 + Math.sign(repeat) + Math.ceil(text.length / REGISTER_BYTES),
    alarms.length > 0 ? 2 : 0,
  );

/** Switching off makes every alarm that is past due go off once more. */
export const withAlarmsRevived = (timer: Timer): Timer => ({
  ...timer,
  alarms: timer.alarms.map((alarm) => ({ ...alarm, revived: isPastDue(alarm) })),
});

/** How long until a stopwatch that runs from a negative time reaches zero. */
export const msToZero = ({ stopwatch: { ms, since } }: Timer, time: HostTime): number =>
  since !== null && ms < 0 ? since - ms - universalTime(time) : Infinity;

/** Whether alarms must wait: during SW, and during any mode with a timed wait, except the clock. */
export function holdsAlarms({ input }: Calculator): boolean {
  if (input.kind !== 'mode') return false;
  const { name, wait } = input.mode;
  return name === 'stopwatch' || (wait !== null && name !== 'clock');
}

/** Zero or less when an alarm is due, and Infinity if none is coming. */
export function msToAlarm(calc: Calculator, time: HostTime): number {
  if (holdsAlarms(calc)) return Infinity;
  const { timer } = calc;
  const at = timer.alarms.find(isArmed)?.at ?? Infinity;
  return Math.min(at - clockTime(timer, time), msToZero(timer, time));
}
