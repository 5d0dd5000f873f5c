/** A key acts when it is let go. Held, it shows its function's name, then NULL, and does nothing. */
import { createSelector, createSignal } from 'solid-js';
import { awaitsKey, runsProgram } from '../../hp41/calculator.ts';
import { preview } from '../../hp41/keyboard/preview.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { stopProgram } from '../../match/manage.ts';
import { gameHasKeyboard } from '../../match/step.ts';
import { oncePerPage } from '../context.ts';
import type { Cancel } from '../platform/platform.ts';
import { clearMemory } from '../session/makeRoom.ts';

const NAME_AFTER_MS = 200;
const NULL_AFTER_MS = 1000;
/**
 * GETKEY takes R/S and ON as ordinary keys, so they cannot stop its loop. On the real machine a
 * quick second press does, since it falls between two GETKEYs.
 */
const GETKEY_GAP_MS = 500;

export const keypadOf = oncePerPage((page) => {
  const {
    platform: { clock },
    session,
    screen,
  } = page;
  const [heldKeys, setHeldKeys] = createSignal<readonly KeyName[]>([]);
  /** What a held key puts on the display. */
  const [heldText, setHeldText] = createSignal<string | null>(null);
  const isHeld = createSelector(heldKeys, (key: KeyName, held) => held.includes(key));
  let waiting: KeyName | null = null;
  let timers: Cancel[] = [];

  let gapEndsAt = 0;

  function press(...keys: readonly KeyName[]): void {
    const [key] = keys;
    const { calculator } = session.desk();
    // A tab that does not lead sees a program that waits for a key as one that runs.
    const mayBeSwallowed =
      awaitsKey(calculator) || (runsProgram(calculator) && !page.leader.isMine());
    const triesToStop = (key === 'R/S' || key === 'ON') && !screen.showsReplay() && mayBeSwallowed;
    const landsInGap = triesToStop && clock.now() < gapEndsAt;
    gapEndsAt = triesToStop ? clock.now() + GETKEY_GAP_MS : 0;
    if (landsInGap) session.change(stopProgram);
    if (!landsInGap || key === 'ON') screen.press(...keys);
  }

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

  /** A finger always waits for its release, since it may yet turn into a scroll. */
  function down(key: KeyName, { alwaysWaits } = { alwaysWaits: false }): void {
    pressWaiting();
    const { calculator } = session.desk();
    if (key === 'ON' && !calculator.on && heldKeys().includes('BACK')) {
      cancelAll();
      return void clearMemory(page);
    }
    setHeldKeys((keys) => [...keys, key]);
    const isTaken = gameHasKeyboard(session.desk()) || screen.showsReplay();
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
  }

  return {
    heldText,
    isHeld,
    down,
    up: (key: KeyName): void => release(key, pressWaiting),
    /** Lets a key go without its acting. */
    cancel: (key: KeyName): void => release(key, dropWaiting),
    cancelAll,
    /** Presses keys that are not held. A key that waits acts first. */
    tap(keys: readonly KeyName[]): void {
      pressWaiting();
      press(...keys);
    },
  };
});
