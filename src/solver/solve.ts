/**
 * Works out the points still to come from every state, backwards from the full card.
 *
 * Rows and columns both start with the fewest open boxes. A turn leads up its column or left along
 * its row, so reading order solves every cell after all those that it depends on.
 */
import { THROWS } from '../game/dice.ts';
import type { Rules } from '../game/rules.ts';
import { FIVE_ALIKE } from './hands.ts';
import { startKernel, type Kernel } from './kernel.ts';
import { boxesIn, extraIn, modelOf, openAt, type Model } from './model.ts';
import { outcomeOf, type BoxSet } from './outcomes.ts';
import { countOpen, type State } from './states.ts';

export interface Solution {
  readonly model: Model;
  /** The points to come with best play, row by row. */
  readonly table: Float32Array;
}

/** From `start` up to, but without, `end`. */
export interface IndexRange {
  readonly start: number;
  readonly end: number;
}

export type OnProgress = (fraction: number) => void;

interface RowSolver {
  readonly table: Float32Array<ArrayBuffer>;
  /** Needs the rows of all earlier stages in `table`. */
  readonly solveRow: (row: number) => void;
}

export function solve(rules: Rules, onProgress?: OnProgress): Solution {
  const model = modelOf(rules);
  const { table, solveRow } = rowSolver(model);
  const rows = model.lower.states.length;
  for (let row = 0; row < rows; row++) {
    solveRow(row);
    onProgress?.((row + 1) / rows);
  }
  return { model, table };
}

/** The rows in batches. Those of one stage do not depend on each other, so threads may share them. */
export const stagesOf = (model: Model): IndexRange[] => runsOf(model.lower.states, countOpen);

export function rowSolver(model: Model): RowSolver {
  const kernel = startKernel(model);
  const columnsWithSameBoxes = runsOf(model.upper.states, (state) => state.open);

  function solveRow(row: number): void {
    for (const { start, end } of columnsWithSameBoxes) {
      const open = openAt(model, { row, column: start });
      if (open === 0) continue;
      if (model.rules.joker) applyJoker(model, kernel, open);
      kernel.solveCells(row, start, end - start, open, extraIn(model, row));
    }
  }

  return { table: kernel.table, solveRow };
}

/** Rewrites the kernel's menu for five of a kind, to suit the boxes that are open. */
function applyJoker({ rules, outcomes }: Model, { menu, forbidden }: Kernel, open: BoxSet): void {
  const boxes = boxesIn(rules, open);
  for (const thrown of FIVE_ALIKE) {
    const forced = rules.joker?.place(THROWS[thrown]!, boxes);
    for (let at = thrown; at < menu.length; at += THROWS.length) {
      menu[at] = forced ? forbidden : outcomes.menu[at]!;
    }
    for (const placement of forced ?? []) {
      const outcome = outcomeOf(rules, outcomes, placement);
      menu[outcomes.all[outcome]!.box * THROWS.length + thrown] = outcome;
    }
  }
}

function runsOf(states: readonly State[], trait: (state: State) => number): IndexRange[] {
  const traits = states.map(trait);
  return [...new Set(traits)].map((shared) => ({
    start: traits.indexOf(shared),
    end: traits.lastIndexOf(shared) + 1,
  }));
}
