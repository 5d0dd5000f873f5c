/** Lets time pass for the calculator: programs, pauses, catalogs and the clock. */
import { batch, createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import { LINES_A_SECOND, waitingFor } from '../../hp41/keyboard/advance.ts';
import type { Page } from '../context.ts';

/** A slice of a run leaves most of a frame to the keys and the display. */
const SLICE_MS = 5;
/** The clock is read between ticks, so even the slowest functions must get through one quickly. */
const LINES_A_TICK = 500;
const MOST_TICKS = 200;
/**
 * A tick ends at each line that shows something. A slice runs at least this many, so that a slow
 * device still answers a key in one go.
 */
const TICKS_FOR_A_KEY = 4;

export function runCalculator({
  platform: { clock },
  preferences,
  cues,
  session,
  screen,
}: Page): void {
  const calculator = createMemo(() => session.desk().calculator);
  const isAtRealPace = createMemo(() => preferences.settings().pace === 'real');
  const hasLines = (): boolean => waitingFor(session.desk().calculator)?.kind === 'lines';
  /**
   * The calculator as the last slice left it. If another one is running, a key has just started it.
   */
  let sliced: unknown;

  function runSlice(leastTicks = 1): void {
    const end = clock.now() + SLICE_MS;
    batch(() => {
      for (let ticks = 0; ticks < MOST_TICKS && hasLines() && !cues.isBehind(); ticks++) {
        session.send([{ lines: LINES_A_TICK }]);
        if (ticks + 1 >= leastTicks && clock.now() >= end) break;
      }
      sliced = session.desk().calculator;
    });
  }

  const tick = (): void => session.send([{ lines: 1 }]);

  createEffect(() => {
    const wait = waitingFor(calculator());
    if (!wait || !screen.runsClocks()) return;
    if (wait.kind !== 'lines') onCleanup(clock.after(wait.ms, tick));
    else if (cues.isBehind()) return;
    else if (isAtRealPace()) onCleanup(clock.after(1000 / LINES_A_SECOND, tick));
    else if (calculator() === sliced) onCleanup(clock.after(1, () => runSlice()));
    // A new run starts at once, so that a short one is over before the next key, which it would
    // ignore.
    else untrack(() => runSlice(TICKS_FOR_A_KEY));
  });
}
