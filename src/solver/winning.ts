/** Every seat's chance of winning, at one moment or through a whole game. */
import { EMPTY_CARD, fill, placementIn, type Card } from '../game/card.ts';
import { sum } from '../game/dice.ts';
import type { Decision, Move, Position, UngradedTurn } from '../game/move.ts';
import { ratingOf } from './advice.ts';
import { beating, finalTotal, pointsHeld } from './aim.ts';
import { aimedTurn, type AimedMove, type AimedTurn } from './chance.ts';
import { forecast } from './forecast.ts';
import type { Solution } from './solve.ts';
import { mix, type Spread } from './spread.ts';

/** A position, and the seat that is to move in it. */
export interface SeatPosition {
  readonly seat: number;
  readonly position: Position;
}

export type SeatDecision = { readonly seat: number } & (Decision | UngradedTurn);

const othersThan = <T>(seat: number, all: readonly T[]): T[] => all.toSpliced(seat, 1);

const finalTotals = (solution: Solution, cards: readonly Card[]): Spread[] =>
  cards.map((card) => finalTotal(solution, card, cards));

const chancesAmong = (totals: readonly Spread[]): number[] =>
  totals.map((own, seat) => beating(othersThan(seat, totals))(0, own));

/** With `mover`, that seat has thrown and will play its best. Without, no dice are on the table. */
export function winningChances(
  solution: Solution,
  cards: readonly Card[],
  mover?: SeatPosition,
): number[] {
  if (!mover) return chancesAmong(finalTotals(solution, cards));
  const { card, dice, throwsLeft } = mover.position;
  const turn = aimedTurn(solution, card, { rivals: othersThan(mover.seat, cards) });
  return chancesAfter(solution, cards, mover, turn, turn.rate(dice, throwsLeft)[0]!);
}

/** Each seat's chance after each decision. Takes all seats' decisions in order, from the start. */
export function reviewChances(
  solution: Solution,
  seats: number,
  decisions: readonly SeatDecision[],
): number[][] {
  const cards = Array.from({ length: seats }, () => EMPTY_CARD);
  return decisions.map((decision, index) => {
    if ('cardAfter' in decision) {
      cards[decision.seat] = decision.cardAfter;
      return winningChances(solution, cards);
    }
    const { seat, position, move } = decision;
    const turn = aimedTurn(solution, position.card, { rivals: othersThan(seat, cards) });
    const made = ratingOf(move, turn.rate(position.dice, position.throwsLeft));
    if (!made) throw new RangeError(`move ${index + 1} is against the rules`);
    const chances = chancesAfter(solution, cards, decision, turn, made);
    if ('box' in move) cards[seat] = cardAfter(solution, position, move.box);
    return chances;
  });
}

const cardAfter = ({ model: { rules } }: Solution, { card, dice }: Position, box: string): Card =>
  fill(rules, card, dice, placementIn(rules, card, dice, box)!);

function totalAfter(
  solution: Solution,
  position: Position,
  rivals: readonly Card[],
  turn: AimedTurn,
  move: Move,
): Spread {
  if ('box' in move) return finalTotal(solution, cardAfter(solution, position, move.box), rivals);
  const held = pointsHeld(solution, position.card, { rivals });
  return mix(
    turn.endings(move.keep, position.throwsLeft).flatMap((ending) =>
      forecast(solution, ending, held + ending.gain).map((branch) => ({
        ...branch,
        probability: branch.probability * ending.probability,
      })),
    ),
  );
}

/**
 * Every seat's chance after a move. The mover's is taken from the move, where it may be exact. The
 * other seats share what is left, in proportion to their forecasts.
 */
function chancesAfter(
  solution: Solution,
  cards: readonly Card[],
  { seat, position }: SeatPosition,
  turn: AimedTurn,
  move: AimedMove,
): number[] {
  const own = totalAfter(solution, position, othersThan(seat, cards), turn, move);
  const totals = finalTotals(solution, cards.with(seat, position.card));
  const chances = chancesAmong(totals.with(seat, own));
  const rest = sum(othersThan(seat, chances));
  const left = Math.max(0, sum(chances) - move.chance);
  const shares = chances.map((chance) => chance && (chance * left) / rest);
  return shares.with(seat, move.chance);
}
