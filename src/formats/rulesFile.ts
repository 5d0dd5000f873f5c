/** House rules as a file that a person may read and edit. */
import type { Rules } from '../game/rules.ts';
import { plainRules } from '../variants/ruleSets.ts';
import { parseHouseRules } from './houseRules.ts';
import { readJson } from './json.ts';
import { LIMITS, refuseOver } from './limits.ts';

export const makeRulesFile = (rules: Rules): string =>
  `${JSON.stringify(plainRules(rules), null, 2)}\n`;

export function parseRulesFile(text: string): Rules {
  refuseOver(LIMITS.fileBytes, text.length, 'file');
  return readJson(text, parseHouseRules);
}
