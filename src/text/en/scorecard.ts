import type { Voided } from '../../game/card.ts';
import { boxName } from './rules.ts';

export const scorecard = {
  label: 'Scorecard',
  allScores: 'All scores',
  wouldScore: (points: number, voided: Voided | null) =>
    `would score ${points}${voided ? `, and void the ${voided.points} in ${boxName(voided.box)}` : ''}`,
  lastTaken: 'last taken: ',
  subtotal: 'Subtotal',
  upperTotal: 'Upper total',
  lowerTotal: 'Lower total',
  bonus: 'Bonus',
  bonusTerms: (points: number, from: number) => `${points} at ${from}`,
  bonusProgress: 'Progress to the bonus',
  extraBonus: 'Extra bonus',
  total: 'Total',
};
