import type { Dictionary } from '../english.ts';
import { boxName } from './rules.ts';

export const scorecard: Dictionary['scorecard'] = {
  label: 'Feuille de marque',
  allScores: 'Tous les scores',
  wouldScore: (points, voided) =>
    `rapporterait ${points}${voided ? `, et annulerait les ${voided.points} de la case ${boxName(voided.box)}` : ''}`,
  lastTaken: 'dernière case remplie : ',
  subtotal: 'Sous-total',
  upperTotal: 'Total du haut',
  lowerTotal: 'Total du bas',
  bonus: 'Prime',
  bonusTerms: (points, from) => `${points} dès ${from}`,
  bonusProgress: 'Progression vers la prime',
  extraBonus: 'Prime en plus',
  total: 'Total',
};
