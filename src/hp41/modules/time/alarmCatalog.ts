/** ALMCAT and CATALOG 5. Stopped, it takes the letters T, D, R and M for the parts of an alarm. */
import { fitDisplay } from '../../display/cells.ts';
import { twoDigits } from '../../display/lines.ts';
import { announce, closeMode, openMode } from '../../draft.ts';
import { PATIENCE } from '../../functions/catalogMode.ts';
import { alphaCharacter, type KeyName } from '../../keys.ts';
import { isTracing, printLine } from '../../printer.ts';
import type { Cpu, Flow } from '../../state.ts';
import type { Alarm } from '../../timerState.ts';
import { toFields } from '../../value.ts';
import { clearAlarm, finishAlarm } from './alarms.ts';
import { viewsOf } from './alarmText.ts';
import {
  dayText,
  durationToValue,
  momentText,
  secondText,
  timeText,
  timeToValue,
} from './calendar.ts';
import { now } from './clock.ts';

const VIEW_MS = 620;

const allViews = (cpu: Cpu, { at, text }: Alarm): string[] => [
  momentText(cpu, at),
  ...viewsOf(text),
];

const tenthText = (cpu: Cpu, { at }: Alarm): string =>
  timeText(timeToValue(at), 6, cpu.clock.hours24).replace(/(?<=\.\d)\d/, '');

function intervalText({ repeat }: Alarm): string {
  const [hours = 0, minutes = 0, seconds = 0, tenths] = toFields(durationToValue(repeat), 2, 2, 1);
  return ` ${[hours, minutes, seconds].map(twoDigits).join(':')}.${tenths}`;
}

function leave(cpu: Cpu): Flow {
  closeMode(cpu);
  cpu.lift = true;
  return 'next';
}

/** The views pass through the display, and the last one stays. */
function stopAt(cpu: Cpu, alarm: Alarm, views = allViews(cpu, alarm)): void {
  for (const text of views.slice(0, -1)) cpu.facts.push({ kind: 'flashed', text });
  cpu.shift = false;
  openMode(cpu, {
    wait: PATIENCE,
    text: () => views.at(-1) ?? '',
    press(next, key) {
      if (key === 'ON') closeMode(next);
      else browse(next, alarm, key);
      return key !== 'ON';
    },
    elapse: leave,
  });
}

function clear(cpu: Cpu, alarm: Alarm): void {
  const index = cpu.timer.alarms.indexOf(alarm);
  clearAlarm(cpu, alarm);
  const next = cpu.timer.alarms[index] ?? cpu.timer.alarms.at(-1);
  if (next) return stopAt(cpu, next);
  listAlarms(cpu);
}

function browse(cpu: Cpu, alarm: Alarm, key: KeyName): void {
  const { shift, timer } = cpu;
  const index = timer.alarms.indexOf(alarm);
  const letter = alphaCharacter(key, false);
  if (key === 'SHIFT') cpu.shift = !shift;
  else if (key === 'BACK') leave(cpu);
  else if (key === 'SST') {
    const neighbour = timer.alarms[index + (shift ? -1 : 1)];
    cpu.shift = false;
    if (neighbour) stopAt(cpu, neighbour);
  } else if (shift) {
    if (letter === 'C') clear(cpu, alarm);
    if (letter === 'T') stopAt(cpu, alarm, [secondText(cpu, now(cpu))]);
    if (letter === 'R') reset(cpu, alarm);
  } else if (key === 'R/S') runFrom(cpu, index + 1);
  else if (letter === 'T') stopAt(cpu, alarm, [tenthText(cpu, alarm)]);
  else if (letter === 'D') stopAt(cpu, alarm, [dayText(cpu, alarm.at)]);
  else if (letter === 'R') stopAt(cpu, alarm, [intervalText(alarm)]);
  else if (letter === 'M') stopAt(cpu, alarm, viewsOf(alarm.text));
}

/** Moves an alarm that repeats on to its next time. */
function reset(cpu: Cpu, alarm: Alarm): void {
  const next = alarm.repeat > 0 ? finishAlarm(cpu, alarm) : alarm;
  if (next) stopAt(cpu, next, [momentText(cpu, next.at)]);
  else leave(cpu);
}

function traceAlarm(cpu: Cpu, alarm: Alarm): void {
  if (!isTracing(cpu)) return;
  const details = [alarm.repeat > 0 ? intervalText(alarm) : '', alarm.text].filter(Boolean);
  for (const line of ['', momentText(cpu, alarm.at), ...details]) printLine(cpu, line);
}

/** R/S stops the list, and any other key but ON hurries it along. */
function runFrom(cpu: Cpu, index: number, view = 0): Flow {
  const alarm = cpu.timer.alarms[index];
  if (!alarm) return leave(cpu);
  const text = allViews(cpu, alarm)[view];
  if (text === undefined) return runFrom(cpu, index + 1);
  cpu.message = null;
  if (view === 0) traceAlarm(cpu, alarm);
  cpu.facts.push({ kind: 'shown', text: fitDisplay(text) });
  return openMode(cpu, {
    wait: { kind: 'entry', ms: VIEW_MS },
    text: () => text,
    press(next, key) {
      if (key === 'ON') closeMode(next);
      else if (key === 'R/S') stopAt(next, alarm, [text]);
      else runFrom(next, index, view + 1);
      return key !== 'ON';
    },
    elapse: (next) => runFrom(next, index, view + 1),
  });
}

export function listAlarms(cpu: Cpu): Flow {
  if (cpu.timer.alarms.length === 0) announce(cpu, 'CAT EMPTY');
  return runFrom(cpu, 0);
}
