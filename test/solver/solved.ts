import { hash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import type { Rules } from '../../src/game/rules.ts';
import { spellOut } from '../../src/solver/fingerprint.ts';
import { modelOf } from '../../src/solver/model.ts';
import { solve, type Solution } from '../../src/solver/solve.ts';

const solutions = new Map<Rules, Solution>();

function tableOf(rules: Rules): Float32Array {
  const file = join(inject('runFolder'), hash('sha256', spellOut(rules)));
  if (!existsSync(file)) {
    // Another process may be reading, so the file gets its name only once it is whole.
    const draft = `${file}.${randomUUID()}`;
    writeFileSync(draft, solve(rules).table);
    // Windows refuses to replace a file that is being read.
    if (!existsSync(file)) renameSync(draft, file);
  }
  return new Float32Array(new Uint8Array(readFileSync(file)).buffer);
}

/** Solving takes seconds, so all the tests of one run share each solution. */
export function solved(rules: Rules): Solution {
  if (!solutions.has(rules)) solutions.set(rules, { model: modelOf(rules), table: tableOf(rules) });
  return solutions.get(rules)!;
}
