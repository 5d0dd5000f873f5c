export const scorecard = {
  label: 'Scorecard',
  allScores: 'All scores',
  wouldScore: (points: number, voids: number) =>
    `would score ${points}${voids > 0 ? `, and void the ${voids} in Minus` : ''}`,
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
