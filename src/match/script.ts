/**
 * The one runner of key scripts, for `press`, `replay` and the viewer. No real time passes: after
 * each key, all that goes on by itself does, and the script's clock moves on as far as that took.
 */
import { waitingFor } from '../hp41/keyboard/advance.ts';
import type { Wait } from '../hp41/state.ts';
import { msToAlarm } from '../hp41/timer.ts';
import type { Desk } from './desk.ts';
import { factOf, printedIn, type Fact, type Step } from './facts.ts';
import type { Setup } from './game.ts';
import { gameHasKeyboard, step, type DeskEvent } from './step.ts';

/** The word that lets the present wait run out, or else waits for the next alarm. */
export const WAIT = 'WAIT';

/** What one key may run. A program that needs more is left running, for a later key to stop. */
export interface RunLimit {
  readonly lines: number;
  /**
   * The most times that a run may break off, which is far slower than running a line. It does so at
   * each line that shows, sounds, pauses or prints.
   */
  readonly breaks: number;
}

export interface ScriptOptions {
  readonly setup: Setup;
  readonly limit: RunLimit;
  /** PSE and the entries of a catalog wait for WAIT, as GETKEY always does. */
  readonly pauses?: boolean;
}

export interface ScriptState {
  readonly desk: Desk;
  /** The script's clock, as `wallClock` gives it. */
  readonly now: number;
}

interface ScriptStep extends Step, ScriptState {
  readonly linesRun: number;
  readonly reachedLimit: boolean;
}

const msToNextAlarm = ({ desk, now }: ScriptState): number =>
  gameHasKeyboard(desk) ? Infinity : msToAlarm(desk.calculator, { now });

/** An alarm that is due goes off at once, as the next line of a program would run. */
const nextWait = (state: ScriptState): Wait | null =>
  msToNextAlarm(state) <= 0 ? { kind: 'lines' } : waitingFor(state.desk.calculator);

export function playWord(
  before: ScriptState,
  word: DeskEvent | typeof WAIT,
  { setup, limit, pauses }: ScriptOptions,
): ScriptStep {
  const passing: readonly Wait['kind'][] = pauses ? ['lines'] : ['lines', 'pause', 'entry'];
  const state = { desk: before.desk, now: before.now };
  const facts: Fact[] = [];
  let [linesRun, breaks] = [0, 0];

  function send(event: DeskEvent): void {
    const next = step(state.desk, event, { setup, now: state.now });
    state.desk = next.desk;
    linesRun += factOf(next.facts, 'ran')?.lines ?? 0;
    breaks += printedIn(next.facts).length;
    facts.push(...next.facts.filter(({ kind }) => kind !== 'ran'));
  }

  function letPass(wait: Wait): void {
    if (wait.kind !== 'lines') state.now += wait.ms;
    send({ lines: limit.lines - linesRun });
  }

  const firstWait = waitingFor(state.desk.calculator);
  if (word !== WAIT) send(word);
  else if (firstWait) letPass(firstWait);
  else if (msToNextAlarm(state) < Infinity) state.now += msToNextAlarm(state);

  for (let wait = nextWait(state); wait && passing.includes(wait.kind); wait = nextWait(state)) {
    if (wait.kind === 'lines' && (linesRun >= limit.lines || breaks++ >= limit.breaks)) {
      return { ...state, facts, linesRun, reachedLimit: true };
    }
    letPass(wait);
  }
  return { ...state, facts, linesRun, reachedLimit: false };
}
