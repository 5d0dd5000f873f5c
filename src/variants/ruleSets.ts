import type { Rules } from '../game/rules.ts';
import { YAMS_FAMILY } from '../game/yams.ts';
import { YAHTZEE_FAMILY } from './yahtzee.ts';

export const FAMILIES: readonly { name: string; members: readonly Rules[] }[] = [
  { name: 'Yams', members: YAMS_FAMILY },
  { name: 'Yahtzee', members: YAHTZEE_FAMILY },
];

export const RULE_SETS: readonly Rules[] = FAMILIES.flatMap((family) => family.members);

export const RULE_IDS: readonly string[] = RULE_SETS.map((rules) => rules.id);

export function rulesById(id: string): Rules {
  const rules = RULE_SETS.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (!rules) throw new RangeError(`unknown rules "${id}": use one of ${RULE_IDS.join(', ')}`);
  return rules;
}
