/** What the keys do in USER mode, to be written on them as on an overlay of the real keyboard. */
import { createMemo, type Accessor } from 'solid-js';
import { runsProgram } from '../../hp41/calculator.ts';
import { userFunctions } from '../../hp41/keyboard/meaning.ts';
import type { Assignments } from '../../hp41/state.ts';
import { inProgress, type Board } from '../../match/desk.ts';
import { isInYamsCopy } from '../../match/yamsCopy.ts';
import { gameHasKeyboard } from '../../match/step.ts';
import type { Page } from '../context.ts';
import { placeOf } from '../shell/place.ts';

const NO_OVERLAY: Assignments = {};

/** Compares two overlays, so that the keys are redrawn only when theirs has changed. */
const areAlike = (a: Assignments, b: Assignments): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** The copy of YAMS has no game on the board until it has set its registers up. */
const yamsHasKeys = (board: Board): boolean =>
  gameHasKeyboard(board) || (runsProgram(board.calculator) && isInYamsCopy(board.calculator));

/** By key code, which is negative for a shifted key. */
export function createOverlay(page: Page): Accessor<Assignments> {
  const place = placeOf(page);

  function present(last: Assignments): Assignments {
    const board = page.screen.board();
    // Yams uses the USER flag to show that Sixes is open. While a game is paused, only the
    // workbench treats that as USER mode.
    if (yamsHasKeys(board) || (inProgress(board) && place.current() === 'play')) return NO_OVERLAY;
    // The keys would flicker as a run passes through programs with other local labels.
    return runsProgram(board.calculator) ? last : userFunctions(board.calculator);
  }

  const overlay = createMemo(present, NO_OVERLAY, { equals: areAlike });
  return overlay;
}
