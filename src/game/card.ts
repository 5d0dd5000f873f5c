import { DICE_COUNT, hasAlike, sum, type Dice } from './dice.ts';
import {
  boxById,
  isLower,
  UPPER_BOXES,
  type Box,
  type BoxId,
  type Placement,
  type Rules,
} from './rules.ts';

export interface Card {
  /** An open box is absent, and a miss is 0. */
  readonly scores: Readonly<Partial<Record<BoxId, number>>>;
  /** How many times the rules' extra bonus was earned. */
  readonly extras: number;
}

export const EMPTY_CARD: Card = { scores: {}, extras: 0 };

export const openBoxes = (rules: Rules, card: Card): Box[] =>
  rules.boxes.filter((box) => card.scores[box.id] === undefined);

/** The boxes that these dice may go in, and what each would hold. */
export function placements(rules: Rules, card: Card, dice: Dice): readonly Placement[] {
  const open = openBoxes(rules, card);
  const forced = hasAlike(dice, DICE_COUNT) ? rules.joker?.(dice, open) : null;
  return (
    forced ?? open.map((box) => ({ box, points: pointsLeftIn(rules, card, box, box.score(dice)) }))
  );
}

/** What these dice would leave in one box, if they may go there. */
export const placementIn = (
  rules: Rules,
  card: Card,
  dice: Dice,
  id: BoxId,
): Placement | undefined => placements(rules, card, dice).find(({ box }) => box.id === id);

/** What a box really pays on this card: Minus pays nothing unless it is below a filled Plus. */
export function pointsLeftIn({ pair }: Rules, card: Card, box: Box, points: number): number {
  const ceiling = box.id === pair?.low ? card.scores[pair.high] : undefined;
  return ceiling !== undefined && points >= ceiling ? 0 : points;
}

/** The points that Minus loses if this placement fills Plus with no more than Minus holds. */
export function voidedBy({ pair }: Rules, card: Card, { box, points }: Placement): number {
  const low = box.id === pair?.high ? (card.scores[pair.low] ?? 0) : 0;
  return low >= points ? low : 0;
}

/** The extra bonus that these dice earn, whichever box they go in. */
export const extraEarnedBy = ({ extra }: Rules, card: Card, dice: Dice): number =>
  extra && hasAlike(dice, DICE_COUNT) && (card.scores[extra.box] ?? 0) > 0 ? extra.points : 0;

export function fill(rules: Rules, card: Card, dice: Dice, placement: Placement): Card {
  const { pair } = rules;
  const scores = { ...card.scores, [placement.box.id]: placement.points };
  if (pair && voidedBy(rules, card, placement) > 0) scores[pair.low] = 0;
  return { scores, extras: card.extras + (extraEarnedBy(rules, card, dice) > 0 ? 1 : 0) };
}

const pointsIn = (boxes: readonly Box[], card: Card): number =>
  sum(boxes.map((box) => card.scores[box.id] ?? 0));

export const upperTotal = (card: Card): number => pointsIn(UPPER_BOXES, card);

export function upperBonus({ bonus }: Rules, card: Card): number {
  const over = upperTotal(card) - bonus.from;
  return over >= 0 ? bonus.points + over * (bonus.perPointOver ?? 0) : 0;
}

export const extraBonus = ({ extra }: Rules, card: Card): number =>
  card.extras * (extra?.points ?? 0);

export const upperHalf = (rules: Rules, card: Card): number =>
  upperTotal(card) + upperBonus(rules, card);

export const lowerHalf = (rules: Rules, card: Card): number =>
  pointsIn(rules.boxes.filter(isLower), card) + extraBonus(rules, card);

export const total = (rules: Rules, card: Card): number =>
  upperHalf(rules, card) + lowerHalf(rules, card);

/** Points that Minus has lost. The box comes with them, since house rules may rename it. */
export interface Voided {
  readonly points: number;
  readonly box: Box;
}

export const voidedIn = (rules: Rules, points: number): Voided | null =>
  rules.pair && points > 0 ? { points, box: boxById(rules, rules.pair.low) } : null;
