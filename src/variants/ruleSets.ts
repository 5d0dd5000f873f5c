import type { Rules, RulesFamily } from '../game/rules.ts';
import { YAMS_FAMILY } from '../game/yams.ts';
import { houseRulesOf, rulesOf, type HouseRules } from './house.ts';
import { FAMILY_YAMS, YATZY } from './households.ts';
import { YAHTZEE_FAMILY } from './yahtzee.ts';

export const FAMILIES: readonly RulesFamily[] = [
  YAMS_FAMILY,
  YAHTZEE_FAMILY,
  [FAMILY_YAMS],
  [YATZY],
];

export const RULE_SETS: readonly Rules[] = FAMILIES.flat();

export const RULE_IDS: readonly string[] = RULE_SETS.map((rules) => rules.id);

export const findRules = (id: string): Rules | undefined =>
  RULE_SETS.find((candidate) => candidate.id === id.trim().toLowerCase());

export function rulesById(id: string): Rules {
  const rules = findRules(id);
  if (!rules) throw new RangeError(`unknown rules "${id}": use one of ${RULE_IDS.join(', ')}`);
  return rules;
}

/** Rules hold functions, so they are stored and sent as an id, or as house rules in full. */
export type PlainRules = string | HouseRules;

export const plainRules = (rules: Rules): PlainRules =>
  rules.name === undefined ? rules.id : houseRulesOf(rules, rules.name);

/** The inverse of `plainRules`. It checks nothing: outside data goes through formats/ first. */
export const rulesFrom = (plain: PlainRules): Rules =>
  typeof plain === 'string' ? rulesById(plain) : rulesOf(plain);
