/** How good a move was. */
import type { Card } from '../game/card.ts';
import type { Decision, Move, UngradedTurn } from '../game/move.ts';
import { ratingOf, withoutRating, type Advice } from '../solver/advice.ts';
import type { Aim } from '../solver/aim.ts';
import type { Comparison } from '../solver/reasons.ts';
import type { RatedMove } from '../solver/turn.ts';
import { cardsOf } from './desk.ts';
import { factOf } from './facts.ts';
import { nameAt, type PlayerName } from './game.ts';
import type { Chapter } from './history.ts';
import type { Loss } from './losses.ts';

/**
 * The fewest points that a move of each grade loses. One that loses less than a slip counts as
 * best.
 */
const LOSSES = [
  { grade: 'blunder', from: 5 },
  { grade: 'mistake', from: 1 },
  { grade: 'slip', from: 0.005 },
] as const;

/** A smaller difference between two chances may be no more than the error of their estimate. */
export const TELLING_CHANCE = 0.02;

/**
 * A gamble gives up points for a better chance of winning. An unwise move is right for its points,
 * or is a gamble, but leaves a far better chance untaken.
 */
type Grade = (typeof LOSSES)[number]['grade'] | 'best' | 'gamble' | 'unwise';

export interface Judgement {
  readonly grade: Grade;
  /** The points by which it falls short of the best mean. */
  readonly cost: number;
  /** As `cost`, but 0 for a gamble, whose points were well spent. */
  readonly givenAway: number;
  readonly chanceLost: number;
  readonly best: Move;
  /** The move with the best mean. */
  readonly bestForPoints: Move;
  /** The two moves whose difference explains the grade. Null if there was only one to make. */
  readonly comparison: Comparison | null;
}

export const byPoints = <Rated extends RatedMove>(moves: readonly Rated[]): Rated[] =>
  moves.toSorted((a, b) => b.expected - a.expected);

/** Takes every legal move, best first: for the aim if there is one, and else for the mean. */
export function judge(move: Move, moves: readonly Advice[], aim?: Aim): Judgement {
  const [made, forAim, forPoints] = [ratingOf(move, moves), moves[0], byPoints(moves)[0]];
  if (!made || !forAim || !forPoints) throw new RangeError('the move is against the rules');
  const chanceLostBy = ({ chance = 0 }: Advice): number => (forAim.chance ?? 0) - chance;
  const [cost, chanceLost] = [forPoints.expected - made.expected, chanceLostBy(made)];
  const isGamble = chanceLost < chanceLostBy(forPoints);
  const loss = LOSSES.find(({ from }) => cost >= from)?.grade;

  function gradeOf(): Grade {
    if (loss && !isGamble) return loss;
    if (chanceLost >= TELLING_CHANCE) return 'unwise';
    return loss ? 'gamble' : 'best';
  }
  const grade = gradeOf();
  const goesForAim = grade === 'unwise' || chanceLostBy(forPoints) >= TELLING_CHANCE;
  const best = withoutRating(goesForAim ? forAim : forPoints);

  const bestForPoints = withoutRating(forPoints);

  function comparisonOf(): Comparison | null {
    if (grade === 'gamble') return { better: move, worse: bestForPoints, aim };
    if (grade !== 'best') return { better: best, worse: move, ...(goesForAim && { aim }) };
    const next = byPoints(moves).find((other) => other !== made);
    return next ? { better: move, worse: withoutRating(next) } : null;
  }

  const givenAway = loss && !isGamble ? cost : 0;
  return { grade, cost, givenAway, chanceLost, best, bestForPoints, comparison: comparisonOf() };
}

export const isRight = ({ grade }: Judgement): boolean => grade === 'best' || grade === 'gamble';

export const isSerious = (judgement: Judgement): boolean =>
  !isRight(judgement) && judgement.grade !== 'slip';

/** A move of a played game, with all that its player could see. */
export interface PlayedMove extends Decision {
  readonly rivals: readonly { readonly name: PlayerName; readonly card: Card }[];
}

export function playedIn({ before, decision }: Chapter): PlayedMove | null {
  if (!before.game || !decision) return null;
  const { seat, setup } = before.game;
  const seats = cardsOf(before).map((card, at) => ({ name: nameAt(setup, at), card }));
  return { ...decision, rivals: seats.toSpliced(seat, 1) };
}

export function ungradedIn({ before, after, facts }: Chapter): UngradedTurn | null {
  const filled = factOf(facts, 'filled');
  const cardAfter = before.game && cardsOf(after)[before.game.seat];
  return filled?.claim && cardAfter ? { box: filled.box, cardAfter } : null;
}

export const isWorthPractice = ({ points }: Loss): boolean => points >= LOSSES[1].from;

/**
 * The two moves for a hint to compare: the best, against the best for points if that is another
 * move, and otherwise against the second best.
 */
export function bestAgainstNext(moves: readonly Advice[], aim?: Aim): Comparison | null {
  const [[best, second], [forPoints]] = [moves, byPoints(moves)];
  if (!best || !second || !forPoints) return null;
  const better = withoutRating(best);
  if (forPoints !== best) return { better, worse: withoutRating(forPoints), aim };
  return { better, worse: withoutRating(byPoints(moves)[1] ?? second) };
}
