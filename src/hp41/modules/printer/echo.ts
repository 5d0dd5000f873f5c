/**
 * What the printer makes of the keyboard in NORM and TRACE. A number or a text is printed once it is
 * finished, beside the function that finished it if there is room.
 */
import { formatEntryForPrinter, formatForPrinter } from '../../display/format.ts';
import { LINE_CHARACTERS } from '../../paper.ts';
import {
  changePrinter,
  echoesKeys,
  printLine,
  printSideBySide,
  type Printer,
} from '../../printer.ts';
import type { Cpu, Instruction } from '../../state.ts';
import { numberedLineAt, printedInstruction } from './lines.ts';
import { traceResult } from './trace.ts';

/** Numbers end this far from the right edge, which leaves room for a function's name. */
const FUNCTION_COLUMN = 7;

/** Functions whose names are not echoed: they print something of their own, or nothing. */
const NOT_ECHOED = ['PRX', 'PRA', 'PRBUF', 'ADV', 'SST', 'BST', 'ASN'];

function typedNow(cpu: Cpu): Printer['typed'] {
  const { input, programMode } = cpu;
  // ALPHA finishes a number line, although its cursor stays in the display.
  const isNumberOpen = input.kind === 'number' && !cpu.alphaMode;
  if (!isNumberOpen && input.kind !== 'text') return null;
  if (programMode) return { kind: 'text', text: numberedLineAt(cpu, cpu.pointer) };
  if (input.kind === 'text') return { kind: 'text', text: cpu.alpha };
  return { kind: 'number', text: formatEntryForPrinter(cpu, input) };
}

function takeTyped(cpu: Cpu): Printer['typed'] {
  const typed = cpu.printer?.typed ?? null;
  if (typed) changePrinter(cpu, { typed: null });
  return typed;
}

/** Drops what was typed, for an entry that has been rubbed out or switched off. */
export const forgetTyped = (cpu: Cpu): void => void takeTyped(cpu);

/** Prints what has been typed, on a line of its own. */
export function echoTyped(cpu: Cpu): void {
  const typed = takeTyped(cpu);
  if (typed?.kind === 'number') printSideBySide(cpu, typed.text, FUNCTION_COLUMN, '');
  else if (typed) printLine(cpu, typed.text);
}

/** For a number that has ended its own entry, by leaving the range. */
export function echoNumberInX(cpu: Cpu): void {
  forgetTyped(cpu);
  if (echoesKeys(cpu))
    printSideBySide(cpu, formatForPrinter(cpu, cpu.stack.X), FUNCTION_COLUMN, '');
}

/** Prints the name of what a key is about to do. */
export function echoCommand(cpu: Cpu, name: string): void {
  if (!echoesKeys(cpu)) return;
  const typed = cpu.programMode ? null : cpu.printer?.typed;
  const room =
    typed?.kind === 'number' ? FUNCTION_COLUMN : LINE_CHARACTERS - (typed?.text.length ?? 0);
  if (typed && name.length < room) {
    forgetTyped(cpu);
    return printSideBySide(cpu, typed.text, room - name.length, name);
  }
  echoTyped(cpu);
  printLine(cpu, name, 'right');
}

/** Carries out an instruction from the keyboard, between its echo and that of its outcome. */
export function echoing(cpu: Cpu, instruction: Instruction, carryOut: () => void): void {
  if (!echoesKeys(cpu)) return carryOut();
  const name = instruction.kind === 'function' ? instruction.definition.name : '';
  if (NOT_ECHOED.includes(name)) echoTyped(cpu);
  // `GTO .` is printed with no blank before its operand.
  else echoCommand(cpu, printedInstruction(cpu, instruction).replace('GTO . ', 'GTO .'));
  carryOut();
  traceResult(cpu, instruction);
}

/** For a line that has just been keyed whole in PRGM mode. */
export function echoNewLine(cpu: Cpu, at: number): void {
  if (echoesKeys(cpu)) printLine(cpu, numberedLineAt(cpu, at));
}

/**
 * Runs after every key: notes what is being typed, or prints it once finished. A prompt delays
 * that.
 */
export function noteTyping(cpu: Cpu): void {
  if (!echoesKeys(cpu) || cpu.input.kind === 'prompt') return;
  const typed = typedNow(cpu);
  if (typed) changePrinter(cpu, { typed });
  else echoTyped(cpu);
}
