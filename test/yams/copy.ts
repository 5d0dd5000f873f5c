import { withCopy } from '../../src/formats/programs/yams.ts';
import { EMPTY_DESK } from '../../src/match/desk.ts';
import { setupWith, sit } from '../support.ts';

/** Lets the program's wait for a key run out. */
export const WAIT = { lines: 0 };

/** A player whose calculator holds a copy of YAMS, and no more registers than that needs. */
export function sitWithCopy(options = {}) {
  const small = {
    ...EMPTY_DESK,
    calculator: { ...EMPTY_DESK.calculator, registers: Array(21).fill(0) },
  };
  return sit(options, withCopy(small, setupWith(options)));
}
