/** A computer seat presses one calculator key at a time, as a person would. */
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import {
  cardsOf,
  isComputersTurn,
  machineOf,
  positionOf,
  scratchOf,
  type Desk,
} from '../../match/desk.ts';
import { seatOf } from '../../match/game.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import { coachesOf, createAnswer } from '../coach/coaches.ts';
import type { Page } from '../context.ts';
import type { Wording } from '../shell/notices.ts';

const TO_SEE_THE_DICE_MS = 1100;
const BETWEEN_KEYS_MS = 350;
const BEFORE_TRYING_AGAIN_MS = 5000;

/** The key that the computer presses next, after a pause in which people can follow it. */
async function nextKey(page: Page, desk: Desk): Promise<KeyName | undefined> {
  const { platform, preferences } = page;
  const { game } = desk;
  const { marks, question } = scratchOf(desk);
  const position = positionOf(desk);
  const level = game && seatOf(game)?.level;
  if (!level || !position) return undefined;
  const rivals = cardsOf(desk).toSpliced(game.seat, 1);
  const pause = marks.length > 0 || question ? BETWEEN_KEYS_MS : TO_SEE_THE_DICE_MS;
  const [move] = await Promise.all([
    coachesOf(page)
      .playerFor(game.setup.rules, level)
      .then((coach) => coach.chooseMove(level, position, rivals)),
    new Promise<void>((resolve) => platform.clock.after(preferences.paced(pause), resolve)),
  ]);
  return keysForMove(machineOf(desk), game.setup, move)[0];
}

export function runComputerSeats(page: Page): void {
  const { platform, notices, session, screen } = page;
  const [tries, setTries] = createSignal(1);
  const tryAgain = (): number => setTries((before) => before + 1);
  const isItsTurn = createMemo(() => isComputersTurn(session.desk()));
  const answer = createAnswer(
    () => (isItsTurn() && screen.runsClocks() ? { desk: session.desk(), tries: tries() } : null),
    ({ desk }) => nextKey(page, desk),
  );

  createEffect(on(answer.value, (key) => key && session.send([key])));

  createEffect(() => {
    const cause = answer.failure();
    if (cause) onCleanup(platform.clock.after(BEFORE_TRYING_AGAIN_MS, tryAgain));
  });
  // The notice stands through all the tries that fail, and goes with the first that does not.
  createEffect(() => {
    const cause = isItsTurn() ? answer.lastFailure() : undefined;
    const words: Wording = (text) => text.notices.computerCannotPlay(cause?.(text) ?? '');
    notices.showWhile(cause !== undefined, 'computer', words, {
      label: (text) => text.notices.tryAgain,
      run: tryAgain,
    });
  });
}
