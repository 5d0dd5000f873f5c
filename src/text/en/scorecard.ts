export const scorecard = {
  label: 'Scorecard',
  button: 'Scorecard',
  allScores: 'All scores',
  wouldScore: (points: number, voids: number) =>
    `would score ${points}${voids > 0 ? `, and void the ${voids} in Minus` : ''}`,
  lastTaken: 'last taken: ',
  bonus: 'Bonus',
  bonusTerms: (points: number, from: number) => `${points} at ${from}`,
  bonusProgress: 'Progress to the bonus',
  extraBonus: 'Extra bonus',
  total: 'Total',
};
