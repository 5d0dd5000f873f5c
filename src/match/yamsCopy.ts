/**
 * The copy of YAMS that COPY "YAMS" puts in program memory. It is an ordinary program, which
 * its owner may edit, and it hides the built-in game from XEQ.
 */
import { runsProgram } from '../hp41/calculator.ts';
import { findGlobal, spanAt, type Span } from '../hp41/program/memory.ts';
import { loadPrograms } from '../hp41/program/programs.ts';
import type { Calculator } from '../hp41/state.ts';
import { assemble } from '../yams/assemble.ts';
import { hasListing, type Edition } from '../yams/listing.ts';
import { LABEL } from '../yams/machine.ts';
import type { Desk } from './desk.ts';
import { settingAside, type Step, type WhyNotCopied } from './facts.ts';

export function findYamsCopy(calculator: Calculator): Span | undefined {
  const label = findGlobal(calculator, LABEL);
  return label === undefined ? undefined : spanAt(calculator, label);
}

export function isInYamsCopy(calculator: Calculator): boolean {
  const { pointer, inModule } = calculator;
  const span = findYamsCopy(calculator);
  return !inModule && span !== undefined && span.first <= pointer && pointer <= span.last;
}

/** The answer to COPY "YAMS". The pointer is left at the top of the new program. */
export function copyYams(desk: Desk, edition: Edition): Step {
  const refused = (reason: WhyNotCopied): Step => ({
    desk,
    facts: [{ kind: 'yamsNotCopied', reason }],
  });
  // A second program of that name would hide the first, and its owner's changes.
  if (findYamsCopy(desk.calculator)) return { desk, facts: [{ kind: 'yamsCopied' }] };
  if (!hasListing(edition.rules)) return refused({ otherRules: edition.rules });
  const loaded = loadPrograms(desk.calculator, assemble(edition));
  if ('registersShort' in loaded) return refused(loaded);
  return { desk: { ...desk, calculator: loaded.calculator }, facts: [{ kind: 'yamsCopied' }] };
}

/** A copy that runs takes the game's registers, so the built-in game leaves the desk first. */
export function makeWayForYamsCopy(desk: Desk): Step {
  const { calculator, game } = desk;
  if (!game || !runsProgram(calculator) || !isInYamsCopy(calculator)) {
    return { desk, facts: [] };
  }
  return { desk: { ...desk, game: null }, facts: settingAside(game) };
}
