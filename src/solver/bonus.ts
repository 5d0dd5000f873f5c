/** The upper bonus after a turn: what it is worth, which the table knows, and its chance. */
import { isUpper } from '../game/rules.ts';
import { meanAt } from './advice.ts';
import type { Ending } from './endings.ts';
import type { Cell, Model } from './model.ts';
import type { Solution } from './solve.ts';
import { bonusGain, countOpen } from './states.ts';

/**
 * The bonus is won more often than its worth suggests, because chasing it costs points. Each open
 * lower box adds about this many to that cost. docs/contributors/solver.md says how well it fits
 * exact chances.
 */
const COST_FOR_EACH_LOWER_BOX = 9;

/** The bonus that this ending earns, after a turn that began in `from`. */
export function bonusEarned({ rules, upper }: Model, from: Cell, ending: Ending): number {
  const fillsUpperBox = isUpper(rules.boxes[ending.box]!);
  return fillsUpperBox ? bonusGain(rules, upper.states[from.column]!, ending.points) : 0;
}

/** The points to come from a cell if no bonus were at stake. */
export const meanWithoutBonus = (solution: Solution, { row, column }: Cell): number =>
  meanAt(solution, row, solution.model.upper.withoutBonus[column]!);

/** What a bonus that is still undecided, or still growing, adds to the points to come. */
export const bonusWorth = (solution: Solution, cell: Cell): number =>
  meanAt(solution, cell.row, cell.column) - meanWithoutBonus(solution, cell);

/**
 * An estimate, for a bonus that is still undecided. One that is decided has no chance to come. The
 * worth of one that grows says too little of its chance, which is therefore never told.
 */
export function bonusChance(solution: Solution, cell: Cell): number {
  const { rules, lower } = solution.model;
  const { points } = rules.bonus;
  const worth = Math.min(bonusWorth(solution, cell), points);
  if (worth <= 0) return 0;
  const chase = 1 + (COST_FOR_EACH_LOWER_BOX * countOpen(lower.states[cell.row]!)) / points;
  return (worth * chase) / (worth * chase + points - worth);
}
