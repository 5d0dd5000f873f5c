/** What a player is after. A target and a field of rivals both come down to a bar to reach. */
import { openBoxes, total, type Card } from '../game/card.ts';
import { isEndgame } from './endgame.ts';
import { forecast } from './forecast.ts';
import { nearestCell } from './model.ts';
import type { Solution } from './solve.ts';
import { certainly, highestOf, mix, reachOf, spreadFrom, widthOf } from './spread.ts';
import type { Reach, Spread } from './spread.ts';

/** A final total of at least `target`, or a higher one than on each of the rivals' cards. */
export type Aim = { readonly target: number } | { readonly rivals: readonly Card[] };

/**
 * A forecast assumes play for the best mean. One who will know the bar before the last turns does
 * better, as if with this share of the forecast's width in hand: about five points in a whole game.
 */
const FORESIGHT = 0.04;

/** A card's total, and its due if the bar is fixed or a rival is more than a turn ahead. */
export function pointsHeld(solution: Solution, card: Card, aim: Aim): number {
  const { rules } = solution.model;
  const turnsLeft = (it: Card): number => openBoxes(rules, it).length;
  const foresees =
    'target' in aim || aim.rivals.some((rival) => turnsLeft(rival) + 1 < turnsLeft(card));
  if (!foresees || isEndgame(rules, card)) return total(rules, card);
  return total(rules, card) + FORESIGHT * widthOf(playedOn(solution, card, 0));
}

const playedOn = (solution: Solution, card: Card, held: number): Spread =>
  mix(forecast(solution, nearestCell(solution.model, card), held));

export const finalTotal = (solution: Solution, card: Card, rivals: readonly Card[]): Spread =>
  playedOn(solution, card, pointsHeld(solution, card, { rivals }));

export function reachFor(solution: Solution, card: Card, aim: Aim): Reach {
  if ('target' in aim) return reachOf(certainly(aim.target));
  return beating(aim.rivals.map((rival) => finalTotal(solution, rival, [card, ...aim.rivals])));
}

/** A tie counts half, so the bar is the best of these totals or, as often, one point more. */
export function beating(totals: readonly Spread[]): Reach {
  if (totals.length === 0) return () => 1;
  const reaches = totals.map(reachOf);
  const lowest = Math.max(...totals.map((spread) => spread.lowest));
  const best = new Float64Array(Math.max(...totals.map(highestOf)) - lowest + 1);
  let below = 0;
  for (let i = 0; i < best.length; i++) {
    const atMost = reaches.reduce((all, reach) => all * reach(lowest + i), 1);
    best[i] = atMost - below;
    below = atMost;
  }
  return reachOf(mix([{ probability: 1, gain: 0.5, spread: spreadFrom(lowest, best) }]));
}
