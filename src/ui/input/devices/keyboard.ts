import type { KeyName } from '../../../hp41/keys.ts';
import { calculatorAsShown } from '../../../match/desk.ts';
import type { Page } from '../../context.ts';
import { inputStyleOf } from '../../shell/inputStyle.ts';
import { phoneViewOf } from '../../shell/phoneView.ts';
import { canTakeBack, takeBackMove } from '../../turn/takeBack.ts';
import { backOut, canPick } from '../../turn/turn.ts';
import { restFocus } from '../../widgets/focus.ts';
import { bindingOf, keysInEditor } from '../bindings.ts';
import { runCommand } from '../commands.ts';
import { keypadOf } from '../keypad.ts';
import { isAzertyDigit, isDeadQuote, type Stroke } from '../layouts.ts';
import { strayInputOf, type Gesture } from '../strayInput.ts';
import { isCursorKey, moveCursor } from './cursor.ts';
import { aimOf, cardCoversKeys, isForTheCalculator, TEXT_FIELDS, within } from './targets.ts';

const CONTROLS = 'button, summary, a, input, select';
const MOVED_BY_ARROWS = 'select, [type=radio], [type=range]';

interface Handling {
  /** Absent for a key that makes no move in the game, and so cannot be stray. */
  readonly aim?: Gesture['aim'];
  /** Absent where the browser is to activate the control that has the focus. */
  readonly act?: () => void;
}

function strokeOf(event: KeyboardEvent): Stroke {
  const { key, code, shiftKey, altKey, ctrlKey, metaKey } = event;
  const altGraph = event.getModifierState('AltGraph');
  return { key, code, shiftKey, altKey, ctrlKey, metaKey, altGraph };
}

const isUndo = ({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean =>
  key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !altKey;

function pressEscape(page: Page): void {
  if (cardCoversKeys(page)) phoneViewOf(page).putAway();
  else backOut(page);
}

/** The notice comes once in a visit, however many such digits are typed. */
function offerAzerty({ notices, preferences }: Page): void {
  if (preferences.settings().keymap !== 'default') return;
  notices.showWhile(true, 'azerty', (text) => text.keypad.azerty.notice, {
    label: (text) => text.keypad.azerty.accept,
    run() {
      notices.dismiss('azerty');
      preferences.remember({ keymap: 'azerty' });
    },
  });
}

export function listenToKeyboard(page: Page): void {
  const { preferences, session } = page;
  const [strayInput, keypad] = [strayInputOf(page), keypadOf(page)];
  /** By place, since a key may type another character by the time it is let go. */
  const down = new Map<string, KeyName>();
  let quoteIsOpen = false;

  function pressKeys(event: KeyboardEvent, keys: readonly KeyName[]): void {
    if (isAzertyDigit(strokeOf(event))) offerAzerty(page);
    // From here on, Enter is ENTER↑ and not the control that had the focus.
    if (within(event, CONTROLS)) restFocus();
    const [key] = keys;
    if (!key || keys.length > 1) return keypad.tap(keys);
    down.set(event.code, key);
    keypad.down(key);
  }

  function handlingOf(event: KeyboardEvent): Handling | null {
    const { key } = event;
    const found = bindingOf(
      strokeOf(event),
      preferences.keymap(),
      calculatorAsShown(session.desk()),
    );
    const isOurs = isForTheCalculator(page, event);
    if (found && 'command' in found) {
      // The boss key works even while a dialog is open.
      const urgent =
        found.command === 'boss' && (event.altKey || !within(event, `${TEXT_FIELDS}, select`));
      return urgent || isOurs ? { act: () => runCommand(page, found.command) } : null;
    }
    // A control keeps the keys that work it. All others go on to the calculator.
    if (isCursorKey(key) && within(event, MOVED_BY_ARROWS)) return null;
    if (key === 'Escape' && within(event, 'select')) return null;
    const control = within(event, TEXT_FIELDS) ? null : within(event, CONTROLS);
    if (control?.matches(':focus') && (key === 'Enter' || key === ' '))
      return { aim: aimOf(control) };
    if (isOurs && isUndo(event) && canTakeBack(page)) return { act: () => void takeBackMove(page) };
    if (!isOurs || (!found && (event.ctrlKey || event.metaKey || event.altKey))) return null;
    const editing = keysInEditor(key, session.desk().calculator);
    if (editing) return { aim: editing.at(-1), act: () => pressKeys(event, editing) };
    if (key === 'Escape') return { act: () => pressEscape(page) };
    if (isCursorKey(key)) {
      return canPick(page) ? { aim: 'cursor', act: () => moveCursor(page, key) } : null;
    }
    return found && { aim: found.keys.at(-1), act: () => pressKeys(event, found.keys) };
  }

  /** Where quotes are dead keys, Space after one is only the rest of the quote. */
  function finishesQuote(event: KeyboardEvent): boolean {
    const finishes = quoteIsOpen && event.code === 'Space';
    quoteIsOpen = isDeadQuote(event) && isForTheCalculator(page, event);
    return finishes;
  }

  function isMeant({ key, code, repeat }: KeyboardEvent, { aim }: Handling): boolean {
    if (repeat && aim !== 'cursor') return false;
    return !aim || strayInput.admits({ source: code || key, aim });
  }

  addEventListener('keydown', (event) => {
    // A browser's autofill sends key events with no key.
    if (!event.key || event.isComposing || event.defaultPrevented) return;
    if (finishesQuote(event)) return event.preventDefault();
    const handling = handlingOf(event);
    if (!handling) return;
    inputStyleOf(page).noteTyping();
    const meant = isMeant(event, handling);
    if (handling.act || !meant) event.preventDefault();
    if (meant) handling.act?.();
  });
  addEventListener('keyup', ({ code }) => {
    const key = down.get(code);
    down.delete(code);
    if (key) keypad.up(key);
  });
  addEventListener('blur', keypad.cancelAll);
}
