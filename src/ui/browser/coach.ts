/** The page's side of the solver, which runs in a worker so that no key press waits for it. */
import { wrap } from 'comlink';
import type { Move } from '../../game/move.ts';
import type { Rules } from '../../game/rules.ts';
import { plainRules } from '../../variants/ruleSets.ts';
import { SolverDidNotStart, type Coach } from '../ports.ts';
import type { Answers, SolvingNews } from './worker.ts';

export async function startCoach(
  rules: Rules,
  onProgress: (fraction: number) => void,
): Promise<Coach> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
    name: JSON.stringify(plainRules(rules)),
  });
  const answers = wrap<Answers>(worker);
  worker.onmessage = ({ data }: MessageEvent<Partial<SolvingNews>>) => {
    if (data.progress !== undefined) onProgress(data.progress);
  };

  await new Promise((resolve, reject) => {
    answers.greet().then(resolve, reject);
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new SolverDidNotStart(message));
    };
  });

  return {
    advise: (position) => answers.advise(position),
    adviseFor: (position, aim) => answers.adviseFor(position, aim),
    chooseMove: async (level, position, rivals): Promise<Move> =>
      answers.chooseMove(level, position, rivals),
    winningChances: (cards, mover) => answers.winningChances(cards, mover),
    review: (decisions) => answers.review(decisions),
    reviewChances: (seats, decisions) => answers.reviewChances(seats, decisions),
    close: () => worker.terminate(),
  };
}
