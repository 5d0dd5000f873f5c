import { parseArgs } from 'node:util';
import { optimalMean } from '../solver/advice.ts';
import { solve } from '../solver/solve.ts';
import { wholeNumber } from './flags.ts';
import { nameOfRules, readRules, RULES_FLAG, solvingBar } from './rules.ts';
import { solveOnThreads } from './solveThread.ts';

const MAX_THREADS = 64;

export async function solveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      rules: RULES_FLAG,
      threads: { type: 'string', default: '1' },
    },
  });
  const rules = await readRules(values.rules);
  const threads = wholeNumber('threads', values.threads, 1, MAX_THREADS);
  const onProgress = solvingBar(rules);

  const started = performance.now();
  const solution =
    threads === 1 ? solve(rules, onProgress) : await solveOnThreads(rules, threads, onProgress);
  const seconds = (performance.now() - started) / 1000;

  const states = solution.table.length.toLocaleString('en');
  const effort = threads === 1 ? '1 thread' : `${threads} threads`;
  console.log(`Optimal mean: ${optimalMean(solution).toFixed(4)}`);
  console.log(
    `Time: ${seconds.toFixed(2)} s for ${states} states of ${nameOfRules(rules)}, on ${effort}`,
  );
}
