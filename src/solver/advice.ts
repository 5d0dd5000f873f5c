/** Play for the best mean. */
import { EMPTY_CARD, total, type Card } from '../game/card.ts';
import { choiceOfBox, playDealt, type Dealt, type PlayedCard } from '../game/dealt.ts';
import { diceToThrowFor, type Move, type Position } from '../game/move.ts';
import type { Appraisal } from './endings.ts';
import { handOf } from './hands.ts';
import { cellOf } from './model.ts';
import type { Solution } from './solve.ts';
import { planTurn, type RatedMove, type Turn } from './turn.ts';

/** A rated move. It has a `chance` if it was rated for a target or for a win. */
export type Advice = RatedMove & { readonly chance?: number };

/** The points to come from a cell. */
export const meanAt = ({ model, table }: Solution, row: number, column: number): number =>
  table[row * model.upper.states.length + column]!;

/** Values the end of a turn as `banked`, plus the turn's gain, plus the table's points to come. */
export const bestMean =
  (solution: Solution, banked = 0): Appraisal =>
  (row, column, gain) =>
    banked + gain + meanAt(solution, row, column);

/** The turn that starts from this card, with values as expected final totals under best play. */
export function perfectTurn(solution: Solution, card: Card): Turn {
  const { model } = solution;
  return planTurn(model, cellOf(model, card), bestMean(solution, total(model.rules, card)));
}

/** The final total to expect from a card between two turns, with best play. */
export function expectedTotal(solution: Solution, card: Card): number {
  const { row, column } = cellOf(solution.model, card);
  return total(solution.model.rules, card) + meanAt(solution, row, column);
}

export const optimalMean = (solution: Solution): number => perfectTurn(solution, EMPTY_CARD).mean;

/** Every legal move, best first, with the final total to expect after it. */
export const advise = (solution: Solution, { card, dice, throwsLeft }: Position): RatedMove[] =>
  perfectTurn(solution, card).rate(dice, throwsLeft);

export const withoutRating = (move: RatedMove): Move =>
  'box' in move ? { box: move.box } : { keep: move.keep };

/** A whole card of best moves. Each is chosen from the dice in view, without a look at those to come. */
export function playPerfectly(solution: Solution, dealt: Dealt): PlayedCard {
  const { rules } = solution.model;
  return playDealt(rules, dealt, (position) => {
    const best = advise(solution, position)[0]!;
    if ('box' in best) return choiceOfBox(rules, best.box);
    return { dieNumbers: diceToThrowFor(position.dice, best.keep) };
  })!;
}

const nameOf = (move: Move): string | number => ('box' in move ? move.box : handOf(move.keep));

/** Finds a move among the rated ones. An illegal move is not there. */
export const ratingOf = <T extends Move>(move: Move, rated: readonly T[]): T | undefined =>
  rated.find((legal) => nameOf(legal) === nameOf(move));
