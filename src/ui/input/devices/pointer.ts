/** What every click and tap has in common, whatever it lands on. */
import { createEffect, onCleanup } from 'solid-js';
import type { Page } from '../../context.ts';
import { inputStyleOf } from '../../shell/inputStyle.ts';
import { keypadOf } from '../keypad.ts';
import { strayInputOf } from '../strayInput.ts';
import { isCursorKey } from './cursor.ts';
import { aimOf, isDrawn, TEXT_FIELDS, within } from './targets.ts';

/** How far apart two presses may land, and still be on one spot. */
const SPOT_PIXELS = { mouse: 8, finger: 24 };
const KEEPS_FOCUS = `dialog, select, ${TEXT_FIELDS}`;

/** A control that was clicked gives up the focus, so that Enter does not press it again. */
function dropFocus(event: MouseEvent): void {
  if (event.detail === 0 || within(event, KEEPS_FOCUS)) return;
  const blur = (): void => {
    const focused = document.activeElement as HTMLElement | null;
    if (!focused?.closest(KEEPS_FOCUS)) focused?.blur();
  };
  blur();
  // A label hands the focus to its switch only after this event.
  if (within(event, 'label')) setTimeout(blur);
}

/**
 * A `<select>` gives up the focus too, but only once the pointer has picked, since it needs the
 * focus while open. No event tells that it closed without a change, so it then gives the focus up
 * at the next key that is not its own.
 */
function dropFocusOfLists(): void {
  let byPointer = false;
  const blurList = (event: Event): void => void (byPointer && within(event, 'main select')?.blur());
  function onKey(event: KeyboardEvent): void {
    if (!isCursorKey(event.key)) blurList(event);
    byPointer = false;
  }
  addEventListener('pointerdown', () => (byPointer = true));
  addEventListener('change', blurList);
  addEventListener('keydown', onKey, { capture: true });
}

function isOnSpot(spot: PointerEvent, { x, y, pointerType }: PointerEvent): boolean {
  const reach = pointerType === 'mouse' ? SPOT_PIXELS.mouse : SPOT_PIXELS.finger;
  return Math.hypot(x - spot.x, y - spot.y) <= reach;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A stray press, and the click that it ends in, reach no control. */
function stopStrayPresses(page: Page): void {
  const [strayInput, keypad] = [strayInputOf(page), keypadOf(page)];
  let spot: PointerEvent | undefined;
  let pressed: HTMLElement | null = null;
  let stray = false;

  function onDown(event: PointerEvent): void {
    if (!spot || !isOnSpot(spot, event)) spot = event;
    const button = within(event, 'button');
    const isGone = (): boolean => button !== null && !isDrawn(button);
    stray = !strayInput.admits({ source: spot, aim: aimOf(button), isGone });
    if (stray) swallow(event);
    else pressed = button;
  }

  function onUp(event: PointerEvent): void {
    stray ||= !strayInput.admitsRelease();
    if (!stray) return;
    event.stopPropagation();
    keypad.cancelAll();
  }

  // A click with no pointer behind it comes from the keyboard, a gamepad or a screen reader.
  const onClick = (event: MouseEvent): void => void (stray && event.detail > 0 && swallow(event));

  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('pointerup', onUp, { capture: true });
  addEventListener('click', onClick, { capture: true });

  // A control that would not answer does not light up under the pointer either.
  createEffect(() => {
    const ms = strayInput.msOfEcho(spot);
    if (ms === 0 || !pressed) return;
    const { style } = pressed;
    const restore = (): string => style.removeProperty('pointer-events');
    style.setProperty('pointer-events', 'none');
    onCleanup(page.platform.clock.after(ms, restore));
    onCleanup(restore);
  });
}

/**
 * Notes whether the player uses a finger. That moves buttons and changes what Throw does, so it is
 * noted after the click has acted, except on a die, whose tap depends on it. The turn's own buttons
 * leave the style as it is.
 */
function followInputStyle(page: Page): void {
  const { noteTouch } = inputStyleOf(page);
  let byFinger = matchMedia('(pointer: coarse)').matches;
  noteTouch(byFinger);
  addEventListener('pointerdown', (event) => {
    byFinger = event.pointerType !== 'mouse' && !within(event, '[data-key]');
    if (within(event, '[data-die], [data-key]')) noteTouch(byFinger);
  });
  addEventListener('click', (event) => {
    if (event.detail > 0 && !within(event, '[data-stop=row]')) noteTouch(byFinger);
  });
}

export function listenToPointer(page: Page): void {
  followInputStyle(page);
  addEventListener('click', dropFocus, { capture: true });
  dropFocusOfLists();
  stopStrayPresses(page);
}
