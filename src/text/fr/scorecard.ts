import type { Dictionary } from '../english.ts';

export const scorecard: Dictionary['scorecard'] = {
  label: 'Feuille de marque',
  allScores: 'Tous les scores',
  wouldScore: (points, voids) =>
    `rapporterait ${points}${voids > 0 ? `, et annulerait les ${voids} du Moins` : ''}`,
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
