/** All that the page asks of the solver, for one rule set. */
import type { Card } from '../game/card.ts';
import type { Dealt, PlayedCard } from '../game/dealt.ts';
import type { Decision, Move, Position, UngradedTurn } from '../game/move.ts';
import type { Rules } from '../game/rules.ts';
import { advise, playPerfectly } from './advice.ts';
import type { Aim } from './aim.ts';
import { adviseFor, type AimedMove } from './chance.ts';
import type { Level } from './levels.ts';
import { chooseMove } from './players.ts';
import { boundedChance, boundedWinningChances } from './possible.ts';
import { reasonFor, type Comparison, type Reason } from './reasons.ts';
import { differenceOf, type Difference, type TwoMoves } from './reasons/difference.ts';
import { review, type Review } from './review.ts';
import type { Solution } from './solve.ts';
import type { RatedMove } from './turn.ts';
import { reviewChances, type SeatDecision, type SeatPosition } from './winning.ts';

export interface Coach {
  /** Solves now, so that no later question has to wait for that. */
  prepare(): Promise<void>;
  advise(position: Position): Promise<RatedMove[]>;
  adviseFor(position: Position, aim: Aim): Promise<AimedMove[]>;
  reasonFor(position: Position, comparison: Comparison): Promise<Reason>;
  differenceOf(position: Position, moves: TwoMoves): Promise<Difference>;
  chanceOf(position: Position, aim: Aim): Promise<number>;
  chooseMove(level: Level, position: Position, rivals: readonly Card[]): Promise<Move>;
  winningChances(cards: readonly Card[], mover?: SeatPosition): Promise<number[]>;
  playPerfectly(dealt: Dealt): Promise<PlayedCard>;
  review(played: readonly (Decision | UngradedTurn)[]): Promise<Review>;
  reviewChances(seats: number, decisions: readonly SeatDecision[]): Promise<number[][]>;
}

/** `solved` is called only by a question that needs the table. */
export const coachFor = (rules: Rules, solved: () => Promise<Solution>): Coach => ({
  prepare: async () => void (await solved()),
  advise: async (position) => advise(await solved(), position),
  adviseFor: async (position, aim) => adviseFor(await solved(), position, aim),
  reasonFor: async (position, comparison) => reasonFor(await solved(), position, comparison),
  differenceOf: async (position, moves) => differenceOf(await solved(), position, moves),
  chanceOf: async (position, aim) => boundedChance(await solved(), position, aim),
  chooseMove: async (level, position, rivals) => chooseMove(level, rules, position, rivals, solved),
  winningChances: async (cards, mover) => boundedWinningChances(await solved(), cards, mover),
  playPerfectly: async (dealt) => playPerfectly(await solved(), dealt),
  review: async (played) => review(await solved(), played),
  reviewChances: async (seats, decisions) => reviewChances(await solved(), seats, decisions),
});
