/**
 * Lets time pass while no key is pressed. A driver asks `waitingFor`, waits as long as it sees fit,
 * calls `advance`, and asks again. It may press a key in between, which restarts the wait. It also
 * calls `advance` when `msToAlarm` has run out.
 */
import { endInput } from '../draft.ts';
import { echoTyped } from '../modules/printer/echo.ts';
import { lineRunnerFor } from '../modules/printer/trace.ts';
import { goOff } from '../modules/time/goingOff.ts';
import { runLines } from '../program/run.ts';
import { noteDisplayInP } from '../scratchRegisters.ts';
import type { Calculator, Host, Wait } from '../state.ts';
import { msToAlarm } from '../timer.ts';
import { isText } from '../value.ts';
import { work, type Reply } from './work.ts';

/** The real machine's pace. */
export const LINES_A_SECOND = 31;

const PAUSE: Wait = { kind: 'pause', ms: 1200 };

/** Null while nothing will happen without a key. */
export function waitingFor({ input, activity }: Calculator): Wait | null {
  if (input.kind === 'mode') return input.mode.wait;
  if (activity === 'stopped') return null;
  return activity === 'pausing' ? PAUSE : { kind: 'lines' };
}

/**
 * Sets off an alarm that is due, or lets the present wait run out, or else runs at most `limit` lines,
 * and says how many it ran. A run breaks off after any line that has a fact to report, so that the
 * driver can show it in its turn.
 */
export function advance(
  calc: Calculator,
  host: Host,
  limit: number,
): Reply & { readonly lines: number } {
  let lines = 0;
  const isAlarmDue = msToAlarm(calc, host) <= 0;
  if (!isAlarmDue && !waitingFor(calc)) return { calculator: calc, facts: [], lines };
  const reply = work(calc, host, (cpu) => {
    if (isAlarmDue) goOff(cpu);
    else if (cpu.input.kind === 'mode') cpu.input.mode.elapse(cpu);
    else if (cpu.activity === 'running') lines = runLines(cpu, limit, lineRunnerFor(cpu));
    else {
      if (cpu.input.kind !== 'rest') endInput(cpu);
      echoTyped(cpu);
      if (!cpu.alphaMode && cpu.message === null && !isText(cpu.stack.X)) noteDisplayInP(cpu);
      cpu.activity = 'running';
      cpu.goose = 0;
    }
  });
  return { ...reply, lines };
}
