/** The YAMS listing as a program for a file. */
import { YAMS_FAMILY } from '../../game/yams.ts';
import type { Instruction } from '../../hp41/state.ts';
import { refuse } from '../../text/problem.ts';
import { assemble } from '../../yams/assemble.ts';
import { hasListing, type Edition } from '../../yams/listing.ts';

export function yamsProgram(edition: Edition): Instruction[] {
  if (!hasListing(edition.rules)) {
    refuse((say) => say.program.noListing(edition.rules, YAMS_FAMILY));
  }
  return assemble(edition);
}
