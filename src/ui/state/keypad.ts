/** A key acts when it is let go. Held, it shows its function's name, then NULL, and does nothing. */
import { createSignal, type Accessor } from 'solid-js';
import { preview } from '../../hp41/keyboard/preview.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { gameHasKeyboard } from '../../match/step.ts';
import type { Cancel } from '../ports.ts';
import { createMembership } from './membership.ts';
import type { Page } from './page.ts';

const NAME_AFTER_MS = 200;
const NULL_AFTER_MS = 1000;

export interface Keypad {
  /** What a held key puts on the display. */
  readonly heldText: Accessor<string | null>;
  readonly isHeld: (key: KeyName) => boolean;
  /** A finger always waits for its release, since it may yet turn into a scroll. */
  readonly down: (key: KeyName, options?: { readonly alwaysWaits: boolean }) => void;
  readonly up: (key: KeyName) => void;
  /** Lets a key go without its acting. */
  readonly cancel: (key: KeyName) => void;
  readonly cancelAll: () => void;
  /** Presses keys that are not held. A key that waits acts first. */
  readonly tap: (keys: readonly KeyName[]) => void;
}

type Needs = Pick<Page, 'ports' | 'session' | 'view' | 'actions'>;

export function createKeypad({ ports: { clock }, session, view, actions }: Needs): Keypad {
  const [heldKeys, setHeldKeys] = createSignal<readonly KeyName[]>([]);
  const [heldText, setHeldText] = createSignal<string | null>(null);
  let waiting: KeyName | null = null;
  let timers: Cancel[] = [];

  const press = (...keys: readonly KeyName[]): void => view.lcdFirst(() => actions.press(...keys));

  function dropWaiting(): void {
    waiting = null;
    timers.forEach((cancel) => cancel());
    setHeldText(null);
  }

  function pressWaiting(): void {
    const key = heldText() === 'NULL' ? null : waiting;
    dropWaiting();
    if (key) press(key);
  }

  function cancelAll(): void {
    setHeldKeys([]);
    dropWaiting();
  }

  function down(key: KeyName, { alwaysWaits } = { alwaysWaits: false }): void {
    pressWaiting();
    const { calculator } = session.current();
    if (key === 'ON' && !calculator.on && heldKeys().includes('BACK')) {
      cancelAll();
      return void actions.clearMemory();
    }
    setHeldKeys((keys) => [...keys, key]);
    const isTaken = gameHasKeyboard(session.current()) || view.viewing();
    const name = isTaken ? null : preview(calculator, key);
    if (name === null && !alwaysWaits) return press(key);
    waiting = key;
    if (name === null) return;
    timers = [
      clock.after(NAME_AFTER_MS, () => setHeldText(name)),
      clock.after(NULL_AFTER_MS, () => setHeldText('NULL')),
    ];
  }

  function release(key: KeyName, ifWaiting: () => void): void {
    setHeldKeys((keys) => keys.filter((held) => held !== key));
    if (waiting === key) ifWaiting();
    else view.catchUp();
  }

  return {
    heldText,
    isHeld: createMembership(heldKeys),
    down,
    up: (key) => release(key, pressWaiting),
    cancel: (key) => release(key, dropWaiting),
    cancelAll,
    tap(keys) {
      pressWaiting();
      press(...keys);
    },
  };
}
