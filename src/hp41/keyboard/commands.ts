/** What becomes of an instruction that the keyboard has built: it is carried out, or kept as a line. */
import { endInput } from '../draft.ts';
import { fail } from '../errors.ts';
import { isInModule, XEQ } from '../functions/jumps.ts';
import { insertLine } from '../program/editing.ts';
import { functionLine, NO_OPERAND } from '../program/instruction.ts';
import { findGlobal } from '../program/memory.ts';
import { execute } from '../program/run.ts';
import type { Cpu, Definition, Operand } from '../state.ts';

export function submit(cpu: Cpu, definition: Definition, operand: Operand): void {
  endInput(cpu);
  const instruction = functionLine(definition, operand);
  if (cpu.programMode && definition.code !== null) insertLine(cpu, instruction);
  else execute(cpu, instruction);
}

/** Opens the function's prompt, if it has one. */
export function begin(cpu: Cpu, definition: Definition): void {
  if (!definition.prompt) return submit(cpu, definition, NO_OPERAND);
  endInput(cpu);
  const nothingTyped = { indirect: false, stack: false, thousand: false, digits: '' };
  cpu.input = { kind: 'prompt', definition, ...nothingTyped };
}

export const beginFunction = (cpu: Cpu, name: string): void =>
  begin(cpu, cpu.functions.get(name) ?? fail('NONEXISTENT'));

/** Starts whatever bears this name. A program hides a function of the same name. */
export function beginNamed(cpu: Cpu, name: string): void {
  const isProgram = findGlobal(cpu, name) !== undefined || isInModule(cpu, name);
  const definition = isProgram ? undefined : cpu.functions.get(name);
  if (definition) begin(cpu, definition);
  else submit(cpu, XEQ, { kind: 'name', name });
}
