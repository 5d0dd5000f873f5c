/** A computer seat presses one calculator key at a time, as a person would. */
import { createEffect, createSignal, onCleanup } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { cardsOf, isRunning, machineOf, positionOf, scratchOf } from '../../match/desk.ts';
import type { Desk } from '../../match/desk.ts';
import { seatOf } from '../../match/game.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import type { Wording } from '../state/notices.ts';
import type { Page } from '../state/page.ts';

const TO_SEE_THE_DICE_MS = 1100;
const BETWEEN_KEYS_MS = 350;
const BEFORE_TRYING_AGAIN_MS = 5000;

/** After a pause. None if it is a person's turn. */
async function nextKey({ ports, preferences, solver }: Page, now: Desk): Promise<KeyName | null> {
  const { game } = now;
  const { marks, question } = scratchOf(now);
  const position = positionOf(now);
  const level = game && seatOf(game)?.level;
  if (!level || !position) return null;
  const rivals = cardsOf(now).toSpliced(game.seat, 1);
  const pause = marks.length > 0 || question ? BETWEEN_KEYS_MS : TO_SEE_THE_DICE_MS;
  const [move] = await Promise.all([
    solver.coachFor(game.setup.rules).then((coach) => coach.chooseMove(level, position, rivals)),
    new Promise<void>((resolve) => ports.clock.after(preferences.paced(pause), resolve)),
  ]);
  return keysForMove(machineOf(now), game.setup, move)[0] ?? null;
}

export function runComputerSeats(page: Page): void {
  const { ports, notices, session, view } = page;
  const [retried, retry] = createSignal(undefined, { equals: false });
  let complaint: Wording | null = null;

  /** Once, however many tries fail. */
  function complain(error: unknown): void {
    if (complaint) return;
    complaint = (text) => text.notices.computerCannotPlay(page.explain(error, text));
    notices.notify(complaint, { label: (text) => text.notices.tryAgain, run: () => retry() });
  }

  function play(key: KeyName | null): void {
    if (complaint) notices.dismiss(complaint);
    complaint = null;
    if (key) session.send([key]);
  }

  createEffect(() => {
    retried();
    if (!isRunning(session.current()) || !view.drives()) return;
    let wanted = true;
    onCleanup(() => (wanted = false));
    nextKey(page, session.current())
      .then((key) => wanted && play(key))
      .catch((error) => {
        if (!wanted) return;
        complain(error);
        ports.clock.after(BEFORE_TRYING_AGAIN_MS, () => wanted && retry());
      });
  });
}
