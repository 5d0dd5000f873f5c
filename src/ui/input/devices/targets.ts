/** Where on the page an event belongs. */
import { KEY_NAMES } from '../../../hp41/keys.ts';
import type { Page } from '../../context.ts';
import { phoneViewOf } from '../../shell/phoneView.ts';
import type { Gesture } from '../strayInput.ts';

/** The browser knows which inputs take text: not a switch, a radio button, a slider or a file's. */
export const TEXT_FIELDS = 'input:read-write, textarea';

export const within = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

export const isForTheCalculator = ({ dialogs }: Page, event: Event): boolean =>
  !dialogs.anyIsOpen() && !within(event, TEXT_FIELDS);

export const aimOf = (control: HTMLElement | null): Gesture['aim'] =>
  KEY_NAMES.find((key) => key === control?.dataset.key) ?? 'control';

/** False for an element that has been removed, or is hidden at this size of screen. */
export const isDrawn = (element: Element | null): boolean =>
  Boolean(element?.getClientRects().length);

export const cardCoversKeys = (page: Page): boolean =>
  phoneViewOf(page).cardCoversKeys() &&
  isDrawn(document.querySelector('[data-place=play] .view-bar'));
