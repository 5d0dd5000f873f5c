import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import { timerOf } from '../../match/situation.ts';
import type { Page } from '../state/page.ts';

const BEAT_MS = 100;

/** Calls `action` every `ms` for as long as that is a number and the player's own game is in view. */
function createBeat({ ports, view }: Page, ms: () => number | null, action: () => void): void {
  const interval = createMemo(() => (view.drives() ? ms() : null));
  createEffect(() => {
    const wait = interval();
    if (wait !== null) onCleanup(ports.clock.every(wait, action));
  });
}

const LINES_A_BEAT = 10_000;

/** Drives programs, catalogs and the clock. */
export function runCalculatorClock(page: Page): void {
  const { current, send } = page.session;
  const interval = (): number | null => {
    const wait = waitingFor(current().calculator);
    return wait && (wait.kind === 'lines' ? 1 : wait.ms);
  };
  createBeat(page, interval, () => send([{ lines: LINES_A_BEAT }]));
}

export function runGameTimers(page: Page): void {
  const { preferences, session, view } = page;
  let msLeft = 0;

  function setMsLeft(ms: number | null): void {
    msLeft = ms ?? 0;
    view.setSecondsLeft(ms === null ? null : Math.ceil(ms / 1000));
  }

  function beat(): void {
    setMsLeft(msLeft - BEAT_MS);
    if (msLeft <= 0) session.send(['TIMEOUT']);
  }

  const timer = createMemo(() =>
    preferences.settings().timers ? timerOf(session.current()) : null,
  );
  const timerId = createMemo(() => timer()?.id);
  createEffect(on(timerId, () => setMsLeft(timer()?.ms ?? null)));
  createBeat(page, () => (timer()?.paused === false ? BEAT_MS : null), beat);
}
