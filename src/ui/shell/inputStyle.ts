/** How this visitor plays just now, so that the page shows what they need and no more. */
import { createSignal } from 'solid-js';
import { oncePerPage } from '../context.ts';

export const inputStyleOf = oncePerPage(({ preferences }) => {
  /** Once the player has typed, buttons name the keyboard's keys and not the calculator's. */
  const [hasTyped, setHasTyped] = createSignal(false);
  /**
   * Whether the player taps the dice and the card, and so need not be told of any keys. Taps on the
   * calculator's keys do not count.
   */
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
