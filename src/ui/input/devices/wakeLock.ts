/** Keeps the screen on during a game or a replay, until nobody has touched the page for a while. */
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { Page } from '../../context.ts';

const FORGOTTEN_AFTER_MS = 10 * 60_000;

export function keepScreenAwake({ platform, screen }: Page): void {
  const [forgotten, setForgotten] = createSignal(false);
  createEffect(
    on([screen.board, screen.isOutOfView], () => {
      setForgotten(false);
      onCleanup(platform.clock.after(FORGOTTEN_AFTER_MS, () => setForgotten(true)));
    }),
  );

  // The browser ends the lock of a hidden page, so it is asked for again on the way back.
  const wanted = createMemo(
    () => screen.status() === 'running' && !screen.isOutOfView() && !forgotten(),
  );
  createEffect(() => {
    if (!wanted()) return;
    // It is absent without HTTPS, and refused on a low battery. The game goes on regardless.
    const lock = navigator.wakeLock?.request('screen').catch(() => null);
    onCleanup(() => void lock?.then((held) => held?.release()));
  });
}
