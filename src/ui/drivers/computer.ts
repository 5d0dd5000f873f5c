/** A computer seat presses one calculator key at a time, as a person would. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { keysForMove } from '../../yams/keystrokes.ts';
import { positionOf, seatOf, type Table } from '../../match/table.ts';
import { coachFor, dismissCoach } from '../coach/current.ts';
import { notify } from '../state/notices.ts';
import { send, table } from '../state/session.ts';
import { paced } from '../state/settings.ts';
import { setup, unattended, viewing } from '../state/view.ts';

const TO_SEE_THE_DICE_MS = 1100;
const BETWEEN_KEYS_MS = 350;

async function pressNextKey(current: Table, stillWanted: () => boolean): Promise<void> {
  const { game, run } = current;
  const position = positionOf(current);
  const level = game && seatOf(game)?.level;
  if (!level || !position) return;
  const pause = paced(run.marks.length > 0 || run.question ? BETWEEN_KEYS_MS : TO_SEE_THE_DICE_MS);
  const [move] = await Promise.all([
    coachFor(game.setup.rules).then((coach) => coach.chooseMove(level, position)),
    new Promise((resolve) => setTimeout(resolve, pause)),
  ]);
  if (stillWanted()) send(keysForMove(current, game.setup, move).slice(0, 1));
}

export function runComputerSeats(): void {
  const rules = createMemo(() => setup().rules);
  createEffect(on(rules, dismissCoach, { defer: true }));

  createEffect(() => {
    if (!table().calculator.running || unattended() || viewing()) return;
    let wanted = true;
    onCleanup(() => (wanted = false));
    pressNextKey(table(), () => wanted).catch((error: Error) => {
      if (wanted) notify(`The computer cannot play: ${error.message}`);
    });
  });
}
