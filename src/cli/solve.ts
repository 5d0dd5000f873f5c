import { parseArgs } from 'node:util';
import { YAMS } from '../game/yams.ts';
import { optimalMean } from '../solver/advice.ts';
import { solve } from '../solver/solve.ts';
import { wholeNumber } from './flags.ts';
import { progressBar } from './progress.ts';
import { solveOnThreads } from './solveThread.ts';
import { readRules } from './rules.ts';

const MAX_THREADS = 64;

export async function solveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      rules: { type: 'string', default: YAMS.id },
      threads: { type: 'string', default: '1' },
    },
  });
  const rules = await readRules(values.rules);
  const threads = wholeNumber('threads', values.threads, 1, MAX_THREADS);
  const onProgress = progressBar(`Solving ${rules.name ?? rules.id}`);

  const started = performance.now();
  const solution =
    threads === 1 ? solve(rules, onProgress) : await solveOnThreads(rules, threads, onProgress);
  const seconds = (performance.now() - started) / 1000;

  const states = solution.table.length.toLocaleString('en');
  const effort = threads === 1 ? '1 thread' : `${threads} threads`;
  console.log(`Optimal mean: ${optimalMean(solution).toFixed(4)}`);
  console.log(
    `Time: ${seconds.toFixed(2)} s for ${states} states of ${rules.name ?? rules.id}, on ${effort}`,
  );
}
