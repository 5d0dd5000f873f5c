/**
 * Solves on several threads. Each has a kernel of its own, and they meet in one shared table: a
 * thread copies the finished stages from it, claims rows of the present stage one at a time, and
 * writes each back.
 */
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Rules } from '../game/rules.ts';
import { modelOf, tableLength } from '../solver/model.ts';
import {
  rowSolver,
  stagesOf,
  type OnProgress,
  type Solution,
  type IndexRange,
} from '../solver/solve.ts';
import { plainRules, rulesFrom, type PlainRules } from '../variants/ruleSets.ts';

interface Shared {
  readonly rules: PlainRules;
  readonly table: Float32Array;
  /** Holds one number: the first row that no thread has claimed. */
  readonly nextRow: Int32Array;
}

function stageSolver(shared: Shared, onRow?: (row: number) => void): (stage: IndexRange) => void {
  const model = modelOf(rulesFrom(shared.rules));
  const { table, solveRow } = rowSolver(model);
  const width = model.upper.states.length;
  const claim = (): number => Atomics.add(shared.nextRow, 0, 1);
  return ({ start, end }) => {
    table.set(shared.table.subarray(0, start * width));
    for (let row = claim(); row < end; row = claim()) {
      solveRow(row);
      shared.table.set(table.subarray(row * width, (row + 1) * width), row * width);
      onRow?.(row);
    }
  };
}

export async function solveOnThreads(
  rules: Rules,
  threads: number,
  onProgress: OnProgress,
): Promise<Solution> {
  const model = modelOf(rules);
  const shared: Shared = {
    rules: plainRules(rules),
    table: new Float32Array(new SharedArrayBuffer(tableLength(model) * 4)),
    nextRow: new Int32Array(new SharedArrayBuffer(4)),
  };
  const workers = Array.from(
    { length: threads - 1 },
    () => new Worker(new URL(import.meta.url), { workerData: { shared } }),
  );
  try {
    const solveStage = stageSolver(shared, (row) => onProgress(row / model.lower.states.length));
    for (const stage of stagesOf(model)) {
      Atomics.store(shared.nextRow, 0, stage.start);
      for (const worker of workers) worker.postMessage(stage);
      solveStage(stage);
      await Promise.all(workers.map((worker) => once(worker, 'message')));
    }
    onProgress(1);
    return { model, table: shared.table };
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

// This module is also the script of the threads that it starts.
if (workerData?.shared) {
  const solveStage = stageSolver(workerData.shared);
  parentPort?.on('message', (stage: IndexRange) => {
    solveStage(stage);
    parentPort?.postMessage('done');
  });
}
