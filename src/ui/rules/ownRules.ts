import { isHouse, type Rules } from '../../game/rules.ts';
import type { Page } from '../context.ts';

/** The player's own rule sets. Rules that came in the address are in use without having been kept. */
export function ownRules({ preferences }: Page): Rules[] {
  const { houseRules, rules } = preferences.settings();
  return [...new Set([...houseRules, rules])].filter(isHouse);
}

/**
 * The editor gives no two rule sets one name, but files, links and backups can. In a list, the
 * second of a name is then numbered.
 */
export function nameAmong(
  all: readonly Rules[],
  rules: Rules,
  nameOf: (it: Rules) => string,
): string {
  const place = all.filter((it) => nameOf(it) === nameOf(rules)).indexOf(rules);
  return place > 0 ? `${nameOf(rules)} (${place + 1})` : nameOf(rules);
}
