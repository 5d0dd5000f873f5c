import type { Box } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import { percent } from './chances.ts';
import { counted, listed } from './grammar.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

export const review = {
  title: 'Review',
  player: 'Player',
  impossible:
    'This game cannot be reviewed, because its registers were changed, or it has points that the dice did not give.',
  failed: (cause: string) => `No review: ${cause}`,
  working: 'Working out perfect play. This is done once for each rule set.',
  mean: 'Perfect play averages',
  luck: 'Luck of the dice',
  skill: 'Lost by choices',
  ungradedTurns: 'Turns not graded',
  score: 'Final score',
  points: (points: number) => points.toFixed(1),
  signed: (points: number) =>
    `${points < 0 ? '−' : points > 0 ? '+' : ''}${Math.abs(points).toFixed(1)}`,
  aboutLuck: (points: number) =>
    `The dice were worth ${Math.abs(points).toFixed(1)} points ${points < 0 ? 'less' : 'more'} than usual.`,
  aboutSkill: (points: number) =>
    points < 0
      ? `Better moves would have added ${(-points).toFixed(1)} points to the score, on average.`
      : 'No points were lost by choices.',
  aboutGambles: (points: number) =>
    `Of those, ${points.toFixed(1)} were well spent on a better chance of winning.`,
  chancesChart: 'Each player’s chance of winning, after every move of the game.',
  chart:
    'The final score to expect, after each move. Rings are mistakes. Choose a point to see its move.',
  chartLevel: 'the average of perfect play',
  decisions: 'Every move',
  tryAgain: 'Try it again',
  grades: {
    best: (): string => 'Best',
    gamble: (): string => 'Good gamble',
    unwise: (chance: number) => `Chance −${percent(chance)}`,
    slip: (cost: number) => `Slip −${cost.toFixed(cost < 0.05 ? 2 : 1)}`,
    mistake: (cost: number) => `Mistake −${cost.toFixed(1)}`,
    blunder: (cost: number) => `Blunder −${cost.toFixed(1)}`,
  },
  showAnswer: 'Show the answer',
  costliest: (moves: number) =>
    moves === 1 ? 'The move that cost most' : `The ${moves} moves that cost most`,
  flawless: 'No move could have been better.',
  othersFlawless: 'No graded move could have been better.',
  ungraded: (turns: number, hasOthers: boolean) =>
    hasOthers
      ? `${counted(turns, 'turn')} cannot be graded, because only the points were entered, and not the dice.`
      : 'No turn can be graded, because only the points were entered. To have a turn graded, enter its five dice before the box.',
  notGraded: 'Not graded',
  entered: (points: number, box: Box) => `${points} in ${boxName(box)}`,
  turn: (turn: number) => `Turn ${turn}`,
  when: (turn: number, thrown: number) => `Turn ${turn}, throw ${thrown}`,
  open: 'open',
  chose: (name: PlayerName, move: string) => `${playerName(name)} chose to ${move}.`,
  wholeGame: 'The whole game',
  counts: (slips: number, mistakes: number, blunders: number) =>
    `${listed([counted(slips, 'slip'), counted(mistakes, 'mistake'), counted(blunders, 'blunder')])}.`,
  unwiseCount: (moves: number) => `${counted(moves, 'other move')} lowered the chance of winning.`,
  aboutGrades: 'A slip costs less than 1 point, a mistake less than 5, and a blunder more.',
};
