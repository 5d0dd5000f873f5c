import { percent } from './chances.ts';

export const review = {
  title: 'Review',
  player: 'Player',
  impossible:
    'This card cannot be reviewed: its registers were edited, or its points are not the dice’s.',
  failed: (cause: string) => `No review: ${cause}`,
  working: 'Working out perfect play. This is done once for each rule set.',
  mean: 'Perfect mean',
  luck: 'Luck',
  skill: 'Skill',
  score: 'Score',
  points: (points: number) => points.toFixed(1),
  signed: (points: number) => `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}`,
  aboutLuck: (points: number) =>
    `Luck is what the dice did: your throws were worth ${Math.abs(points).toFixed(1)} points ${points < 0 ? 'less' : 'more'} than average ones.`,
  aboutSkill: (points: number) =>
    points < 0
      ? `Skill is what your choices did: the best moves would have averaged ${(-points).toFixed(1)} points more.`
      : 'Skill is what your choices did: you gave nothing away, and 0 is the best there is.',
  aboutGambles: (points: number) =>
    `Of those, ${points.toFixed(1)} were well spent on a better chance of winning.`,
  chancesChart: 'Each player’s chance of winning, after every move of the game.',
  chart: 'The expected total after each decision. Rings are mistakes.',
  chartLevel: 'the mean of perfect play',
  decisions: 'Decisions',
  tryAgain: 'Choose one to try it again. That is only practice: this game stays as it is.',
  withBetter: (made: string, better: string) => `${made}; better: ${better}`,
  grades: {
    best: (): string => 'Best',
    gamble: (): string => 'Right gamble',
    unwise: (chance: number) => `Win −${percent(chance)}`,
    slip: (cost: number) => `Slip −${cost.toFixed(2)}`,
    mistake: (cost: number) => `Mistake −${cost.toFixed(2)}`,
    blunder: (cost: number) => `Blunder −${cost.toFixed(2)}`,
  },
};
