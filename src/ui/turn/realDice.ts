/** Entering real dice by touch, and changing one that is wrong. */
import type { KeyName } from '../../hp41/keys.ts';
import { machineOf, scratchOf } from '../../match/desk.ts';
import { keysToErase } from '../../yams/entering.ts';
import { keysToCancel } from '../../yams/keystrokes.ts';
import { digitKeys } from '../../yams/letters.ts';
import type { Page } from '../context.ts';
import { tapsToKeep } from './tapToKeep.ts';
import {
  asksForFaces,
  canThrow,
  faceAt,
  hasThrowsLeft,
  markDie,
  pressThenOfferCard,
  throwsByHand,
} from './turn.ts';

/** Whether the pad stands under the dice. It does so all game long, so that nothing moves. */
export const showsFacePad = ({ screen }: Page): boolean =>
  screen.status() === 'running' && screen.setup().dice === 'real';

/** Once a player has said that throws are left, a tap picks a die as it does with any dice. */
export const canChangeDice = (page: Page): boolean => throwsByHand(page) && !hasThrowsLeft(page);

function press(page: Page, keys: readonly KeyName[]): void {
  pressThenOfferCard(page, ...keysToCancel(machineOf(page.screen.board())), ...keys);
}

export function tapDie(page: Page, dieNumber: number): void {
  if (!canChangeDice(page)) markDie(page, dieNumber);
  else if (faceAt(page, dieNumber)) press(page, keysToErase(dieNumber));
}

/** The die that is marked, if only one is. A face then changes it, as after any tap on a die. */
function onlyMarkedDie(page: Page): number | undefined {
  const { marks } = scratchOf(page.screen.board());
  return throwsByHand(page) && !tapsToKeep(page) && marks.length === 1 ? marks[0] : undefined;
}

export const takesFace = (page: Page): boolean =>
  asksForFaces(page) || onlyMarkedDie(page) !== undefined;

export function enterFace(page: Page, face: number): void {
  const { text, cues, screen } = page;
  const marked = onlyMarkedDie(page);
  if (takesFace(page)) press(page, [...(marked ? keysToErase(marked) : []), ...digitKeys(face)]);
  else cues.refuse(screen.whyNoMove() ?? text().play[canThrow(page) ? 'throwFirst' : 'allEntered']);
}
