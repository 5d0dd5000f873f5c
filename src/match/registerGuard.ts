/** The one guard for whatever the page does that takes registers. The calculator's keys have none. */
import { freeRegisters } from '../hp41/program/memory.ts';
import type { Value } from '../hp41/value.ts';
import { registersUsedBy, SEED } from '../yams/layout.ts';
import type { Desk } from './desk.ts';
import { isOwn } from './ownRegisters.ts';
import { pause } from './play.ts';
import type { SetAsideValues } from './setAside.ts';

/** The registers that the game on `after` has taken. A seed that it was dealt from is only used. */
export function takenByGame(before: Desk, { game }: Desk): number[] {
  if (!game) return [];
  const usesSeed =
    game.id !== before.game?.id && game.log.seed === before.calculator.registers[SEED];
  return registersUsedBy(game.setup).filter((register) => register !== SEED || !usesSeed);
}

/** What must be set aside for `after` to stand, or by how many registers its SIZE is too large. */
export function guardRegisters(
  before: Desk,
  after: Desk,
  taken: readonly number[],
): { readonly setAside: SetAsideValues[] } | { readonly registersShort: number } {
  const free = freeRegisters(after.calculator);
  const hasGrown = after.calculator.registers.length > before.calculator.registers.length;
  if (hasGrown && free < 0) return { registersShort: -free };
  const halted = pause(before);
  const valuesIn = (registers: readonly number[]): Map<number, Value> =>
    new Map(registers.map((register) => [register, halted.calculator.registers[register] ?? 0]));
  const own = taken.filter((register) => isOwn(halted, register));
  const others = taken.filter((register) => register !== SEED && !own.includes(register));
  return { setAside: own.length > 0 ? [{ values: valuesIn(own), others: valuesIn(others) }] : [] };
}
