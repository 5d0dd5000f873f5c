import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { tickInterval } from '../../hp41/press.ts';
import { isComputersTurn } from '../../match/table.ts';
import { throwsLeft } from '../../yams/registers.ts';
import type { Page } from '../state/page.ts';

const TO_PICK_DICE_MS = 41_000;
const TO_PICK_BOX_MS = 10_000;
const BEAT_MS = 100;

/** Calls `action` every `ms` for as long as that is a number and the player's own game is in view. */
function createBeat({ ports, view }: Page, ms: () => number | null, action: () => void): void {
  const interval = createMemo(() => (view.unattended() || view.viewing() ? null : ms()));
  createEffect(() => {
    const wait = interval();
    if (wait !== null) onCleanup(ports.clock.every(wait, action));
  });
}

/** Drives a CATALOG listing and CLOCK. */
export function runCalculatorClock(page: Page): void {
  const { current, send } = page.session;
  createBeat(
    page,
    () => tickInterval(current().calculator),
    () => send(['TICK']),
  );
}

export function runGameTimers(page: Page): void {
  const { text, preferences, cues, view } = page;
  const { current, send } = page.session;
  const isThrowing = (): boolean => throwsLeft(current().calculator) > 0;
  let msLeft = 0;

  function setMsLeft(ms: number | null): void {
    msLeft = ms ?? 0;
    view.setSecondsLeft(ms === null ? null : Math.ceil(ms / 1000));
  }

  function beat(): void {
    setMsLeft(msLeft - BEAT_MS);
    if (msLeft > 0) return;
    const words = isThrowing() ? text().play.timeUpForDice : text().play.timeUpForBox;
    send(['TIMEOUT']);
    cues.refuse(words);
  }

  // The log grows with every throw, stop and box, which is just when the original starts a timer.
  const timedLog = createMemo(() => {
    const { calculator, game } = current();
    const timed =
      preferences.settings().timers && calculator.running && !isComputersTurn(current());
    return timed ? game?.log : undefined;
  });
  const allowance = (): number => (isThrowing() ? TO_PICK_DICE_MS : TO_PICK_BOX_MS);
  createEffect(on(timedLog, (log) => setMsLeft(log ? allowance() : null)));
  // Ten seconds were meant for one key, not for typing a name or points.
  createBeat(page, () => (timedLog() && !current().run.question ? BEAT_MS : null), beat);
}
