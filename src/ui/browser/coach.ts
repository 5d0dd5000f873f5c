/** The page's side of the solver, which runs in a worker so that no key press waits for it. */
import { wrap } from 'comlink';
import type { Move } from '../../game/move.ts';
import type { Rules } from '../../game/rules.ts';
import { SolverDidNotStart, type Coach } from '../ports.ts';
import type { Answers, Progress } from './worker.ts';

export function startCoach(rules: Rules, onProgress: (fraction: number) => void): Coach {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
    name: rules.id,
  });
  const answers = wrap<Answers>(worker);
  const listening = new AbortController();
  const { signal } = listening;

  worker.addEventListener(
    'message',
    ({ data }: MessageEvent<Partial<Progress>>) => {
      if (data.progress !== undefined) onProgress(data.progress);
    },
    { signal },
  );

  const failure = new Promise<Error>((resolve) => {
    const fail = ({ message }: ErrorEvent): void => resolve(new SolverDidNotStart(message));
    worker.addEventListener('error', fail, { signal });
  });

  const unlessFailed = <T>(answer: Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      answer.then(resolve, reject);
      void failure.then(reject);
    });

  return {
    advise: (position) => unlessFailed(answers.advise(position)),
    chooseMove: (level, position) => unlessFailed<Move>(answers.chooseMove(level, position)),
    review: (decisions) => unlessFailed(answers.review(decisions)),
    close() {
      listening.abort();
      worker.terminate();
    },
  };
}
