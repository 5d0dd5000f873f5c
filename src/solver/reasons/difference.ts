/**
 * Where the points between two moves come from: this turn, the upper bonus, or the later turns.
 * The table gives the last two, since it has every card both with and without a bonus at stake.
 */
import type { Move, Position } from '../../game/move.ts';
import { perfectTurn } from '../advice.ts';
import { bonusEarned, bonusWorth, meanWithoutBonus } from './bonusWorth.ts';
import type { Ending } from '../endings.ts';
import { cellOf } from '../model.ts';
import type { Solution } from '../solve.ts';
import { endingsAfter, meanOver } from '../turnEnds.ts';

const PARTS = ['turn', 'bonus', 'later'] as const;
export type Part = (typeof PARTS)[number];

/** Points in each part. They add up to all that is still to come. */
export type Parts = Readonly<Record<Part, number>>;

export interface TwoMoves {
  readonly better: Move;
  readonly worse: Move;
}

export interface Difference extends TwoMoves {
  /** The part in which the better move gains most. */
  readonly lead: Part;
}

export function partsOf(solution: Solution, { card }: Position, endings: readonly Ending[]): Parts {
  const { model } = solution;
  const from = cellOf(model, card);
  const earned = meanOver(endings, (it) => bonusEarned(model, from, it));
  return {
    turn: meanOver(endings, (it) => it.gain) - earned,
    bonus: meanOver(endings, (it) => bonusWorth(solution, it)) + earned,
    later: meanOver(endings, (it) => meanWithoutBonus(solution, it)),
  };
}

export function leadOf(better: Parts, worse: Parts): Part {
  const gainIn = (part: Part): number => better[part] - worse[part];
  return PARTS.reduce((a, b) => (gainIn(b) > gainIn(a) ? b : a));
}

export function differenceOf(solution: Solution, position: Position, moves: TwoMoves): Difference {
  const turn = perfectTurn(solution, position.card);
  const partsAfter = (move: Move): Parts =>
    partsOf(solution, position, endingsAfter(solution.model, turn, position, move));
  return { ...moves, lead: leadOf(partsAfter(moves.better), partsAfter(moves.worse)) };
}
