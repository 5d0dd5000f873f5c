/** The original's timers: 41 s for the dice, and 10 s for a box. */
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { timeLimitOf } from '../../match/situation.ts';
import { oncePerPage } from '../context.ts';

const BEAT_MS = 100;

export const gameTimerOf = oncePerPage(({ platform, preferences, session, screen }) => {
  const [msLeft, setMsLeft] = createSignal<number | null>(null);
  const limit = createMemo(() =>
    preferences.settings().timers ? timeLimitOf(session.desk()) : null,
  );
  const limitId = createMemo(() => limit()?.id);
  createEffect(on(limitId, () => setMsLeft(limit()?.ms ?? null)));

  function beat(): void {
    if (setMsLeft((ms) => (ms ?? 0) - BEAT_MS) <= 0) session.send(['TIMEOUT']);
  }
  const beats = createMemo(() => screen.runsClocks() && limit()?.paused === false);
  createEffect(() => beats() && onCleanup(platform.clock.every(BEAT_MS, beat)));

  /** Null while no timer runs. */
  const secondsLeft = createMemo(() => {
    const ms = msLeft();
    return ms === null ? null : Math.ceil(ms / 1000);
  });
  return { secondsLeft };
});
