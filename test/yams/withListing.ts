import { EMPTY_DESK } from '../../src/match/desk.ts';
import { copyYams } from '../../src/match/yamsCopy.ts';
import { setupWith, sit } from '../support.ts';

/** Lets the program's wait for a key run out. */
export const WAIT = { lines: 0 };

/** A player whose calculator holds a copy of YAMS, and no more registers than that needs. */
export function sitWithListing(options = {}) {
  const small = {
    ...EMPTY_DESK,
    calculator: { ...EMPTY_DESK.calculator, registers: Array(21).fill(0) },
  };
  return sit(options, copyYams(small, setupWith(options)).desk);
}
