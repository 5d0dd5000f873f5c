/** Where on the page an event belongs. */
import type { Page } from '../state/page.ts';

export const TEXT_FIELDS = 'input:not([type=checkbox], [type=range]), textarea, select';

export const within = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

export const isForTheCalculator = ({ dialogs }: Page, event: Event): boolean =>
  !dialogs.anyIsOpen() && !within(event, TEXT_FIELDS);

/** False for an element that has been removed, or is hidden at this size of screen. */
export const isDrawn = (element: Element | null): boolean =>
  Boolean(element?.getClientRects().length);
