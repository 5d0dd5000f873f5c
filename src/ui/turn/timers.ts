/** The original's timers: 41 s for the dice, and 10 s for a box. */
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { timeLimitOf } from '../../match/situation.ts';
import { oncePerPage } from '../context.ts';

const TICK_MS = 100;

export const gameTimerOf = oncePerPage(({ platform, preferences, session, screen }) => {
  const [msLeft, setMsLeft] = createSignal<number | null>(null);
  const areOn = (): boolean => session.desk().game?.setup.timers ?? preferences.settings().timers;
  const limit = createMemo(() => (areOn() ? timeLimitOf(session.desk()) : null));
  const limitId = createMemo(() => limit()?.id);
  createEffect(on(limitId, () => setMsLeft(limit()?.ms ?? null)));

  function tick(): void {
    if (setMsLeft((ms) => (ms ?? 0) - TICK_MS) <= 0) session.send(['TIMEOUT']);
  }
  const isTicking = createMemo(() => screen.runsClocks() && limit()?.countsDown === true);
  createEffect(() => isTicking() && onCleanup(platform.clock.every(TICK_MS, tick)));

  /** Null while no timer runs. */
  const secondsLeft = createMemo(() => {
    const ms = msLeft();
    return ms === null ? null : Math.ceil(ms / 1000);
  });
  return { secondsLeft };
});
