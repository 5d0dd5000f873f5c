/** What becomes of an instruction that the keyboard has built: it is carried out, or kept as a line. */
import { endInput } from '../draft.ts';
import { fail } from '../errors.ts';
import { xromLine } from '../functions/decode.ts';
import { XEQ } from '../functions/jumps.ts';
import { FUNCTIONS_BY_NAME } from '../functions/table.ts';
import { echoing, echoNewLine, echoTyped } from '../modules/printer/echo.ts';
import { insertLine } from '../program/editing.ts';
import { isXrom } from '../program/encode.ts';
import { functionLine, NO_OPERAND } from '../program/instruction.ts';
import { findGlobal } from '../program/memory.ts';
import { execute } from '../program/run.ts';
import type { Cpu, Definition, Instruction, Operand } from '../state.ts';

function keepAsLine(cpu: Cpu, instruction: Instruction): void {
  echoTyped(cpu);
  insertLine(cpu, instruction);
  // An END leaves the pointer in the program after it.
  echoNewLine(cpu, cpu.pointer - Number(instruction.kind === 'end'));
}

export function submit(cpu: Cpu, definition: Definition, operand: Operand): void {
  endInput(cpu);
  const { code } = definition;
  const instruction = functionLine(definition, operand);
  if (cpu.programMode && code !== null)
    keepAsLine(cpu, isXrom(code) ? xromLine(code) : instruction);
  else echoing(cpu, instruction, () => execute(cpu, instruction));
}

/** Opens the function's prompt, if it has one. */
export function begin(cpu: Cpu, definition: Definition): void {
  if (!definition.prompt) return submit(cpu, definition, NO_OPERAND);
  endInput(cpu);
  const nothingTyped = { indirect: false, stack: false, thousand: false, digits: '' };
  cpu.input = { kind: 'prompt', definition, ...nothingTyped };
}

/** Starts a function that is printed on a key, which no module can hide. */
export const beginFunction = (cpu: Cpu, name: string): void =>
  begin(cpu, FUNCTIONS_BY_NAME.get(name) ?? fail('NONEXISTENT'));

/** Starts the function of this name, in a module or not. Any other name is left to XEQ. */
export function beginAssigned(cpu: Cpu, name: string): void {
  const definition = cpu.functions.get(name);
  if (definition && definition.kind !== 'hosted') begin(cpu, definition);
  else submit(cpu, XEQ, { kind: 'name', name });
}

/** Starts whatever bears this name. A program in memory hides a function of the same name. */
export function beginNamed(cpu: Cpu, name: string): void {
  if (findGlobal(cpu, name) === undefined) beginAssigned(cpu, name);
  else submit(cpu, XEQ, { kind: 'name', name });
}
