/** A copy is a program of the user's that is called YAMS. It hides the built-in one from XEQ. */
import { findGlobal, spanAt, type Span } from '../hp41/program/memory.ts';
import type { Calculator } from '../hp41/state.ts';
import { LABEL } from '../yams/machine.ts';
import type { Desk } from './desk.ts';
import { displacing, type Step } from './facts.ts';

export function findCopy(calculator: Calculator): Span | undefined {
  const label = findGlobal(calculator, LABEL);
  return label === undefined ? undefined : spanAt(calculator, label);
}

export function isInCopy(calculator: Calculator): boolean {
  const { pointer, inModule } = calculator;
  const copy = findCopy(calculator);
  return !inModule && copy !== undefined && copy.first <= pointer && pointer <= copy.last;
}

/** A copy that runs takes the game's registers, so the built-in game leaves the desk first. */
export function makeWayForCopy(desk: Desk): Step {
  const { calculator, game } = desk;
  if (!game || calculator.activity === 'stopped' || !isInCopy(calculator)) {
    return { desk, facts: [] };
  }
  return { desk: { calculator, game: null }, facts: displacing(game) };
}
