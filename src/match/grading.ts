/** How good a move was, and what a finished game's moves gave away. */
import type { Card } from '../game/card.ts';
import { sum } from '../game/dice.ts';
import type { Decision, Move } from '../game/move.ts';
import type { BoxId } from '../game/rules.ts';
import { ratingOf, withoutRating, type Advice } from '../solver/advice.ts';
import type { RatedMove } from '../solver/turn.ts';
import { cardsOf } from './desk.ts';
import { nameAt, type PlayerName } from './game.ts';
import type { Chapter } from './history.ts';

/** The least that a move of each grade gives away. Below all of them it is as good as the best. */
const LOSSES = [
  { grade: 'blunder', from: 5 },
  { grade: 'mistake', from: 1 },
  { grade: 'slip', from: 0.005 },
] as const;

/** A smaller difference between two chances may be no more than the error of their estimate. */
export const TELLING_CHANCE = 0.02;

/**
 * A gamble gives up points for a better chance of winning. An unwise move is sound for its points,
 * or is a gamble, but leaves a far better chance untaken.
 */
type Grade = (typeof LOSSES)[number]['grade'] | 'best' | 'gamble' | 'unwise';

export interface Judgement {
  readonly grade: Grade;
  /** The points by which it falls short of the best mean. */
  readonly cost: number;
  /** The same, but nothing for a gamble. */
  readonly givenAway: number;
  readonly chanceLost: number;
  readonly best: Move;
}

export const byPoints = <Rated extends RatedMove>(moves: readonly Rated[]): Rated[] =>
  moves.toSorted((a, b) => b.expected - a.expected);

/** Takes every legal move, best first: for the win if there are rivals, and else for the mean. */
export function judge(move: Move, moves: readonly Advice[]): Judgement {
  const [made, bold, steady] = [ratingOf(move, moves), moves[0], byPoints(moves)[0]];
  if (!made || !bold || !steady) throw new RangeError('the move is against the rules');
  const shortOfBold = ({ chance = 0 }: Advice): number => (bold.chance ?? 0) - chance;
  const [cost, chanceLost] = [steady.expected - made.expected, shortOfBold(made)];
  const isGamble = chanceLost < shortOfBold(steady);
  const loss = LOSSES.find(({ from }) => cost >= from)?.grade;

  function gradeOf(): Grade {
    if (loss && !isGamble) return loss;
    if (chanceLost >= TELLING_CHANCE) return 'unwise';
    return loss ? 'gamble' : 'best';
  }
  const best = withoutRating(shortOfBold(steady) >= TELLING_CHANCE ? bold : steady);
  return { grade: gradeOf(), cost, givenAway: loss && !isGamble ? cost : 0, chanceLost, best };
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

/** A move that gave points away. The game's log has its position. */
export interface Loss {
  /** Among its player's moves, from 0. */
  readonly move: number;
  /** The box that its turn ended in. */
  readonly box: BoxId;
  readonly points: number;
  /** In practice, its player has since found the best move at the first try. */
  readonly isLearned: boolean;
}

/** One entry for each person whose card can be reviewed. */
export type Grading = readonly { readonly name: PlayerName; readonly losses: readonly Loss[] }[];

export const pointsOf = (losses: readonly Loss[]): number =>
  sum(losses.map(({ points }) => points));

/** Takes one card's moves in order. */
export function lossesIn(moves: readonly (Decision & Judgement)[]): Loss[] {
  return moves.flatMap(({ givenAway }, move) => {
    const [box] = moves.slice(move).flatMap((later) => ('box' in later.move ? later.move.box : []));
    const points = Math.round(givenAway * 100) / 100;
    return box && points > 0 ? { move, box, points, isLearned: false } : [];
  });
}

export const isWorthPractice = ({ points }: Loss): boolean => points >= LOSSES[1].from;
