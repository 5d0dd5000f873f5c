/**
 * Handles one input: copies the calculator into a `Cpu`, changes that, and gives the next
 * calculator.
 */
import { toDraft } from '../draft.ts';
import type { CalculatorFact } from '../facts.ts';
import { functionsByName } from '../functions/table.ts';
import { reportPrinted } from '../printer.ts';
import { handleError } from '../program/run.ts';
import { CLEARED, type Calculator, type Cpu, type Host } from '../state.ts';

export interface Reply {
  readonly calculator: Calculator;
  readonly facts: readonly CalculatorFact[];
}

/** Every Cpu starts as a copy of this, so that all share one V8 hidden class and programs run fast. */
const BLANK = {
  ...CLEARED,
  host: null,
  facts: null,
  printed: null,
  functions: null,
  inProgram: false,
};

export function work(calc: Calculator, host: Host, change: (cpu: Cpu) => void): Reply {
  const table = functionsByName(calc.slots, host.module);
  const cpu: Cpu = { ...BLANK, ...toDraft(calc), host, facts: [], printed: [], functions: table };
  try {
    change(cpu);
  } catch (error) {
    handleError(cpu, error);
  }
  reportPrinted(cpu);
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- what is left is the calculator
  const { host: _host, functions, inProgram, printed, facts, ...calculator } = cpu;
  return { calculator, facts };
}
