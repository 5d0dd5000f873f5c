/**
 * Which dice the next throw takes. On the calculator, those are the marked ones. With "tap to keep"
 * the page shows every die that is not kept as one to throw, and sends their marks when it must.
 */
import { areThrown, DIE_NUMBERS } from '../../game/dice.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { machineOf, scratchOf } from '../../match/desk.ts';
import { keepAll } from '../../match/manage.ts';
import { keysForMarks } from '../../yams/keystrokes.ts';
import type { Page } from '../context.ts';
import { inputStyleOf } from '../shell/inputStyle.ts';

/** The copy of YAMS does not tell which dice were kept, so there a tap always means a throw. */
export function tapsToKeep(page: Page): boolean {
  const { screen } = page;
  const position = screen.isMyMove() && screen.showsOwnGame() ? screen.position() : null;
  const canPick = position !== null && position.throwsLeft > 0 && areThrown(position.dice);
  return canPick && inputStyleOf(page).tapMeaning() === 'keep';
}

export function diceToThrow(page: Page): readonly number[] {
  const desk = page.screen.board();
  const { marks, kept } = scratchOf(desk);
  if (marks.length > 0 || !tapsToKeep(page)) return marks;
  return DIE_NUMBERS.filter((dieNumber) => !kept.includes(dieNumber));
}

export const keysToMark = ({ screen }: Page, wanted: readonly number[]): KeyName[] =>
  keysForMarks(machineOf(screen.board()), wanted);

export function toggleDie(page: Page, dieNumber: number): void {
  const before = diceToThrow(page);
  const wanted = DIE_NUMBERS.filter((at) => before.includes(at) !== (at === dieNumber));
  page.screen.press(...keysToMark(page, wanted));
  // No marks can mean "all kept" or "none picked yet", so the game is told which.
  if (tapsToKeep(page) && wanted.length === 0) page.session.change(keepAll);
}
