/** A phone has room for the calculator's keys or for the scorecard, and shows one of them. */
import type { Settings } from '../../formats/stored/settings.ts';
import type { Page } from '../state/page.ts';

type PhoneView = Settings['view'];

/** The view that the player chose, unless the card has come out for a moment. */
export const phoneView = ({ dialogs, preferences }: Page): PhoneView =>
  dialogs.cardIsOut() ? 'table' : preferences.settings().view;

export function chooseView({ dialogs, preferences }: Page, view: PhoneView): void {
  preferences.remember({ view });
  dialogs.setCardIsOut(false);
}
