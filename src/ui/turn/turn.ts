/** Where the turn in view stands, for the dice, their buttons and the help line. */
import { areThrown, FACES, UNTHROWN } from '../../game/dice.ts';
import type { Box, BoxId } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { opensOnKnownDice } from '../../match/deal.ts';
import { isTimedOut, machineOf, scratchOf } from '../../match/desk.ts';
import { helpLine, progressLine } from '../../text/guide.ts';
import { whyClosed } from '../../yams/choosing.ts';
import { keysToCancel, keysToChoose } from '../../yams/keystrokes.ts';
import { letterOf } from '../../yams/letters.ts';
import { boxAskedFor } from '../../yams/machine.ts';
import { hintOf } from '../coach/hint.ts';
import type { Page } from '../context.ts';
import { describeNextGame } from '../games/kinds.ts';
import { inputStyleOf } from '../shell/inputStyle.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { diceToThrow, keysToMark, tapsToKeep, toggleDie } from './tapToKeep.ts';

/** The box that has been chosen, while the player is asked what it scores. */
export const boxAsked = ({ screen }: Page): BoxId | undefined =>
  screen.isMyMove() ? boxAskedFor(scratchOf(screen.board())) : undefined;

export const throwsByHand = ({ screen }: Page): boolean =>
  screen.isMyMove() && screen.setup().dice === 'real';

/** The last dice of a game stay in R01 to R05 when it is over. */
export function faceAt({ screen }: Page, dieNumber: number): number {
  if (screen.status() !== 'over') return screen.position()?.dice[dieNumber - 1] ?? UNTHROWN;
  return FACES.find((face) => face === screen.board().calculator.registers[dieNumber]) ?? UNTHROWN;
}

export const asksForFaces = (page: Page): boolean =>
  throwsByHand(page) && !areThrown(page.screen.position()?.dice ?? []);

export const hasThrowsLeft = (page: Page): boolean =>
  (page.screen.position()?.throwsLeft ?? 0) > 0 && !asksForFaces(page);

export const canMark = (page: Page): boolean => page.screen.isMyMove() && hasThrowsLeft(page);

export const canThrow = (page: Page): boolean => canMark(page) && diceToThrow(page).length > 0;

export const mustChooseBox = (page: Page): boolean =>
  page.screen.isMyMove() && !hasThrowsLeft(page) && !boxAsked(page) && !asksForFaces(page);

/** Whether a die or a box can be picked. A box can still be after its time has run out. */
export const canPick = ({ screen }: Page): boolean => screen.whyNoMove() === null;

function whyDiceAreDisabled(page: Page): string {
  const { facesOrBoxWanted, noThrowsLeft } = page.text().refusals;
  return page.screen.whyNoMove() ?? (asksForFaces(page) ? facesOrBoxWanted : noThrowsLeft)({});
}

export function markDie(page: Page, dieNumber: number): void {
  if (!canMark(page)) return page.cues.refuse(whyDiceAreDisabled(page));
  toggleDie(page, dieNumber);
}

/** On a narrow screen, the scorecard comes out once a box is all that is left to choose. */
export function pressThenOfferCard(page: Page, ...keys: readonly KeyName[]): void {
  page.screen.press(...keys);
  if (mustChooseBox(page)) phoneViewOf(page).bringOutCard();
}

export function pressThrow(page: Page): void {
  const marks = tapsToKeep(page) ? keysToMark(page, diceToThrow(page)) : [];
  pressThenOfferCard(page, ...marks, 'ENTER');
}

export function pressStop(page: Page): void {
  if (canMark(page)) pressThenOfferCard(page, 'R/S');
  else page.cues.refuse(whyDiceAreDisabled(page));
}

/** After the time for a box has run out, this resumes the game first. */
export function chooseBox(page: Page, box: Box): void {
  const { text, dialogs, cues, screen } = page;
  if (dialogs.anyIsOpen()) return;
  const [board, position, reason] = [screen.board(), screen.position(), screen.whyNoMove()];
  if (reason || !position) return cues.refuse(reason ?? text().play.resumeFirst);
  // A closed box is refused here. Its keys would be refused too, but only after their R/S had ended
  // the throws.
  const refusal = whyClosed(screen.setup().rules, position, box);
  if (refusal)
    return cues.play([{ desk: page.session.desk(), facts: [{ kind: 'refused', refusal }] }]);

  phoneViewOf(page).putAway();
  const resume: KeyName[] = isTimedOut(board) ? ['R/S'] : [];
  const { press, pressForBox = press } = screen.shown();
  pressForBox([...resume, ...keysToChoose(machineOf(board), screen.setup(), box)]);
}

export const cancelQuestion = ({ screen }: Page): void =>
  screen.press(...keysToCancel(machineOf(screen.board())));

/** Backs out of the nearest thing: a replay, a question on the display, or the game. */
export function backOut(page: Page): void {
  const { session, screen } = page;
  if (screen.showsReplay()) screen.showOwn();
  else if (screen.isMyMove() && scratchOf(session.desk()).question) cancelQuestion(page);
  else void session.abandonGame();
}

export function headline({ text, screen }: Page): string {
  const progress = progressLine(screen.board(), text()) || describeNextGame(screen.setup(), text());
  return screen.shown().headline?.(progress) ?? progress;
}

function lettersAreCommands({ preferences, screen }: Page): boolean {
  const { rules, letters } = screen.setup();
  return rules.boxes.some((box) =>
    preferences.keymap().commands.has(letterOf(box, letters).toLowerCase()),
  );
}

export const offersNewDice = ({ screen }: Page): boolean =>
  screen.showsOwnGame() && opensOnKnownDice(screen.board());

function whatToPress(page: Page): string {
  const { text, screen } = page;
  const style = {
    showsResult: screen.showsOwnGame(),
    byArrows: lettersAreCommands(page),
    byTouch: inputStyleOf(page).isTouch(),
    tapsToKeep: tapsToKeep(page),
  };
  const line = helpLine(screen.board(), text(), style);
  return offersNewDice(page) ? `${text().play.knownDice} ${line}` : line;
}

export function guidance(page: Page): string {
  const { cues, screen } = page;
  // The hint's caption only names keys, so a player by touch gets none.
  const advised = inputStyleOf(page).isTouch() ? null : hintOf(page).advised();
  return (
    cues.remark() ??
    cues.refusal() ??
    screen.shown().caption?.() ??
    advised?.caption ??
    whatToPress(page)
  );
}
