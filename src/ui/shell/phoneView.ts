/** A phone has room for the calculator's keys or for the scorecard, and shows one of them. */
import { createSignal } from 'solid-js';
import type { Settings } from '../../formats/stored/settings.ts';
import { oncePerPage } from '../context.ts';

type PhoneView = Settings['view'];

export const phoneViewOf = oncePerPage(({ preferences }) => {
  // The card comes out for a moment, whatever the chosen view, when a box has to be picked.
  const [cardIsOut, setCardIsOut] = createSignal(false);
  return {
    cardIsOut,
    bringOutCard: (isWanted: boolean): void => void setCardIsOut(isWanted),
    putCardAway: (): void => void setCardIsOut(false),
    view: (): PhoneView => (cardIsOut() ? 'table' : preferences.settings().view),
    choose(view: PhoneView): void {
      preferences.remember({ view });
      setCardIsOut(false);
    },
  };
});
