/** One solve in a process of its own: as cold as a first visit, and alone in its memory. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { EMPTY_CARD } from '../../src/game/card.ts';
import type { Rules } from '../../src/game/rules.ts';
import { optimalMean } from '../../src/solver/advice.ts';
import { solve } from '../../src/solver/solve.ts';
import { rulesFrom, type PlainRules } from '../../src/variants/ruleSets.ts';
import { plainSolver } from '../solver/plainSolver.ts';

const SOLVERS = {
  kernel: (rules: Rules) => optimalMean(solve(rules)),
  plain: (rules: Rules) => plainSolver(rules)(EMPTY_CARD),
};

type Solver = keyof typeof SOLVERS;

export interface Run {
  readonly mean: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

const THIS_FILE = fileURLToPath(import.meta.url);

export const runAlone = (solver: Solver, rules: PlainRules): Run =>
  JSON.parse(
    execFileSync(process.execPath, [THIS_FILE, solver, JSON.stringify(rules)], {
      encoding: 'utf8',
    }),
  );

/** Linux lets maxRSS start from the parent's, so there the process's own peak is read instead. */
function peakKibibytes(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

if (process.argv[1] === THIS_FILE) {
  const cpuBefore = process.cpuUsage();
  const mean = SOLVERS[process.argv[2] as Solver](rulesFrom(JSON.parse(process.argv[3]!)));
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuSeconds = (user + system) / 1e6;
  const megabytes = (peakKibibytes() * 1024) / 1e6;
  console.log(JSON.stringify({ mean, cpuSeconds, megabytes } satisfies Run));
}
