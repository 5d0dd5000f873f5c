/** Plays a key script with no real time passing: after each key, all that goes on by itself does. */
import { parseScript } from '../formats/keyScript.ts';
import { withCopy } from '../formats/programs/yams.ts';
import { waitingFor } from '../hp41/keyboard/advance.ts';
import { lineNumber } from '../hp41/program/memory.ts';
import type { Wait } from '../hp41/state.ts';
import { msToAlarm } from '../hp41/timer.ts';
import type { Desk } from '../match/desk.ts';
import { factOf } from '../match/facts.ts';
import type { Setup } from '../match/game.ts';
import { gameHasKeyboard, step, wallClock, type DeskEvent } from '../match/step.ts';

/** The word that lets the present wait run out, or else waits for the next alarm. */
const WAIT = 'WAIT';

/** A run breaks off to show, sound or pause, which takes about as long as this many plain lines. */
const LINES_A_BREAK = 400;
const BREAKS_ALWAYS_ALLOWED = 100_000;

interface Pacing {
  /** How many lines one key may run. */
  readonly maxLines: number;
  /** PSE and the entries of a catalog wait for WAIT, as GETKEY always does. */
  readonly pauses: boolean;
}

export function playScript(script: string, from: Desk, setup: Setup, pacing: Pacing): Desk {
  const { maxLines, pauses } = pacing;
  const passing: readonly Wait['kind'][] = pauses ? ['lines'] : ['lines', 'pause', 'entry'];
  const maxBreaks = Math.max(maxLines / LINES_A_BREAK, BREAKS_ALWAYS_ALLOWED);
  let desk = from;
  let { now } = wallClock(new Date());

  /** Gives the number of lines that ran. */
  function send(event: DeskEvent): number {
    const next = step(desk, event, { setup, now });
    desk = factOf(next.facts, 'copied') ? withCopy(next.desk, setup) : next.desk;
    return factOf(next.facts, 'ran')?.lines ?? 0;
  }

  /** The clock moves on by as long as the wait would have lasted. */
  function pass(wait: Wait, lines: number): number {
    if (wait.kind !== 'lines') now += wait.ms;
    return send({ lines });
  }

  const untilAlarm = (): number =>
    gameHasKeyboard(desk) ? Infinity : msToAlarm(desk.calculator, { now });

  /** An alarm that is due goes off at once, as the next line of a program would run. */
  const nextWait = (): Wait | null =>
    untilAlarm() <= 0 ? { kind: 'lines' } : waitingFor(desk.calculator);

  function runOn(): void {
    let [lines, breaks] = [0, 0];
    let wait = nextWait();
    while (wait && passing.includes(wait.kind)) {
      if (wait.kind === 'lines' && (lines >= maxLines || breaks++ >= maxBreaks)) {
        throw new Error(neverStops(desk, lines));
      }
      lines += pass(wait, maxLines - lines);
      wait = nextWait();
    }
  }

  for (const word of parseScript(script, [WAIT])) {
    const wait = waitingFor(desk.calculator);
    if (word !== WAIT) send(word);
    else if (wait) pass(wait, 0);
    else if (untilAlarm() < Infinity) now += untilAlarm();
    runOn();
  }
  return desk;
}

const neverStops = ({ calculator }: Desk, lines: number): string =>
  `the program has not stopped after ${lines.toLocaleString('en')} lines, and was cut off at ` +
  `its line ${lineNumber(calculator)}: --max-lines changes the limit`;
