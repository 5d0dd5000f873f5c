/** Every seat's chance of winning, at one moment or through a whole game. */
import { EMPTY_CARD, fill, placementIn, type Card } from '../game/card.ts';
import { sum } from '../game/dice.ts';
import type { Decision, Move, Position, UngradedTurn } from '../game/move.ts';
import { ratingOf, withoutRating } from './advice.ts';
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

export interface ChanceStep {
  /** Each seat's chance of winning after the move that was made. */
  readonly chances: readonly number[];
  /** The chance that the move gave away. */
  readonly cost: number;
  /** The champion's move, or the one that was made if that is as good. An ungraded turn has none. */
  readonly best?: Move;
}

const othersThan = <T>(seat: number, all: readonly T[]): T[] =>
  all.filter((_, other) => other !== seat);

const replacing = <T>(seat: number, own: T, all: readonly T[]): T[] =>
  all.map((theirs, other) => (other === seat ? own : theirs));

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

/** Takes the decisions of all the seats in the order that they were made, from empty cards on. */
export function reviewChances(
  solution: Solution,
  seats: number,
  decisions: readonly SeatDecision[],
): ChanceStep[] {
  const cards = Array.from({ length: seats }, () => EMPTY_CARD);
  return decisions.map((decision, index) => {
    if ('cardAfter' in decision) {
      cards[decision.seat] = decision.cardAfter;
      return { chances: winningChances(solution, cards), cost: 0 };
    }
    const { seat, position, move } = decision;
    const turn = aimedTurn(solution, position.card, { rivals: othersThan(seat, cards) });
    const moves = turn.rate(position.dice, position.throwsLeft);
    const [best, made] = [moves[0]!, ratingOf(move, moves)];
    if (!made) throw new RangeError(`move ${index + 1} is against the rules`);
    const chances = chancesAfter(solution, cards, decision, turn, made);
    if ('box' in move) cards[seat] = cardAfter(solution, position, move.box);
    const isAsGood = made.chance === best.chance && made.expected === best.expected;
    return {
      chances,
      cost: best.chance - made.chance,
      best: withoutRating(isAsGood ? made : best),
    };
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

/** The mover's chance is the move's own, which may have been searched. The others share the rest. */
function chancesAfter(
  solution: Solution,
  cards: readonly Card[],
  { seat, position }: SeatPosition,
  turn: AimedTurn,
  move: AimedMove,
): number[] {
  const own = totalAfter(solution, position, othersThan(seat, cards), turn, move);
  const totals = finalTotals(solution, replacing(seat, position.card, cards));
  const chances = chancesAmong(replacing(seat, own, totals));
  const rest = sum(othersThan(seat, chances));
  const left = Math.max(0, sum(chances) - move.chance);
  const shares = chances.map((chance) => chance && (chance * left) / rest);
  return replacing(seat, move.chance, shares);
}
