/** Points that a player states: under honour scoring, or for real dice without their faces. */
import { memoize } from '../memoize.ts';
import { extraEarnedBy, placementIn, type Card } from './card.ts';
import { DICE_COUNT, hasAlike, THROWS, type Dice } from './dice.ts';
import type { Box, Rules } from './rules.ts';

/** What a player states about real dice whose faces were not entered. */
export interface Claim {
  /** For Minus, this may be a sum that is not below Plus, and so scores nothing. */
  readonly points: number;
  /** Asked for only when the points do not tell whether the extra bonus is earned. */
  readonly isFiveAlike?: boolean;
}

const inRisingOrder = (points: readonly number[]): number[] =>
  [...new Set(points)].sort((a, b) => a - b);

/** One throw for each score in this box, and each five alike. Others fill a card the same way. */
const sampleThrows = memoize((box: Box): Dice[] => {
  const kindOf = (dice: Dice): number | Dice =>
    hasAlike(dice, DICE_COUNT) ? dice : box.score(dice);
  return [...new Map(THROWS.map((dice) => [kindOf(dice), dice])).values()];
});

const isLow = ({ pair }: Rules, box: Box): boolean => box.id === pair?.low;

/** Every score that the box can hold on some card. Honour scoring accepts any of them. */
export const possiblePoints = (rules: Rules, box: Box): number[] =>
  inRisingOrder([
    ...sampleThrows(box).map((dice) => box.score(dice)),
    ...(isLow(rules, box) ? [0] : []),
  ]);

/** Every score that some throw would put in this open box of this card. */
export const payablePoints = (rules: Rules, card: Card, box: Box): number[] =>
  inRisingOrder(
    sampleThrows(box).flatMap((dice) => placementIn(rules, card, dice, box.id)?.points ?? []),
  );

/** The payable points, and for Minus also the sums that are too high to score there. */
export const claimablePoints = (rules: Rules, card: Card, box: Box): number[] =>
  inRisingOrder([
    ...payablePoints(rules, card, box),
    ...(isLow(rules, box) ? sampleThrows(box).map((dice) => box.score(dice)) : []),
  ]);

/** The sample throws that fit a claim. All of them put the same points in the box. */
export function throwsBehind(rules: Rules, card: Card, box: Box, claim: Claim): Dice[] {
  const { points, isFiveAlike } = claim;
  return sampleThrows(box).filter((dice) => {
    if (isFiveAlike !== undefined && isFiveAlike !== hasAlike(dice, DICE_COUNT)) return false;
    const left = placementIn(rules, card, dice, box.id)?.points;
    return left === points || (isLow(rules, box) && box.score(dice) === points);
  });
}

/** Whether some of the throws behind these points earn the extra bonus, and others do not. */
export function leavesExtraInDoubt(rules: Rules, card: Card, box: Box, points: number): boolean {
  if (!rules.extra) return false;
  const throws = throwsBehind(rules, card, box, { points });
  return new Set(throws.map((dice) => extraEarnedBy(rules, card, dice))).size > 1;
}
