/** The last turns are few enough to search to the end, for any aim and without the table. */
import { openBoxes, type Card } from '../game/card.ts';
import type { Rules } from '../game/rules.ts';
import type { Appraisal } from './endings.ts';
import { cellOf, modelOf, openAt, tableLength, type Model } from './model.ts';
import type { Solution } from './solve.ts';
import { turnMean } from './turn.ts';

const ENDGAME_BOXES = 4;

export const isEndgame = (rules: Rules, card: Card): boolean =>
  openBoxes(rules, card).length <= ENDGAME_BOXES;

/** Values a turn's endings by searching all play to the last box. `payoff` values a final total. */
export function searchToEnd(
  model: Model,
  banked: number,
  payoff: (total: number) => number,
): Appraisal {
  const [width, cells] = [model.upper.states.length, tableLength(model)];
  const worths = new Map<number, number>();
  const holding =
    (before: number): Appraisal =>
    (row, column, gain) => {
      const points = before + gain;
      const key = (points - banked) * cells + row * width + column;
      let worth = worths.get(key);
      if (worth === undefined) {
        const cell = { row, column };
        worth = openAt(model, cell) ? turnMean(model, cell, holding(points)) : payoff(points);
        worths.set(key, worth);
      }
      return worth;
    };
  return holding(banked);
}

/** Solves only the cells that this card can still reach, each with and without the bonus at stake. */
export function solveEndgame(rules: Rules, card: Card): Solution {
  const model = modelOf(rules);
  const table = new Float32Array(tableLength(model));
  const solved = new Set<number>();
  const appraise: Appraisal = (row, column, gain) => {
    const at = row * model.upper.states.length + column;
    if (!solved.has(at) && openAt(model, { row, column })) {
      table[at] = turnMean(model, { row, column }, appraise);
      solved.add(at);
    }
    return gain + table[at]!;
  };
  const { row, column } = cellOf(model, card);
  appraise(row, column, 0);
  appraise(row, model.upper.withoutBonus[column]!, 0);
  return { model, table };
}
