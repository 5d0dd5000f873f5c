/** Moves the focus along the row of dice and buttons, and down the scorecard's open boxes. */
import { createEffect, createMemo, on } from 'solid-js';
import { isTimedOut } from '../../../match/desk.ts';
import { situationOf } from '../../../match/situation.ts';
import type { Page } from '../../context.ts';
import { phoneViewOf } from '../../shell/phoneView.ts';
import { restFocus } from '../../widgets/focus.ts';
import { isDrawn } from './targets.ts';

const CURSOR_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'] as const;

export type CursorKey = (typeof CURSOR_KEYS)[number];
type Axis = 'row' | 'column';

export const isCursorKey = (key: string): key is CursorKey => CURSOR_KEYS.some((it) => it === key);

const stopsOf = (axis: Axis): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(`main [data-stop=${axis}]`)].filter(isDrawn);

const isOpen = (stop: HTMLElement): boolean => stop.ariaDisabled !== 'true';

/** Takes the focus off a die or a box after its move, or Space would make another move there. */
export function restCursorAfterMoves({ screen: { board } }: Page): void {
  const situation = createMemo(() => situationOf(board()));
  createEffect(
    on(situation, () => {
      const choiceIsStillOpen = isTimedOut(board());
      if (!choiceIsStillOpen && document.activeElement?.matches('main [data-stop]')) restFocus();
    }),
  );
}

function axisFor(key: CursorKey, focused: HTMLElement): Axis {
  if (key === 'ArrowUp' || key === 'ArrowDown') return 'column';
  if ((key === 'Home' || key === 'End') && focused.dataset.stop === 'column') return 'column';
  return stopsOf('row').some(isOpen) ? 'row' : 'column';
}

function nextStop(key: CursorKey, axis: Axis, focused: HTMLElement): HTMLElement | undefined {
  const stops = stopsOf(axis);
  if (key === 'Home') return stops.find(isOpen);
  if (key === 'End') return stops.findLast(isOpen);
  if (key === 'ArrowLeft' || key === 'ArrowUp') stops.reverse();
  // Past the last one, or from outside the axis, it starts at the first.
  const ahead = stops.slice(stops.indexOf(focused) + 1);
  return ahead.find(isOpen) ?? stops.find(isOpen);
}

export function moveCursor(page: Page, key: CursorKey): void {
  const focused = document.activeElement as HTMLElement;
  const axis = axisFor(key, focused);
  if (axis === 'column') phoneViewOf(page).bringOutCard();
  else phoneViewOf(page).putAway();
  nextStop(key, axis, focused)?.focus();
}
