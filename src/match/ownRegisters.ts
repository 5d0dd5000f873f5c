/**
 * Games use the first registers, and so may the person at the calculator. This tells which of the
 * two wrote each value, so that a game never destroys a person's own.
 */
import type { Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import { LARGEST_SIZE, registersUsedBy, SEED, sizeOf } from '../yams/layout.ts';
import type { Config } from '../yams/machine.ts';
import { findFault } from '../yams/registers.ts';
import { EMPTY_DESK, withRegisters, type Board, type Desk } from './desk.ts';
import { SOLO, type Game } from './game.ts';

type RulesAndDice = Pick<Config, 'rules' | 'dice'>;

const valueInR00 = ({ calculator }: Desk): Value => calculator.registers[SEED] ?? 0;

/**
 * Whether a person has put a seed in R00. CLRG leaves a zero there, so 0 is a seed only if it came
 * through `withSeed`.
 */
export const holdsGivenSeed = (desk: Desk): boolean =>
  typeof valueInR00(desk) === 'number' && (desk.spentSeed === null || isOwn(desk, SEED));

/** A seed that a person gave, for the next game. */
export const withSeed = (desk: Desk, seed: Value): Desk => ({
  ...desk,
  calculator: withRegisters(desk.calculator, [seed]),
  spentSeed: null,
});

/** A seed that the page drew, so that the calculator's own keys have one to deal from. */
export const withDrawnSeed = (desk: Desk, seed: Value): Desk => ({
  ...withSeed(desk, seed),
  spentSeed: seed,
});

export const leftoverIn = ({ spentSeed, leftovers }: Desk, register: number): Value | null =>
  register === SEED ? spentSeed : (leftovers[register - SEED - 1] ?? null);

/** Whether a register holds a value of the player's own. No game may be running. */
export function isOwn(desk: Desk, register: number): boolean {
  const value = desk.calculator.registers[register] ?? 0;
  return value !== 0 && value !== leftoverIn(desk, register);
}

/**
 * Notes that a game wrote all that its registers now hold, so that the next game may write over it.
 */
export function withLeftovers<Some extends Desk>(desk: Some, setup: RulesAndDice): Some {
  const written = desk.calculator.registers.slice(SEED + 1, sizeOf(setup.rules));
  return {
    ...desk,
    spentSeed: registersUsedBy(setup).includes(SEED) ? valueInR00(desk) : desk.spentSeed,
    leftovers: [...written, ...desk.leftovers.slice(written.length)],
  };
}

/** Lets any game write over all that the registers now hold. */
export const withValuesGivenUp = (desk: Desk): Desk => ({
  ...desk,
  spentSeed: valueInR00(desk),
  leftovers: desk.calculator.registers.slice(SEED + 1, LARGEST_SIZE),
});

/** Of these values, R00 first, writes those that belong to such a game. */
export function writeGameRegisters(
  desk: Desk,
  setup: RulesAndDice,
  values: readonly Value[],
): Desk {
  const used = registersUsedBy(setup);
  const written = values
    .slice(0, sizeOf(setup.rules))
    .map((value, register) => (used.includes(register) ? value : undefined));
  return { ...desk, calculator: withRegisters(desk.calculator, written) };
}

/** Raises SIZE to what such a game needs, if it is less. */
export const withSizeFor = (desk: Desk, { rules }: RulesAndDice): Desk => ({
  ...desk,
  calculator: withRegisters(desk.calculator, Array<undefined>(sizeOf(rules))),
});

/**
 * A desk for a calculator that was stored without a note of who wrote its registers. If they make
 * sense as a game's, a game is taken to have written them.
 */
export function deskWith(calculator: Calculator, game: Game | null = null): Desk {
  const desk = { ...EMPTY_DESK, calculator, game, spentSeed: calculator.registers[SEED] ?? 0 };
  if (game?.stage.kind === 'paused')
    return { ...desk, leftovers: game.stage.registers.slice(SEED + 1) };
  const setup = game?.setup ?? SOLO;
  return findFault(calculator, setup) ? desk : withLeftovers(desk, setup);
}

/** The game's registers that a program or the player has changed since it was paused. */
export function changedRegisters({ calculator, game }: Board): number[] {
  if (game?.kind !== 'builtIn' || game.stage.kind !== 'paused') return [];
  const asLeft = game.stage.registers;
  return registersUsedBy(game.setup).filter((at) => asLeft[at] !== calculator.registers[at]);
}
