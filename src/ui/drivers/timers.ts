/** The original's 41 s for the dice and 10 s for a box. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { timeLimitOf } from '../../match/situation.ts';
import type { Page } from '../state/page.ts';

const BEAT_MS = 100;

export function runGameTimers(page: Page): void {
  const { ports, preferences, session, view } = page;
  let msLeft = 0;

  function setMsLeft(ms: number | null): void {
    msLeft = ms ?? 0;
    view.setSecondsLeft(ms === null ? null : Math.ceil(ms / 1000));
  }

  function beat(): void {
    setMsLeft(msLeft - BEAT_MS);
    if (msLeft <= 0) session.send(['TIMEOUT']);
  }

  const limit = createMemo(() =>
    preferences.settings().timers ? timeLimitOf(session.current()) : null,
  );
  const limitId = createMemo(() => limit()?.id);
  createEffect(on(limitId, () => setMsLeft(limit()?.ms ?? null)));
  const beats = createMemo(() => view.drives() && limit()?.paused === false);
  createEffect(() => beats() && onCleanup(ports.clock.every(BEAT_MS, beat)));
}
