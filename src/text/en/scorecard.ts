export const scorecard = {
  label: 'Scorecard',
  allScores: 'All scores',
  wouldScore: (points: number) => `would score ${points}`,
  bonus: 'Bonus',
  bonusTerms: (points: number, from: number) => `${points} at ${from}`,
  bonusProgress: 'Progress to the bonus',
  extraBonus: 'Extra bonus',
  total: 'Total',
};
