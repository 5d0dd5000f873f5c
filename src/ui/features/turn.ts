/** Where the turn in view stands, for the dice, their buttons and the help line. */
import type { KeyName } from '../../hp41/keys.ts';
import { machineOf, scratchOf } from '../../match/desk.ts';
import { helpLine, progressLine } from '../../text/guide.ts';
import { keysToCancel } from '../../yams/keystrokes.ts';
import { digitKeys } from '../../yams/letters.ts';
import type { Page } from '../state/page.ts';

export const asksForPoints = ({ view }: Page): boolean =>
  scratchOf(view.shown()).question?.kind === 'points';

export const hasThrowsLeft = ({ view }: Page): boolean => (view.position()?.throwsLeft ?? 0) > 0;

export const canMark = (page: Page): boolean => page.view.isMyMove() && hasThrowsLeft(page);

export const canThrow = ({ view }: Page): boolean =>
  view.isMyMove() && scratchOf(view.shown()).marks.length > 0;

export const canStop = (page: Page): boolean =>
  page.view.isMyMove() && (asksForPoints(page) || hasThrowsLeft(page));

export const mustChooseBox = (page: Page): boolean =>
  page.view.isMyMove() && page.view.position()?.throwsLeft === 0 && !asksForPoints(page);

export function markDie(page: Page, place: number): void {
  if (canMark(page)) page.actions.press(...digitKeys(place));
}

/** On a narrow screen, the scorecard comes out once a box is all that is left to choose. */
function pressThenOfferCard(page: Page, key: KeyName): void {
  page.actions.press(key);
  page.dialogs.setCardIsOut(mustChooseBox(page));
}

export const throwDice = (page: Page): void => pressThenOfferCard(page, 'ENTER');

export function stopThrowing(page: Page): void {
  if (canStop(page)) pressThenOfferCard(page, 'R/S');
}

/** Backs out of the nearest thing: a replay, a question on the display, or the game. */
export function backOut({ session, view, actions }: Page): void {
  const own = session.current();
  if (view.viewing()) view.setViewing(null);
  else if (view.isMyMove() && scratchOf(own).question)
    actions.press(...keysToCancel(machineOf(own)));
  else void actions.abandonGame();
}

export const headline = ({ text, view }: Page): string =>
  progressLine(view.shown(), text()) || text().rules.name(view.setup().rules);

export function guidance({ text, preferences, cues, view }: Page): string {
  const lettersAreCommands = preferences.keymap().commands.size > 0;
  return (
    cues.remark() ??
    cues.refusal() ??
    view.caption() ??
    helpLine(view.shown(), text(), lettersAreCommands)
  );
}
