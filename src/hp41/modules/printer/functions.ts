/** The printer's functions that collect and print text, numbers, dots and the calculator's state. */
import { characterOf } from '../../characters.ts';
import { displayDigits, formatForPrinter } from '../../display/format.ts';
import { threeDigits, twoDigits } from '../../display/lines.ts';
import { read, systemFlag } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { flag, FLAG_COUNT, FLAGS } from '../../flags.ts';
import { angleModeOf } from '../../functions/angles.ts';
import { assignedKeys } from '../../functions/assignments.ts';
import { dropTo, plain, type Effect, type Effects } from '../../functions/define.ts';
import { sumRegisters } from '../../functions/statistics.ts';
import { LINE_CHARACTERS, LINE_WIDTH, MARK_VALUES } from '../../paper.ts';
import {
  collectDots,
  collectText,
  mayPrint,
  printBuffer,
  printLine,
  skipCharacters,
  skipColumns,
} from '../../printer.ts';
import { functionLine, instructionText } from '../../program/instruction.ts';
import type { Address, Cpu } from '../../state.ts';
import { isText, toFields, toIndex } from '../../value.ts';
import { below1000 } from '../extended/functions.ts';
import { columnsOf, withColumn } from './specialCharacter.ts';
import { printX } from './trace.ts';

/** With flag 21 clear, a program passes over such a function. */
export const printing = (print: (cpu: Cpu) => void): Effect =>
  plain((cpu) => mayPrint(cpu) && print(cpu));

const inXBelow = (cpu: Cpu, limit: number): number =>
  toIndex(cpu.stack.X) < limit ? toIndex(cpu.stack.X) : fail('DATA ERROR');

/** These refuse a number that is too large even if nothing is to be printed. */
const withNumberBelow = (limit: number, print: (cpu: Cpu, number: number) => void): Effect =>
  plain((cpu) => {
    const number = inXBelow(cpu, limit);
    if (mayPrint(cpu)) print(cpu, number);
  });

function printRegister(cpu: Cpu, name: string, address: Address): void {
  printLine(cpu, `${name}= ${formatForPrinter(cpu, read(cpu, address))}`);
}

/** A register past SIZE ends the list with an error. */
function printRegisters(cpu: Cpu, first: number, last: number): void {
  printLine(cpu, '');
  for (let at = first; at <= Math.max(first, last); at++)
    printRegister(cpu, `R${twoDigits(at)}`, at);
}

function printBlock(cpu: Cpu): void {
  const [first = 0, last = 0] = toFields(below1000(cpu.stack.X), 3);
  printRegisters(cpu, first, last);
}

function printSums(cpu: Cpu): void {
  const first = sumRegisters(cpu, cpu.sigma);
  printLine(cpu, '');
  ['ΣX', 'ΣX↑2', 'ΣY', 'ΣY↑2', 'ΣXY', 'N'].forEach((name, index) =>
    printRegister(cpu, name.padEnd(4), first + index),
  );
}

function printStack(cpu: Cpu): void {
  printLine(cpu, '');
  for (const name of ['T', 'Z', 'Y', 'X'] as const) printRegister(cpu, name, name);
}

function printFlags(cpu: Cpu): void {
  const notation = flag(cpu, FLAGS.fix) ? 'FIX' : flag(cpu, FLAGS.eng) ? 'ENG' : 'SCI';
  const status = [
    `SIZE= ${threeDigits(cpu.registers.length)}`,
    `Σ= ${cpu.sigma}`,
    angleModeOf(cpu),
    `${notation} ${displayDigits(cpu)}`,
  ];
  const flags = Array.from(
    { length: FLAG_COUNT },
    (_, number) => `F ${twoDigits(number)}  ${systemFlag(cpu, number) ? 'SET' : 'CLEAR'}`,
  );
  for (const line of ['', 'STATUS:', ...status, '', 'FLAGS:', ...flags]) printLine(cpu, line);
}

function printKeys(cpu: Cpu): void {
  const keys = assignedKeys(cpu).map(({ code, name, isLabel }) => {
    const found = isLabel ? undefined : cpu.functions.get(name);
    const text = found?.kind === 'program' ? instructionText(functionLine(found)) : name;
    return `${String(code).padStart(3)} ${isLabel ? `"${name}"` : text}`;
  });
  for (const line of ['', keys.length > 0 ? 'USER KEYS:' : 'USER KEYS:NONE', ...keys]) {
    printLine(cpu, line);
  }
}

export const PRINTING: Effects = {
  ACA: printing((cpu) => collectText(cpu, cpu.alpha)),
  ACCHR: withNumberBelow(MARK_VALUES, (cpu, code) => collectText(cpu, characterOf(code))),
  ACCOL: withNumberBelow(MARK_VALUES, (cpu, dots) => collectDots(cpu, [dots])),
  ACSPEC: printing((cpu) =>
    collectDots(cpu, isText(cpu.stack.X) ? columnsOf(cpu.stack.X) : fail('DATA ERROR')),
  ),
  ACX: printing((cpu) => collectText(cpu, formatForPrinter(cpu, cpu.stack.X))),
  BLDSPEC: plain((cpu) => dropTo(cpu, withColumn(cpu.stack.Y, inXBelow(cpu, MARK_VALUES)))),
  PRA: printing((cpu) => printLine(cpu, cpu.alpha)),
  PRBUF: printing((cpu) => printBuffer(cpu, 'left')),
  PRFLAGS: printing(printFlags),
  PRKEYS: printing(printKeys),
  PRREG: printing((cpu) => printRegisters(cpu, 0, cpu.registers.length - 1)),
  PRREGX: printing(printBlock),
  PRΣ: printing(printSums),
  PRSTK: printing(printStack),
  PRX: printing(printX),
  SKPCHR: withNumberBelow(LINE_CHARACTERS, skipCharacters),
  SKPCOL: withNumberBelow(LINE_WIDTH, skipColumns),
};
