/**
 * Splits a game's score into luck and skill. The expected total starts at the optimal mean and
 * ends at the score. On the way only two things move it: a throw, which is luck, and a move worse
 * than the best, which is skill. In a turn whose dice are not known, the two cannot be told apart.
 */
import type { Decision, UngradedTurn } from '../game/move.ts';
import { advise, expectedTotal, optimalMean, ratingOf } from './advice.ts';
import type { Solution } from './solve.ts';
import { toTablePrecision } from './turn.ts';

export interface Review {
  readonly mean: number;
  readonly score: number;
  readonly luck: number;
  /** Never above 0, which is perfect play. */
  readonly skill: number;
  /** What the ungraded turns brought, by luck and skill together. */
  readonly ungraded: number;
  /** The expected total at the start, and after each decision or ungraded turn. */
  readonly expectedTotals: readonly number[];
}

/** Takes all that was played on one card, from the empty card to its last box. */
export function review(solution: Solution, played: readonly (Decision | UngradedTurn)[]): Review {
  const mean = toTablePrecision(optimalMean(solution));
  let [expected, luck, skill, ungraded] = [mean, 0, 0, 0];
  const expectedTotals = [mean];
  for (const [index, step] of played.entries()) {
    if ('cardAfter' in step) {
      const after = toTablePrecision(expectedTotal(solution, step.cardAfter));
      ungraded += after - expected;
      expected = after;
    } else {
      const moves = advise(solution, step.position);
      const [best, made] = [moves[0]!, ratingOf(step.move, moves)];
      if (!made) throw new RangeError(`move ${index + 1} is against the rules`);
      luck += best.expected - expected;
      skill += made.expected - best.expected;
      expected = made.expected;
    }
    expectedTotals.push(expected);
  }
  return { mean, score: expected, luck, skill, ungraded, expectedTotals };
}
