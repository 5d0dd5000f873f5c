/** What an alarm does when its time comes, which depends on its kind and on what it interrupts. */
import { chime, closeMode, endEverything, endInput, switchOn } from '../../draft.ts';
import { keepingLift } from '../../functions/define.ts';
import { XEQ } from '../../functions/jumps.ts';
import { functionLine } from '../../program/instruction.ts';
import { execute, pushReturn, resumeProgram } from '../../program/run.ts';
import type { Cpu, Flow } from '../../state.ts';
import { isArmed, isPastDue, msToZero } from '../../timer.ts';
import type { Alarm } from '../../timerState.ts';
import { clearAlarm, endRevival, finishAlarm, leavePastDue, reviveDue } from './alarms.ts';
import { controlIn, viewsOf } from './alarmText.ts';
import { momentText } from './calendar.ts';
import { now, showClock } from './clock.ts';
import { ring, type AlarmFate } from './ringing.ts';
import { endCountdown } from './stopwatch.ts';

type Occupation = 'off' | 'clock' | 'running' | 'idle';

function whatItIsDoing({ on, input, activity }: Cpu): Occupation {
  if (!on) return 'off';
  if (input.kind === 'mode' && input.mode.name === 'clock') return 'clock';
  return activity === 'stopped' ? 'idle' : 'running';
}

function interrupt(cpu: Cpu): void {
  if (!cpu.on) switchOn(cpu);
  closeMode(cpu);
  endInput(cpu);
  if (cpu.activity === 'stopped') cpu.alphaMode = false;
}

/** A program that is running calls the alarm's as a subroutine, before its next line. */
function runControl(cpu: Cpu, name: string): void {
  const { activity, returns, a, pointer } = cpu;
  if (activity === 'stopped') endEverything(cpu);
  else cpu.activity = 'running';
  if (name === '') return resumeProgram(cpu);
  execute(
    cpu,
    functionLine(activity === 'stopped' ? keepingLift(XEQ) : XEQ, { kind: 'name', name }),
  );
  const hasJumped = cpu.returns !== returns;
  if (activity !== 'stopped' && hasJumped) {
    Object.assign(cpu, { returns, a });
    pushReturn(cpu, pointer);
  }
}

/**
 * Rings a message alarm. If nobody answers, the message stays in the display, with two exceptions:
 * an alarm that rang again at switching off lets the calculator switch off, and the built-in game
 * gets its own display back.
 */
function showMessage(
  cpu: Cpu,
  views: readonly string[],
  isRevived: boolean,
  settle: (cpu: Cpu, fate: AlarmFate) => void,
): void {
  const doing = whatItIsDoing(cpu);
  const covered = cpu.inModule && cpu.message;
  interrupt(cpu);
  ring(cpu, {
    views,
    end(next, fate) {
      settle(next, fate);
      const stays = fate === 'unanswered' && !isRevived;
      if (isRevived) reviveDue(next);
      if (doing === 'off' && isRevived) next.on = false;
      else if (doing === 'clock' && !stays) showClock(next);
      else next.message = covered ?? (stays ? (views[0] ?? null) : null);
    },
  });
}

function settle(cpu: Cpu, alarm: Alarm, fate: AlarmFate): void {
  if (fate === 'acknowledged') finishAlarm(cpu, alarm);
  else if (fate === 'cleared') clearAlarm(cpu, alarm);
  else leavePastDue(cpu, alarm);
}

function activate(cpu: Cpu, alarm: Alarm): void {
  const control = controlIn(alarm.text);
  const doing = whatItIsDoing(cpu);
  if (control && (!control.isConditional || doing === 'off' || doing === 'clock')) {
    finishAlarm(cpu, alarm);
    endRevival(cpu);
    const [shown, x] = [cpu.message, cpu.stack.X];
    interrupt(cpu);
    runControl(cpu, control.name);
    // A function that gives no result leaves the display as it was.
    const isAtRest = cpu.activity === 'stopped' && cpu.input.kind === 'rest' && !cpu.inModule;
    if (doing === 'idle' && isAtRest && cpu.stack.X === x) cpu.message ??= shown;
  } else if (control && doing === 'running') {
    leavePastDue(cpu, alarm);
    chime(cpu);
  } else {
    const views = alarm.text ? viewsOf(alarm.text) : [momentText(cpu, alarm.at)];
    showMessage(cpu, views, alarm.revived, (next, how) => settle(next, alarm, how));
  }
}

/**
 * Sets off one alarm. Older ones that the clock skipped go off before the due one, one for each
 * call.
 */
export function goOff(cpu: Cpu): Flow {
  const oldest = cpu.timer.alarms.find((alarm) => isArmed(alarm) || alarm.status === 'bypassed');
  if (msToZero(cpu.timer, cpu.host) <= 0) showMessage(cpu, ['TIMER ALARM'], false, endCountdown);
  else if (oldest) activate(cpu, oldest);
  return 'jump';
}

/** ALMNOW runs the program of the oldest alarm that has one and is past due. */
export function runPastDue(cpu: Cpu): Flow {
  for (const alarm of cpu.timer.alarms) {
    const control = controlIn(alarm.text);
    if (!control || (!isPastDue(alarm) && alarm.at > now(cpu))) continue;
    finishAlarm(cpu, alarm);
    if (control.name) return XEQ.run(cpu, { kind: 'name', name: control.name });
    if (!cpu.inProgram) resumeProgram(cpu);
    break;
  }
  return 'next';
}
