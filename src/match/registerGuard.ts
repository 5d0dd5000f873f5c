/**
 * Saves a person's values before the page writes a game over their registers. The calculator's own
 * keys have no such guard, as on the real machine.
 */
import { freeRegisters } from '../hp41/program/memory.ts';
import type { Value } from '../hp41/value.ts';
import { registersUsedBy, SEED } from '../yams/layout.ts';
import type { Desk } from './desk.ts';
import { isOwn } from './ownRegisters.ts';
import { pause } from './play.ts';
import type { SetAsideValues } from './setAside.ts';

/**
 * The registers that the game on `after` has written over. R00 is left out if the game was dealt
 * from it, since that is what the seed was put there for.
 */
export function takenByGame(before: Desk, { game }: Desk): number[] {
  if (!game) return [];
  const usesSeed =
    game.id !== before.game?.id && game.log.seed === before.calculator.registers[SEED];
  return registersUsedBy(game.setup).filter((register) => register !== SEED || !usesSeed);
}

/**
 * The person's values that `after` writes over, to be set aside. Or, if `after` has raised SIZE
 * past what memory holds, how many registers are lacking.
 */
export function guardRegisters(
  before: Desk,
  after: Desk,
  taken: readonly number[],
): { readonly setAside: SetAsideValues[] } | { readonly registersShort: number } {
  const free = freeRegisters(after.calculator);
  const hasGrown = after.calculator.registers.length > before.calculator.registers.length;
  if (hasGrown && free < 0) return { registersShort: -free };
  const paused = pause(before);
  const valuesIn = (registers: readonly number[]): Map<number, Value> =>
    new Map(registers.map((register) => [register, paused.calculator.registers[register] ?? 0]));
  const own = taken.filter((register) => isOwn(paused, register));
  const others = taken.filter((register) => register !== SEED && !own.includes(register));
  return { setAside: own.length > 0 ? [{ values: valuesIn(own), others: valuesIn(others) }] : [] };
}
