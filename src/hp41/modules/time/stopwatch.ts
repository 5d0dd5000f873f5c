/** The stopwatch itself. While it runs, its time is worked out from the moment it was started. */
import { fail } from '../../errors.ts';
import type { Cpu } from '../../state.ts';
import { universalTime } from '../../timer.ts';
import { HOUR_MS, valueToDuration } from './calendar.ts';

/** The stopwatch wraps round to zero after this many hours. */
export const STOPWATCH_HOURS = 100;

export const stopwatchRuns = ({ timer }: Cpu): boolean => timer.stopwatch.since !== null;

/** It does not run backwards when the computer's clock is put back. */
export function readStopwatch({ timer, host }: Cpu): number {
  const { ms, since } = timer.stopwatch;
  const passed = since === null ? 0 : Math.max(universalTime(host) - since, 0);
  return (ms + passed) % (STOPWATCH_HOURS * HOUR_MS);
}

export function writeStopwatch(cpu: Cpu, ms: number, runs = stopwatchRuns(cpu)): void {
  cpu.timer = { ...cpu.timer, stopwatch: { ms, since: runs ? universalTime(cpu.host) : null } };
}

export const runStopwatch = (cpu: Cpu, runs: boolean): void =>
  writeStopwatch(cpu, readStopwatch(cpu), runs);

export const setStopwatch = (cpu: Cpu): void =>
  writeStopwatch(cpu, valueToDuration(cpu.stack.X, STOPWATCH_HOURS) ?? fail('DATA ERROR'));

/** A countdown has reached zero and has been noticed. It goes on counting up. */
export const endCountdown = (cpu: Cpu): void => writeStopwatch(cpu, readStopwatch(cpu));
