/** The computer's levels. All play the turn in hand exactly, and differ in how far they look. */
import type { Card } from '../game/card.ts';
import type { Move, Position } from '../game/move.ts';
import type { Rules } from '../game/rules.ts';
import { memoize } from '../memoize.ts';
import { perfectTurn, withoutRating } from './advice.ts';
import { aimedTurn } from './chance.ts';
import type { Appraisal } from './endings.ts';
import { needsTable, type Level } from './levels.ts';
import { cellOf, modelOf, type Model } from './model.ts';
import type { Solution } from './solve.ts';
import { planTurn, turnMean, type Turn } from './turn.ts';

export type Strategy = (card: Card, rivals: readonly Card[]) => Pick<Turn, 'rate'>;

/** Called only by a level that needs the table. */
type GetSolution = () => Solution | Promise<Solution>;

/** How much a point in a later turn counts for the club player, against one in hand. */
const CLUB_PATIENCE = 0.5;

/** The beginner takes the most points that this turn offers. */
const NO_TOMORROW: Appraisal = (_row, _column, gain) => gain;

/**
 * The club player judges the upper and the lower section each as a game of its own, and so never
 * sees how a throw that fails in one can be used in the other.
 */
const clubAppraisal = memoize((model: Model): Appraisal => {
  const rows = new Float64Array(model.lower.states.length);
  const columns = new Float64Array(model.upper.states.length);
  const apart =
    (patience: number): Appraisal =>
    (row, column, gain) =>
      gain + patience * (rows[row]! + columns[column]!);
  // In row 0 every lower box is filled, and in column 0 every upper box.
  model.lower.states.forEach(({ open }, row) => {
    if (open) rows[row] = turnMean(model, { row, column: 0 }, apart(1));
  });
  model.upper.states.forEach(({ open }, column) => {
    if (open) columns[column] = turnMean(model, { row: 0, column }, apart(1));
  });
  return apart(CLUB_PATIENCE);
});

export async function strategyAt(
  level: Level,
  rules: Rules,
  solved: GetSolution,
): Promise<Strategy> {
  if (!needsTable(level)) {
    const model = modelOf(rules);
    const appraise = level === 'club' ? clubAppraisal(model) : NO_TOMORROW;
    return (card) => planTurn(model, cellOf(model, card), appraise);
  }
  const solution = await solved();
  return (card, rivals) =>
    level === 'champion' && rivals.length > 0
      ? aimedTurn(solution, card, { rivals })
      : perfectTurn(solution, card);
}

/** Only the champion looks at the other seats' cards. */
export async function chooseMove(
  level: Level,
  rules: Rules,
  { card, dice, throwsLeft }: Position,
  rivals: readonly Card[],
  solved: GetSolution,
): Promise<Move> {
  const strategy = await strategyAt(level, rules, solved);
  const [best] = strategy(card, rivals).rate(dice, throwsLeft);
  if (!best) throw new RangeError('the card is full');
  return withoutRating(best);
}
