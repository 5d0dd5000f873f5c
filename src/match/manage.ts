/** What can be done to a game from outside its own keys. */
import { ZERO, type Value } from '../hp41/value.ts';
import { keysToRest } from '../yams/keystrokes.ts';
import { IDLE } from '../yams/machine.ts';
import { showTurn, UPPER_FLAGS } from '../yams/screen.ts';
import { push, withFlag, type Calculator } from '../hp41/state.ts';
import { step } from './step.ts';
import { inProgress, logged, SOLO, type Adjustment, type Table } from './table.ts';

/** Overwrites the first registers, raising SIZE if it must. */
export const withRegisters = (calculator: Calculator, first: readonly Value[]): Calculator => ({
  ...calculator,
  registers: Array.from(
    { length: Math.max(first.length, calculator.registers.length) },
    (_, register) => first[register] ?? calculator.registers[register] ?? ZERO,
  ),
});

export const restingCalculator = (table: Table): Calculator =>
  keysToRest(table.calculator).reduce(
    (before, key) => step(before, key, { setup: SOLO, now: 0 }).table,
    table,
  ).calculator;

/** Leaves the calculator with no game. The registers keep what they hold, as on the real one. */
export function endGame(table: Table): Table {
  if (!table.game) return table;
  const resting = { ...restingCalculator(table), message: null };
  const calculator = UPPER_FLAGS.reduce<Calculator>((lit, n) => withFlag(lit, n, false), resting);
  return { calculator, run: IDLE, game: null };
}

export function adjust(table: Table, adjustment: Adjustment): Table {
  if (!table.game || !inProgress(table)) return table;
  const setup = { ...table.game.setup, ...adjustment };
  const game = { ...logged(table.game, { adjust: adjustment }), setup };
  const machine = { calculator: table.calculator, run: { ...table.run, question: null } };
  return { ...(table.calculator.running ? showTurn(machine, setup) : machine), game };
}

/** Puts a number in X, as if it had been recalled. */
export const enterNumber = (table: Table, value: Value): Table => ({
  ...table,
  calculator: { ...push(restingCalculator(table), value), message: null },
});

/** Undoes whatever a suspended player did to the game's registers. */
export const restoreRegisters = (table: Table): Table => ({
  ...table,
  calculator: {
    ...withRegisters(restingCalculator(table), table.game?.suspendedWith ?? []),
    message: null,
  },
});
