/** Where the turn in view stands, for the dice, their buttons and the help line. */
import { areThrown, FACES, UNTHROWN } from '../../game/dice.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { isTimedOut, machineOf, scratchOf } from '../../match/desk.ts';
import { helpLine, progressLine } from '../../text/guide.ts';
import { keysToCancel } from '../../yams/keystrokes.ts';
import { digitKeys, letterOf } from '../../yams/letters.ts';
import type { Page } from '../state/page.ts';
import { diceToThrow, keysToMark, tapsToKeep, toggleDie } from './keeping.ts';

export const asksForPoints = ({ view }: Page): boolean =>
  scratchOf(view.shown()).question?.kind === 'points';

export const throwsByHand = ({ view }: Page): boolean =>
  view.isMyMove() && view.setup().dice === 'real';

/** The last dice of a game stay in R01 to R05 when it is over. */
export function faceAt({ view }: Page, place: number): number {
  if (view.status() !== 'over') return view.position()?.dice[place - 1] ?? UNTHROWN;
  return FACES.find((face) => face === view.shown().calculator.registers[place]) ?? UNTHROWN;
}

export const asksForFaces = (page: Page): boolean =>
  throwsByHand(page) && !areThrown(page.view.position()?.dice ?? []);

export const hasThrowsLeft = (page: Page): boolean =>
  (page.view.position()?.throwsLeft ?? 0) > 0 && !asksForFaces(page);

export const canMark = (page: Page): boolean => page.view.isMyMove() && hasThrowsLeft(page);

export const canThrow = (page: Page): boolean => canMark(page) && diceToThrow(page).length > 0;

export const canStop = (page: Page): boolean =>
  page.view.isMyMove() && (asksForPoints(page) || hasThrowsLeft(page));

export const mustChooseBox = (page: Page): boolean =>
  page.view.isMyMove() && !hasThrowsLeft(page) && !asksForPoints(page) && !asksForFaces(page);

/** Whether a die or a box can be picked. A box can still be after its time has run out. */
export const canPick = ({ view }: Page): boolean =>
  view.isMyMove() || (!view.viewing() && isTimedOut(view.shown()));

function whyDiceAreDead(page: Page): string {
  const { facesWanted, noThrowsLeft } = page.text().refusals;
  return page.actions.whyNoMove() ?? (asksForFaces(page) ? facesWanted : noThrowsLeft)({});
}

export function markDie(page: Page, place: number): void {
  if (!canMark(page)) return page.cues.refuse(whyDiceAreDead(page));
  toggleDie(page, place);
}

/** On a narrow screen, the scorecard comes out once a box is all that is left to choose. */
function pressThenOfferCard(page: Page, ...keys: readonly KeyName[]): void {
  page.actions.press(...keys);
  page.dialogs.setCardIsOut(mustChooseBox(page));
}

export const enterFace = (page: Page, face: number): void =>
  pressThenOfferCard(page, ...digitKeys(face));

export function pressThrow(page: Page): void {
  const marks = tapsToKeep(page) ? keysToMark(page, diceToThrow(page)) : [];
  pressThenOfferCard(page, ...marks, 'ENTER');
}

export function pressStop(page: Page): void {
  if (canStop(page)) pressThenOfferCard(page, 'R/S');
  else page.cues.refuse(whyDiceAreDead(page));
}

/** Backs out of the nearest thing: a replay, a question on the display, or the game. */
export function backOut({ session, view, actions }: Page): void {
  const own = session.current();
  if (view.viewing()) view.setViewing(null);
  else if (view.isMyMove() && scratchOf(own).question)
    actions.press(...keysToCancel(machineOf(own)));
  else void actions.abandonGame();
}

export function headline({ text, copy, view }: Page): string {
  const progress = progressLine(view.shown(), text()) || text().rules.name(view.setup().rules);
  return copy.isPlayed() && !view.viewing() ? text().listing.headline(progress) : progress;
}

function lettersAreCommands({ preferences, view }: Page): boolean {
  const { rules, letters } = view.setup();
  return rules.boxes.some((box) =>
    preferences.keymap().commands.has(letterOf(box, letters).toLowerCase()),
  );
}

export function guidance(page: Page): string {
  const { text, cues, view } = page;
  return (
    cues.remark() ??
    cues.refusal() ??
    view.caption() ??
    helpLine(view.shown(), text(), {
      byArrows: lettersAreCommands(page),
      tapsToKeep: tapsToKeep(page),
    })
  );
}
