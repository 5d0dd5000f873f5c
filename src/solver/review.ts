/**
 * Splits a game's score into luck and skill. The expected total starts at the optimal mean and
 * ends at the score. On the way only two things move it: a throw, which is luck, and a move worse
 * than the best, which is skill. In a turn whose dice are not known, the two cannot be told apart.
 */
import { sum } from '../game/dice.ts';
import type { Decision, Move, UngradedTurn } from '../game/move.ts';
import { advise, expectedTotal, optimalMean, ratingOf, withoutRating } from './advice.ts';
import type { Solution } from './solve.ts';
import { toTablePrecision } from './turn.ts';

interface ReviewStep {
  /** The expected total on seeing the dice, with best play. */
  readonly before: number;
  /** The expected total after the move that was made. */
  readonly after: number;
  readonly cost: number;
  /** What the throw that led here brought. */
  readonly luck: number;
  /** Absent for an ungraded turn, which has no cost and no luck. */
  readonly best?: Move;
}

export interface Review {
  readonly mean: number;
  readonly score: number;
  readonly luck: number;
  /** Never above 0, which is perfect play. */
  readonly skill: number;
  /** What the ungraded turns brought, by luck and skill together. */
  readonly ungraded: number;
  /** One for each decision or ungraded turn. */
  readonly steps: readonly ReviewStep[];
}

/** Takes all that was played on one card, from the empty card to its last box. */
export function review(solution: Solution, played: readonly (Decision | UngradedTurn)[]): Review {
  const mean = toTablePrecision(optimalMean(solution));
  let expected = mean;
  let ungraded = 0;
  const steps = played.map((next, index): ReviewStep => {
    const earlier = expected;
    if ('cardAfter' in next) {
      expected = toTablePrecision(expectedTotal(solution, next.cardAfter));
      ungraded += expected - earlier;
      return { before: earlier, after: expected, cost: 0, luck: 0 };
    }
    const moves = advise(solution, next.position);
    const made = ratingOf(next.move, moves);
    if (!made) throw new RangeError(`move ${index + 1} is against the rules`);
    const before = moves[0]!.expected;
    const after = made.expected;
    expected = after;
    // A move that ties for first place is not shown a better one.
    const best = withoutRating(after === before ? made : moves[0]!);
    return { before, after, cost: before - after, luck: before - earlier, best };
  });
  const luck = sum(steps.map((step) => step.luck));
  const skill = sum(steps.map((step) => -step.cost));
  return { mean, score: expected, luck, skill, ungraded, steps };
}
