/**
 * Works out the points still to come from every state, backwards from the full card.
 *
 * Rows and columns both start with the fewest open boxes. A turn leads up its column or left along
 * its row, so reading order solves every cell after all those that it depends on.
 */
import type { Rules } from '../game/rules.ts';
import { legalOutcomes } from './endings.ts';
import { FIVE_ALIKE } from './hands.ts';
import { startKernel } from './kernel.ts';
import { extraIn, modelOf, type Model } from './model.ts';
import type { BoxSet } from './outcomes.ts';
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

/** Neighbouring columns that the kernel solves together, one in each lane. */
interface Batch {
  readonly column: number;
  lanes: number;
  /** The upper boxes that are open in any of them. */
  open: BoxSet;
  /** Columns with the same future as one in this batch, which are copied and not solved. */
  readonly copies: number[];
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

/** The rows in stages. Those of one stage do not depend on each other, so threads may share them. */
export function stagesOf({ lower }: Model): IndexRange[] {
  const counts = lower.states.map(countOpen);
  return [...new Set(counts)].map((count) => ({
    start: counts.indexOf(count),
    end: counts.lastIndexOf(count) + 1,
  }));
}

export function rowSolver(model: Model): RowSolver {
  const { rules, upper, lower } = model;
  const kernel = startKernel(model);
  const batches = batchesOf(model, kernel.lanes);
  const width = upper.states.length;

  let openInMenu: BoxSet | undefined;

  /** Rewrites the kernel's menu for five of a kind, to suit the boxes that are open. */
  function applyJoker(open: BoxSet): void {
    if (open === openInMenu) return;
    for (const thrown of FIVE_ALIKE) kernel.setMenu(thrown, legalOutcomes(model, open, thrown));
    openInMenu = open;
  }

  function solveRow(row: number): void {
    const cells = kernel.table.subarray(row * width, (row + 1) * width);
    for (const batch of batches) {
      const open = lower.states[row]!.open | batch.open;
      if (open === 0) continue;
      if (rules.joker) applyJoker(open);
      kernel.solveCells(row, batch.column, batch.lanes, open, extraIn(model, row));
      for (const copy of batch.copies) cells[copy] = cells[upper.originals[copy]!]!;
    }
  }

  return { table: kernel.table, solveRow };
}

/** Columns with equally many open boxes never lead to each other, so they can share a batch. */
function batchesOf({ rules, upper }: Model, mostLanes: number): Batch[] {
  const { states, originals } = upper;
  // The joker is applied to a whole batch, so there its columns must have the very same open boxes.
  const mayShare = (a: State, b: State): boolean =>
    rules.joker ? a.open === b.open : countOpen(a) === countOpen(b);
  const batches: Batch[] = [];
  states.forEach((state, column) => {
    const original = originals[column]!;
    const last = batches.at(-1);
    if (original !== column) {
      batches.findLast((batch) => batch.column <= original)!.copies.push(column);
    } else if (last && last.lanes < mostLanes && mayShare(states[last.column]!, state)) {
      last.lanes++;
      last.open |= state.open;
    } else {
      batches.push({ column, lanes: 1, open: state.open, copies: [] });
    }
  });
  return batches;
}
