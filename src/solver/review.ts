/**
 * Splits a game's score into luck and skill. The expected total starts at the optimal mean and
 * ends at the score. On the way only two things move it: a throw, which is luck, and a move worse
 * than the best, which is skill.
 */
import { sum } from '../game/dice.ts';
import type { Decision, Move } from '../game/move.ts';
import { advise, optimalMean, ratingOf, withoutRating } from './advice.ts';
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
  readonly best: Move;
}

export interface Review {
  readonly mean: number;
  readonly score: number;
  readonly luck: number;
  /** Never above 0, which is perfect play. */
  readonly skill: number;
  /** One for each decision. */
  readonly steps: readonly ReviewStep[];
}

/** Takes one card's decisions, from the empty card to its last box. */
export function review(solution: Solution, decisions: readonly Decision[]): Review {
  const mean = toTablePrecision(optimalMean(solution));
  let expected = mean;
  const steps = decisions.map(({ position, move }, index): ReviewStep => {
    const moves = advise(solution, position);
    const made = ratingOf(move, moves);
    if (!made) throw new RangeError(`move ${index + 1} is against the rules`);
    const before = moves[0]!.expected;
    const after = made.expected;
    const luck = before - expected;
    expected = after;
    // A move that ties for first place is not shown a better one.
    const best = withoutRating(after === before ? made : moves[0]!);
    return { before, after, cost: before - after, luck, best };
  });
  const luck = sum(steps.map((step) => step.luck));
  const skill = sum(steps.map((step) => -step.cost));
  return { mean, score: expected, luck, skill, steps };
}
