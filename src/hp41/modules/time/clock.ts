/** The clock: showing it, and setting it, which only changes its offset from the host's. */
import { chime, closeMode, openMode } from '../../draft.ts';
import { fail } from '../../errors.ts';
import type { Calculator, Cpu, Flow } from '../../state.ts';
import { clockTime, isPastDue } from '../../timer.ts';
import type { Alarm } from '../../timerState.ts';
import { numberIn } from '../../value.ts';
import {
  isOnClock,
  momentText,
  secondText,
  startOfDay,
  valueToClockDay,
  valueToDuration,
  valueToTime,
} from './calendar.ts';

/** The real clock's rate. The accuracy factor is the seconds after which it adds or drops one pulse. */
const PULSES_A_SECOND = 10_240;
const ACCURACY_LIMIT = 1000;

export const now = (cpu: Cpu): number => clockTime(cpu.timer, cpu.host);

/** Shows the running clock. A key closes it, and its last reading stays in the display as a message. */
export function showClock(cpu: Cpu): Flow {
  const moment = now(cpu);
  const text = (calc: Calculator): string =>
    calc.clock.withDate ? momentText(calc, moment) : secondText(calc, moment);
  cpu.activity = 'stopped';
  cpu.message = null;
  return openMode(cpu, {
    name: 'clock',
    wait: { kind: 'tick', ms: Math.ceil((moment + 1) / 1000) * 1000 - moment },
    text,
    press(next, key) {
      closeMode(next);
      // Switching off from the clock does not make past-due alarms ring again, as `switchOff`
      // would.
      if (key === 'ON') next.on = false;
      else next.message = text(next);
      return key === 'ON';
    },
    elapse: showClock,
  });
}

function reconsidered(alarm: Alarm, moment: number): Alarm {
  if (alarm.at > moment) return { ...alarm, status: 'set', revived: false };
  return isPastDue(alarm) ? alarm : { ...alarm, status: 'bypassed' };
}

/**
 * Sets the clock. Alarms that it skips become past due without going off, and a chime warns of
 * them.
 */
function moveClock(cpu: Cpu, moment: number, setAt = moment): void {
  const alarms = cpu.timer.alarms.map((alarm) => reconsidered(alarm, moment));
  cpu.timer = { ...cpu.timer, offset: moment - cpu.host.now, setAt, alarms };
  if (alarms.some(isPastDue)) chime(cpu);
}

export const setTime = (cpu: Cpu): void =>
  moveClock(cpu, startOfDay(now(cpu)) + valueToTime(cpu.stack.X));

export const setDate = (cpu: Cpu): void =>
  moveClock(cpu, valueToClockDay(cpu, cpu.stack.X, 'DATA ERROR') + now(cpu) - startOfDay(now(cpu)));

export function addToClock(cpu: Cpu): void {
  const ms = valueToDuration(cpu.stack.X, 10_000) ?? fail('DATA ERROR');
  if (!isOnClock(now(cpu) + ms)) fail('OUT OF RANGE');
  moveClock(cpu, now(cpu) + ms, cpu.timer.setAt + ms);
}

/** A factor too large to matter means no correction, and the smallest is a tenth. */
function toAccuracy(factor: number): number {
  const tenths = Math.max(Math.round(Math.abs(factor) * 10), 1);
  return tenths < ACCURACY_LIMIT ? Math.sign(factor) * tenths : 0;
}

export function setAccuracy(cpu: Cpu): void {
  cpu.timer = { ...cpu.timer, accuracy: toAccuracy(numberIn(cpu.stack.X)), setAt: now(cpu) };
}

/** Adds the drift since the last setting to the correction that is already being made. */
export function correct(cpu: Cpu): void {
  const { accuracy, setAt } = cpu.timer;
  const before = now(cpu);
  setTime(cpu);
  const drift = (now(cpu) - before) / Math.abs(before - setAt) || 0;
  const pulsesASecond = (accuracy && 10 / accuracy) + drift * PULSES_A_SECOND;
  const factor = Number.isFinite(drift) ? 1 / pulsesASecond : Math.sign(drift) / 10;
  cpu.timer = { ...cpu.timer, accuracy: toAccuracy(factor) };
}
