/** The computer's levels. All play the turn in hand exactly, and differ in how far they look. */
import type { Card } from '../game/card.ts';
import type { Move, Position } from '../game/move.ts';
import type { Rules } from '../game/rules.ts';
import { perfectTurn, withoutRating } from './advice.ts';
import type { Level } from './levels.ts';
import { cellOf, modelOf, type Model } from './model.ts';
import type { Solution } from './solve.ts';
import { planTurn, type Outlook, type Turn } from './turn.ts';

export type Strategy = (card: Card) => Turn;

/** Called only by a level that needs the table. */
type GetSolution = () => Solution | Promise<Solution>;

/** How much a point in a later turn counts for the club player, against one in hand. */
const CLUB_PATIENCE = 0.5;

/** The beginner takes the most points that this turn offers. */
const NO_TOMORROW: Outlook = () => 0;

const clubOutlooks = new WeakMap<Model, Outlook>();

/**
 * The club player judges the upper and the lower section each as a game of its own, and so never
 * sees how a throw that fails in one can be used in the other.
 */
function clubOutlook(model: Model): Outlook {
  const known = clubOutlooks.get(model);
  if (known) return known;
  const rows = new Float64Array(model.lower.states.length);
  const columns = new Float64Array(model.upper.states.length);
  const apart: Outlook = (row, column) => rows[row]! + columns[column]!;
  // Row 0 and column 0 are the full sections.
  model.lower.states.forEach(({ open }, row) => {
    if (open) rows[row] = planTurn(model, { row, column: 0 }, apart).mean;
  });
  model.upper.states.forEach(({ open }, column) => {
    if (open) columns[column] = planTurn(model, { row: 0, column }, apart).mean;
  });
  const outlook: Outlook = (row, column) => CLUB_PATIENCE * apart(row, column);
  clubOutlooks.set(model, outlook);
  return outlook;
}

export async function strategyAt(
  level: Level,
  rules: Rules,
  solved: GetSolution,
): Promise<Strategy> {
  if (level === 'perfect') {
    const solution = await solved();
    return (card) => perfectTurn(solution, card);
  }
  const model = modelOf(rules);
  const outlook = level === 'club' ? clubOutlook(model) : NO_TOMORROW;
  return (card) => planTurn(model, cellOf(model, card), outlook);
}

export async function chooseMove(
  level: Level,
  rules: Rules,
  { card, dice, throwsLeft }: Position,
  solved: GetSolution,
): Promise<Move> {
  const strategy = await strategyAt(level, rules, solved);
  const [best] = strategy(card).rate(dice, throwsLeft);
  if (!best) throw new RangeError('the card is full');
  return withoutRating(best);
}
