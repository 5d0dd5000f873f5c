/** What the parts of the workbench share when they change program memory. */
import { makeListing } from '../../formats/programs/spelling.ts';
import { presentLocation, programs, type Program } from '../../hp41/program/programs.ts';
import type { Calculator } from '../../hp41/state.ts';
import { interrupted } from '../../match/play.ts';
import type { Page } from '../context.ts';

export const listingOf = ({ slots }: Calculator, { instructions }: Program): string =>
  makeListing(instructions, slots);

/** The program that still has this listing. One that was changed or deleted meanwhile is left alone. */
export function indexOfCopy(calculator: Calculator, listing?: string | null): number | undefined {
  const listings = programs(calculator).map((program) => listingOf(calculator, program));
  const candidates = [presentLocation(calculator).program, ...listings.keys()];
  return candidates.find((index) => index >= 0 && listings[index] === listing);
}

/** A game is paused and a replay closed, so that the calculator is free for its programs. */
export const changeCalculator = (
  { session, screen }: Page,
  update: (before: Calculator) => Calculator,
): Promise<boolean> =>
  session.change((before) => {
    const desk = before.calculator.programMode ? before : interrupted(before);
    return { ...desk, calculator: update(desk.calculator) };
  }, screen.showOwn);
