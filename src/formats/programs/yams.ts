/** The YAMS listing as a program: for a file, or for program memory. */
import type { Instruction } from '../../hp41/state.ts';
import { YAMS_FAMILY } from '../../game/yams.ts';
import type { Desk } from '../../match/desk.ts';
import { refuse } from '../../text/problem.ts';
import { hasListing, listing, type Edition } from '../../yams/listing.ts';
import { parseListing } from './listing.ts';
import { withPrograms } from './load.ts';

export function yamsProgram(edition: Edition): Instruction[] {
  if (!hasListing(edition.rules)) {
    refuse((say) => say.program.noListing(edition.rules, YAMS_FAMILY));
  }
  return parseListing(listing(edition).join('\n'));
}

/** The answer to COPY "YAMS". The pointer is left at the top of the copy. */
export const withCopy = (desk: Desk, edition: Edition): Desk => ({
  ...desk,
  calculator: withPrograms(desk.calculator, yamsProgram(edition)),
});
