import type { Rules } from '../../src/game/rules.ts';
import { solve, type Solution } from '../../src/solver/solve.ts';

const solutions = new Map<Rules, Solution>();

/** Solving takes seconds, so all the tests that one process runs share each solution. */
export function solved(rules: Rules): Solution {
  if (!solutions.has(rules)) solutions.set(rules, solve(rules));
  return solutions.get(rules)!;
}
