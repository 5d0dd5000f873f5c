/** The rows of a scorecard, for the screen and for paper. */
import {
  extraBonus,
  lowerHalf,
  total,
  upperBonus,
  upperHalf,
  upperTotal,
  type Card,
} from '../../game/card.ts';
import { hasBonus, isLower, isUpper, type Box, type Rules } from '../../game/rules.ts';

/** The rows that are worked out from the boxes, by their names in the dictionary's `scorecard`. */
export const SUMS = {
  subtotal: (_: Rules, card: Card): number => upperTotal(card),
  bonus: upperBonus,
  upperTotal: upperHalf,
  extraBonus,
  lowerTotal: lowerHalf,
  total,
};

export type Sum = keyof typeof SUMS;
export type Row = Box | Sum;

export const isSum = (row: Row): row is Sum => typeof row === 'string';

/** The upper and the lower half. The total comes under both. */
export const halvesOf = (rules: Rules): Row[][] => [
  [
    ...rules.boxes.filter(isUpper),
    ...(hasBonus(rules) ? (['subtotal', 'bonus'] as const) : []),
    'upperTotal',
  ],
  [...rules.boxes.filter(isLower), ...(rules.extra ? (['extraBonus'] as const) : []), 'lowerTotal'],
];
