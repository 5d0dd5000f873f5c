/** What a player aims at. A target and a set of rivals both come down to a total to reach. */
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
 * A forecast assumes play for the best mean, but a player who knows the total to reach can adapt
 * the last turns to it. That is credited as this share of the forecast's width: about five points
 * in a whole game.
 */
const FORESIGHT = 0.04;

/** A card's total, plus the `FORESIGHT` credit if the player will know early what total to reach. */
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

/** How a card's final total is spread, when it is played on against these rivals. */
export const finalTotal = (solution: Solution, card: Card, rivals: readonly Card[]): Spread =>
  playedOn(solution, card, pointsHeld(solution, card, { rivals }));

export function reachFor(solution: Solution, card: Card, aim: Aim): Reach {
  if ('target' in aim) return reachOf(certainly(aim.target));
  return beating(aim.rivals.map((rival) => finalTotal(solution, rival, [card, ...aim.rivals])));
}

/** The chance of beating the best of these totals. For half the ties, the bar is a point higher. */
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
