/** The upper bonus after a turn: what that turn earned of it, and what the rest is worth. */
import { isUpper } from '../../game/rules.ts';
import { meanAt } from '../advice.ts';
import type { Ending } from '../endings.ts';
import type { Cell, Model } from '../model.ts';
import type { Solution } from '../solve.ts';
import { bonusGain } from '../states.ts';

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
