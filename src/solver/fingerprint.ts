/** What a stored table depends on: the solver's code, and how the rules score. */
import { spellScoring } from '../game/likeness.ts';
import type { Rules } from '../game/rules.ts';

export { folderDigest as SOLVER_DIGEST } from './kernel.as.ts?compiled';

/** A table's layout follows the order of the boxes and the bonus's threshold, so those count too. */
export const spellOut = (rules: Rules): string =>
  JSON.stringify([spellScoring(rules), rules.bonus.from]);
