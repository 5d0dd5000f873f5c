/** The solver's thread. It serves one rule set, and solves it when a question first needs that. */
import { expose } from 'comlink';
import { coachFor } from '../../../solver/coach.ts';
import type { Solution } from '../../../solver/solve.ts';
import { rulesFrom } from '../../../variants/ruleSets.ts';
import { loadOrSolve } from './solutionCache.ts';

/** Sent beside comlink's own messages. */
export interface WorkerNews {
  readonly hasStarted?: true;
  readonly progress?: number;
}

// Rules hold functions and cannot be sent to a thread, so the worker is named after them.
const rules = rulesFrom(JSON.parse(self.name));
let solution: Promise<Solution> | undefined;
let percentSent = -1;

function report(progress: number): void {
  const percent = Math.floor(progress * 100);
  if (percent > percentSent) postMessage({ progress } satisfies WorkerNews);
  percentSent = percent;
}

function solved(): Promise<Solution> {
  if (!solution) report(0);
  return (solution ??= loadOrSolve(rules, report).catch((error) => {
    report(1);
    solution = undefined;
    throw error;
  }));
}

expose(coachFor(rules, solved));
postMessage({ hasStarted: true } satisfies WorkerNews);
