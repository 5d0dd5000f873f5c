/** The page's side of the solver, which runs in a worker so that no key press waits for it. */
import { wrap } from 'comlink';
import type { Rules } from '../../../game/rules.ts';
import type { Coach } from '../../../solver/coach.ts';
import type { OnProgress } from '../../../solver/solve.ts';
import { plainRules } from '../../../variants/ruleSets.ts';
import { SolverDidNotStart } from '../coaches.ts';
import type { WorkerNews } from './worker.ts';

export async function startCoachWorker(
  rules: Rules,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Coach> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
    name: JSON.stringify(plainRules(rules)),
  });
  signal.addEventListener('abort', () => worker.terminate());
  await new Promise<void>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerNews>) => {
      if (data.hasStarted) resolve();
      if (data.progress !== undefined) onProgress(data.progress);
    };
    worker.onerror = ({ message }) => reject(new SolverDidNotStart(message));
  });
  return wrap<Coach>(worker) as Coach;
}
