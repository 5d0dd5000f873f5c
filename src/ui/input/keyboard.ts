import type { KeyName } from '../../hp41/keys.ts';
import { faceOf } from '../../match/desk.ts';
import { runCommand } from '../features/commands.ts';
import { backOut } from '../features/turn.ts';
import type { Page } from '../state/page.ts';
import { meaningOf, type Meaning } from './bindings.ts';
import { isCursorKey, moveCursor, restFocus } from './cursor.ts';
import { isDrawn, isForTheCalculator, TEXT_FIELDS, within } from './targets.ts';

const CONTROLS = 'button, summary, a, input';

function meaning({ preferences, session }: Page, event: KeyboardEvent): Meaning {
  const { key, code, altKey, ctrlKey, metaKey } = event;
  const stroke = {
    key,
    code,
    altKey,
    ctrlKey,
    metaKey,
    altGraph: event.getModifierState('AltGraph'),
  };
  return meaningOf(stroke, preferences.keymap(), faceOf(session.current()));
}

function escape(page: Page): void {
  const { cardIsOut, setCardIsOut } = page.dialogs;
  if (cardIsOut() && isDrawn(document.querySelector('.when-narrow'))) setCardIsOut(false);
  else backOut(page);
}

export function listenToKeyboard(page: Page): void {
  const { view, keypad } = page;
  /** By place, since a key may type another character by the time it is let go. */
  const down = new Map<string, KeyName>();

  function pressKeys(event: KeyboardEvent, keys: readonly KeyName[]): void {
    // From here on, Enter is ENTER↑ and not the control that had the focus.
    if (within(event, CONTROLS)) restFocus();
    const [key] = keys;
    if (!key || keys.length > 1) return keypad.tap(keys);
    down.set(event.code, key);
    keypad.down(key);
  }

  function actionFor(event: KeyboardEvent): (() => void) | null {
    const { key } = event;
    const found = meaning(page, event);
    const isOurs = isForTheCalculator(page, event);
    if (found && 'command' in found) {
      // The boss does not wait for a dialog to close.
      const urgent = found.command === 'boss' && (event.altKey || !within(event, TEXT_FIELDS));
      return urgent || isOurs ? () => runCommand(page, found.command) : null;
    }
    if (!isOurs || (!found && (event.ctrlKey || event.metaKey || event.altKey))) return null;
    if (key === 'Escape') return () => escape(page);
    if (isCursorKey(key)) return view.isMyMove() ? () => moveCursor(page, key) : null;
    const activatesControl = (key === 'Enter' || key === ' ') && within(event, CONTROLS);
    return found && !activatesControl ? () => pressKeys(event, found.keys) : null;
  }

  addEventListener('keydown', (event) => {
    // A browser's autofill sends key events with no key.
    if (!event.key || event.isComposing || event.defaultPrevented) return;
    const action = actionFor(event);
    const repeats = event.repeat && !isCursorKey(event.key);
    if (action || (repeats && within(event, 'main button'))) event.preventDefault();
    if (!repeats) action?.();
  });
  addEventListener('keyup', ({ code }) => {
    const key = down.get(code);
    down.delete(code);
    if (key) keypad.up(key);
  });
  addEventListener('blur', keypad.cancelAll);
}
