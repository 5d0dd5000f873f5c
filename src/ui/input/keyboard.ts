import type { KeyName } from '../../hp41/keys.ts';
import { keysToCancel } from '../../yams/keystrokes.ts';
import { abandonGame, press } from '../state/actions.ts';
import { cardIsOut, setCardIsOut } from '../state/dialogs.ts';
import { table } from '../state/session.ts';
import { keymap } from '../state/settings.ts';
import { isMyMove, setViewing, viewing } from '../state/view.ts';
import { meaningOf, type Meaning } from './bindings.ts';
import { runCommand } from './commands.ts';
import { focusTable, isCursorKey, moveCursor } from './cursor.ts';
import { keyDown, keyUp, releaseAll, settle } from './hold.ts';
import { isDrawn, isForTheCalculator, TEXT_FIELDS, within } from './targets.ts';

const CONTROLS = 'button, summary, a, input';

function meaning(event: KeyboardEvent): Meaning {
  const { key, code, altKey, ctrlKey, metaKey } = event;
  const altGraph = event.getModifierState('AltGraph');
  return meaningOf({ key, code, altKey, ctrlKey, metaKey, altGraph }, keymap(), table().calculator);
}

function escape(): void {
  if (cardIsOut() && isDrawn(document.querySelector('.when-narrow'))) setCardIsOut(false);
  else if (viewing()) setViewing(null);
  else if (isMyMove() && table().run.question) press(...keysToCancel(table()));
  else void abandonGame();
}

/** By place, since a key may type another character by the time it is let go. */
const down = new Map<string, KeyName>();

function pressKeys(event: KeyboardEvent, keys: readonly KeyName[]): void {
  // From here on, Enter is ENTER↑ and not the control that had the focus.
  if (within(event, CONTROLS)) focusTable();
  const [key] = keys;
  if (key && keys.length === 1) {
    down.set(event.code, key);
    keyDown(key);
  } else {
    settle();
    press(...keys);
  }
}

function actionFor(event: KeyboardEvent): (() => void) | null {
  const { key } = event;
  const found = meaning(event);
  if (found && 'command' in found) {
    // The boss does not wait for a dialog to close.
    const urgent = found.command === 'boss' && (event.altKey || !within(event, TEXT_FIELDS));
    return urgent || isForTheCalculator(event) ? () => runCommand(found.command) : null;
  }
  if (!isForTheCalculator(event) || (!found && (event.ctrlKey || event.metaKey || event.altKey))) {
    return null;
  }
  if (key === 'Escape') return escape;
  if (isCursorKey(key)) return isMyMove() ? () => moveCursor(key) : null;
  const activatesControl = (key === 'Enter' || key === ' ') && within(event, CONTROLS);
  return found && !activatesControl ? () => pressKeys(event, found.keys) : null;
}

export function listenToKeyboard(): void {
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
    if (key) keyUp(key);
  });
  addEventListener('blur', releaseAll);
}
