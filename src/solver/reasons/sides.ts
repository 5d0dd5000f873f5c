/** Two moves of one position, with all that is known of each. */
import { placementIn } from '../../game/card.ts';
import type { Move, Position } from '../../game/move.ts';
import type { BoxId, Rules } from '../../game/rules.ts';
import { ratingOf } from '../advice.ts';
import type { Solution } from '../solve.ts';
import type { Turn } from '../turn.ts';
import { endingsAfter, endsOf, type TurnEnd } from '../turnEnds.ts';
import type { NamedMove, Fill } from './arguments.ts';
import { leadOf, partsOf, type Part, type Parts, type TwoMoves } from './difference.ts';
import { finishesAfter, goalsOf, isJoker, type Finish, type Goal, type Rate } from './goals.ts';
import { outlookAfter, type Outlook } from './outlook.ts';

export interface Side {
  readonly move: NamedMove;
  readonly parts: Parts;
  readonly ends: readonly TurnEnd[];
  /** The throws that the turn may end on. Empty for a move that fills a box now. */
  readonly finishes: readonly Finish[];
  readonly goals: readonly Goal[];
  /** The outlook is slow, so it is worked out only when an argument needs it. */
  readonly outlook: () => Outlook;
}

export interface Sides extends Position {
  readonly rules: Rules;
  readonly better: Side;
  readonly worse: Side;
  /** How many points more the better move averages. */
  readonly gain: number;
  /** The part in which it gains most. */
  readonly lead: Part;
}

/** Gathers what is known of both moves. `turn` says how the rest of the turn is played. */
export function sidesOf(
  solution: Solution,
  position: Position,
  moves: TwoMoves,
  turn: Pick<Turn, 'endings'> & { readonly rate: Rate },
): Sides {
  const { model } = solution;
  const { rules } = model;
  const { card, dice, throwsLeft } = position;

  function fillOf(box: BoxId): Fill {
    const placement = placementIn(rules, card, dice, box)!;
    return { box, points: placement.points, isJoker: isJoker(placement, dice) };
  }

  function sideOf(move: Move): Side {
    const endings = endingsAfter(model, turn, position, move);
    const finishes = 'keep' in move ? finishesAfter(rules, turn.rate, position, move.keep) : [];
    let outlook: Outlook | undefined;
    return {
      move: 'keep' in move ? { keep: move.keep } : fillOf(move.box),
      parts: partsOf(solution, position, endings),
      ends: endsOf(rules, card, endings),
      finishes,
      goals: goalsOf(rules, finishes),
      outlook: () => (outlook ??= outlookAfter(solution, card, endings)),
    };
  }

  const rated = turn.rate(dice, throwsLeft);
  const gain = ratingOf(moves.better, rated)!.expected - ratingOf(moves.worse, rated)!.expected;
  const [better, worse] = [sideOf(moves.better), sideOf(moves.worse)];
  return { ...position, rules, better, worse, gain, lead: leadOf(better.parts, worse.parts) };
}

export const areBoxes = ({ better, worse }: Sides): boolean =>
  'box' in better.move && 'box' in worse.move;

export const otherThan = (side: Side, { better, worse }: Sides): Side =>
  side === better ? worse : better;

/** A cause is worth telling if it explains a third of the difference, or this many points. */
const ALWAYS_WORTH_TELLING = 3;

export const isWorthTelling = (points: number, { gain }: Sides): boolean =>
  points >= Math.min(Math.abs(gain) / 3, ALWAYS_WORTH_TELLING);
