/** How the turn ends after a move, with best play: in which box, how often, for how many points. */
import { fill, placementIn, pointsLeftIn, total, type Card } from '../game/card.ts';
import { sum, type Dice } from '../game/dice.ts';
import type { Move, Position } from '../game/move.ts';
import type { BoxId, Rules } from '../game/rules.ts';
import { perfectTurn } from './advice.ts';
import type { Aim } from './aim.ts';
import { aimedTurn } from './chance.ts';
import type { Ending } from './endings.ts';
import { cellOf, type Model } from './model.ts';
import type { Solution } from './solve.ts';
import type { Turn } from './turn.ts';

/** The endings in one box, summed up. Those that put a zero there make a separate `TurnEnd`. */
export interface TurnEnd {
  readonly box: BoxId;
  readonly chance: number;
  /** The mean score in the box, when the turn ends so. */
  readonly points: number;
}

export const meanOver = (endings: readonly Ending[], of: (ending: Ending) => number): number =>
  sum(endings.map((ending) => ending.probability * of(ending))) /
  sum(endings.map(({ probability }) => probability));

export function endingsAfter(
  model: Model,
  turn: Pick<Turn, 'endings'>,
  { card, dice, throwsLeft }: Position,
  move: Move,
): Ending[] {
  if ('keep' in move) return turn.endings(move.keep, throwsLeft);
  const { rules } = model;
  const placement = placementIn(rules, card, dice, move.box)!;
  const after = fill(rules, card, dice, placement);
  const gain = total(rules, after) - total(rules, card);
  const box = rules.boxes.indexOf(placement.box);
  return [{ ...cellOf(model, after), box, points: placement.points, gain, probability: 1 }];
}

/** Sums up the endings box by box, the likeliest first. */
export function endsOf(rules: Rules, card: Card, all: readonly Ending[]): TurnEnd[] {
  const scoreOf = ({ box, points }: Ending): number =>
    pointsLeftIn(rules, card, rules.boxes[box]!, points);
  const groups = rules.boxes.flatMap(({ id }, box) => {
    const inBox = all.filter((ending) => ending.box === box);
    const [scores, zeros] = [inBox.filter(scoreOf), inBox.filter((it) => !scoreOf(it))];
    return [scores, zeros].map((endings) => ({ box: id, endings }));
  });
  return groups
    .filter(({ endings }) => endings.length > 0)
    .map(({ box, endings }) => ({
      box,
      chance: sum(endings.map(({ probability }) => probability)),
      points: meanOver(endings, scoreOf),
    }))
    .sort((a, b) => b.chance - a.chance);
}

/** Gives a function from a keep to its ends. The turn is played for the aim, or else for points. */
export function endsAfterKeeps(
  solution: Solution,
  { card, throwsLeft }: Position,
  aim?: Aim,
): (keep: Dice) => TurnEnd[] {
  const turn = aim ? aimedTurn(solution, card, aim) : perfectTurn(solution, card);
  return (keep) => endsOf(solution.model.rules, card, turn.endings(keep, throwsLeft));
}
