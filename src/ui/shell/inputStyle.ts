/** How this visitor plays just now, so that the page shows what they need and no more. */
import { createSignal } from 'solid-js';
import { oncePerPage } from '../context.ts';

export const inputStyleOf = oncePerPage(({ preferences }) => {
  /** One who types needs to be told their own keyboard's keys. */
  const [hasTyped, setHasTyped] = createSignal(false);
  /** A finger on the dice and the card needs no keys. One on the calculator's keys does not count. */
  const [isTouch, setTouch] = createSignal(false);

  return {
    hasTyped,
    isTouch,
    noteTouch: (byFinger: boolean): void => void setTouch(byFinger),
    noteTyping(): void {
      setHasTyped(true);
      setTouch(false);
    },
    /** What picking a die does to it. */
    tapMeaning(): 'keep' | 'throw' {
      const { tap } = preferences.settings();
      if (tap !== 'auto') return tap;
      return isTouch() ? 'keep' : 'throw';
    },
  };
});
