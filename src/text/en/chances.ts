/** The live chance beside the card, and the way that every chance is written. */

/** Only what is certain reads 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

/** To a tenth, for moves that lie close together. */
export function closePercent(chance: number): string {
  if (chance === 0 || chance === 1) return percent(chance);
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

export const chances = {
  percent,
  closePercent,
  ofWinning: 'Chance of winning',
  ofBest: 'Chance of a personal best',
  above: (best: number) => `Above ${best}`,
  noBest: 'This appears once you have a personal best to beat, or an opponent.',
  cannotBeBest: 'This game does not count as a personal best.',
  working: 'Working it out…',
  failed: (cause: string) => `No chance to show: ${cause}`,
};
