import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { tickInterval } from '../../hp41/press.ts';
import { throwsLeft } from '../../yams/registers.ts';
import { isComputersTurn } from '../../match/table.ts';
import { setRefusal } from '../state/cues.ts';
import { send, table } from '../state/session.ts';
import { settings } from '../state/settings.ts';
import { unattended, viewing } from '../state/view.ts';

const TO_PICK_DICE_MS = 41_000;
const TO_PICK_BOX_MS = 10_000;
const BEAT_MS = 100;

/** Calls `action` every `ms` for as long as that is a number and the player's own table is in view. */
function every(ms: () => number | null, action: () => void): void {
  const interval = createMemo(() => (unattended() || viewing() ? null : ms()));
  createEffect(() => {
    const wait = interval();
    if (wait === null) return;
    const timer = setInterval(action, wait);
    onCleanup(() => clearInterval(timer));
  });
}

/** Drives a CATALOG listing and CLOCK. */
export function runCalculatorClock(): void {
  every(
    () => tickInterval(table().calculator),
    () => send(['TICK']),
  );
}

const [msLeft, setMsLeft] = createSignal<number | null>(null);

export function secondsLeft(): number | null {
  const ms = msLeft();
  return ms === null ? null : Math.ceil(ms / 1000);
}

const isThrowing = (): boolean => throwsLeft(table().calculator) > 0;

function beat(): void {
  if (setMsLeft((ms) => (ms ?? 0) - BEAT_MS) > 0) return;
  const throwing = isThrowing();
  send(['TIMEOUT']);
  setRefusal(`Time is up. ${throwing ? 'The dice stand: choose a box.' : 'R/S resumes the game.'}`);
}

export function runGameTimers(): void {
  // The log grows with every throw, stop and box, which is just when the original starts a timer.
  const timedLog = createMemo(() => {
    const timed = settings().timers && table().calculator.running && !isComputersTurn(table());
    return timed ? table().game?.log : undefined;
  });
  createEffect(
    on(timedLog, (log) =>
      setMsLeft(log ? (isThrowing() ? TO_PICK_DICE_MS : TO_PICK_BOX_MS) : null),
    ),
  );
  // Ten seconds were meant for one key, not for typing a name or points.
  every(() => (timedLog() && !table().run.question ? BEAT_MS : null), beat);
}
