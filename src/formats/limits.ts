import type { Measured } from '../text/en/problems.ts';
import { refuse } from '../text/problem.ts';

/** Limits on what users hand us, each far above real use. docs/reference.md lists them. */
export const LIMITS = {
  /** A keymap, key script or game, as a file or as an unpacked link; also one line of input. */
  fileBytes: 1_000_000,
  /** A listing or a .raw file. All of program memory is 2,237 bytes, but listings have comments. */
  programBytes: 200_000,
  listingLineWords: 10_000,
  /** A .MOD file with all sixteen pages has 83,737 bytes. */
  moduleBytes: 84_000,
  /** Of a module, and of a function or a heading in it. */
  titleCharacters: 50,
  functionNameCharacters: 24,
  tapeLines: 5000,
  backupBytes: 50_000_000,
  linkCharacters: 30_000,
  /** The replay viewer keeps the machine as it stood after each one. */
  events: 10_000,
  nameCharacters: 24,
  /** For a box or the bonus. With its dice, a box stays within three digits. */
  housePoints: 500,
  /** The most that the upper boxes can add up to. */
  bonusFrom: 105,
  houseRuleSets: 20,
} as const;

export function refuseOver(limit: number, size: number, what: Measured): void {
  if (size > limit) refuse((say) => say.tooLarge(what, limit));
}
