import { closePercent } from './chances.ts';

/** Two moves that two aims disagree on, in words, and what the bold one trades. */
export interface Parting {
  readonly bold: string;
  readonly boldChance: number;
  readonly steady: string;
  readonly steadyChance: number;
  /** The points that the bold move gives up, on average. */
  readonly points: number;
}

function trade({ bold, boldChance, steady, steadyChance, points }: Parting): string {
  const [better, worse] = [closePercent(boldChance), closePercent(steadyChance)];
  return (
    `${bold}: the chance is ${better}. For points, ${steady}: ` +
    `that averages ${points.toFixed(points < 1 ? 2 : 1)} more, ` +
    `but the chance is ${worse === better ? 'a little smaller' : worse}.`
  );
}

export const hint = {
  title: 'Best moves',
  aim: 'Aim for',
  aims: { mean: 'Points', win: 'The win', best: 'My best' },
  expected: (total: number) => `expected total ${total.toFixed(1)}`,
  chanceOfWinning: 'chance of winning',
  chanceOfPassing: (best: number) => `chance of passing ${best}`,
  best: 'best',
  cost: (points: number) => `−${points.toFixed(2)}`,
  partsToWin: (parting: Parting) => `To win, ${trade(parting)}`,
  partsToPass: (best: number, parting: Parting) => `To pass your ${best}, ${trade(parting)}`,
  outOfReach: 'That is out of reach now, so these moves go for points.',
  safe: 'That is safe now, so these moves go for points.',
  caption: (move: string, keys: string) => `Hint: ${move}. Press ${keys}`,
  working: 'Working out perfect play. You can play on meanwhile.',
  notYourTurn: 'Hints wait for your turn.',
  failed: (cause: string) => `No hint: ${cause}`,
};
