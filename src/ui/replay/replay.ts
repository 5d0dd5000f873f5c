/** The replay that is on the screen, if any. */
import { batch, createEffect, createMemo, createSignal } from 'solid-js';
import { oncePerPage } from '../context.ts';
import type { Playback } from './playback.ts';

export const replayOf = oncePerPage(({ dialogs, screen }) => {
  const [lastOpened, setLastOpened] = createSignal<Playback | null>(null);
  // Whatever takes the screen back, such as a new game, thereby closes the replay.
  const current = createMemo(() => (lastOpened()?.shown === screen.shown() ? lastOpened() : null));
  createEffect(() => current()?.scheduleNextFrame());

  function open(playback: Playback): void {
    batch(() => {
      dialogs.close();
      setLastOpened(playback);
      screen.show(playback.shown);
    });
  }

  return { current, open, close: screen.showOwn };
});
