import { existsSync, readFileSync, statSync } from 'node:fs';
import { LIMITS, refuseOver } from '../formats/limits.ts';
import { parseRules } from '../formats/options.ts';
import { parseRulesFile } from '../formats/rulesFile.ts';
import { decodeText } from '../formats/text.ts';
import type { Rules } from '../game/rules.ts';
import { YAMS } from '../game/yams.ts';
import type { OnProgress } from '../solver/solve.ts';
import { excerpt, reading } from '../text/problem.ts';
import { findRules, RULE_IDS } from '../variants/ruleSets.ts';
import { readFile } from './input.ts';
import { progressBar } from './progress.ts';

export const RULES_FLAG = { type: 'string', default: YAMS.id } as const;

/** Whether `--rules` names a file. An id wins, so a file called `yams` has to be `./yams`. */
export const namesFile = (value: string): boolean =>
  !findRules(value) && (existsSync(value) || /[./\\]/.test(value));

/** The value of `--rules`. */
export async function readRules(idOrFile: string): Promise<Rules> {
  const builtIn = findRules(idOrFile);
  if (builtIn) return builtIn;
  if (namesFile(idOrFile)) {
    return readFile(idOrFile, LIMITS.fileBytes, (bytes) => parseRulesFile(decodeText(bytes)));
  }
  throw new RangeError(
    `unknown rules "${excerpt(idOrFile)}": use one of ${RULE_IDS.join(', ')}, or a rules file`,
  );
}

/** The `rules` of a position: an id, house rules in full, or the name of their file. */
export function readRulesField(field: unknown): Rules {
  const isFile = typeof field === 'string' && !findRules(field) && existsSync(field);
  if (!isFile || !statSync(field).isFile()) return parseRules(field);
  return reading(field, () => {
    refuseOver(LIMITS.fileBytes, statSync(field).size, 'file');
    return parseRulesFile(decodeText(readFileSync(field)));
  });
}

/** A built-in rule set's id, or the name of house rules. */
export const nameOfRules = (rules: Rules): string => rules.name ?? rules.id;

export const solvingBar = (rules: Rules): OnProgress =>
  progressBar(`Solving ${nameOfRules(rules)}`);
