/** Program lines as the display shows them. */
import { instructionText } from '../program/instruction.ts';
import { freeRegisters, instructionAt, lineNumber } from '../program/memory.ts';
import type { Calculator, Instruction } from '../state.ts';
import { TEXT_MARK, toShapes } from './cells.ts';
import { marks } from './format.ts';

export const twoDigits = (number: number): string => String(number).padStart(2, '0');

const roomText = (calc: Calculator): string => `REG ${twoDigits(Math.max(freeRegisters(calc), 0))}`;

export const lastEndText = (calc: Calculator): string => `.END. ${roomText(calc)}`;

/** The raised T that opens a text takes the place of the blank before it. */
const closeUp = (text: string): string => text.replace(` ${TEXT_MARK}`, TEXT_MARK);

export function instructionShapes(calc: Calculator, instruction: Instruction): string {
  if (instruction.kind !== 'number') {
    return closeUp(instructionText(instruction, (text) => TEXT_MARK + toShapes(text)));
  }
  return instruction.spelling.replaceAll('E', ' E').replaceAll('.', marks(calc).radix);
}

export function presentLineText(calc: Calculator): string {
  if (calc.atTop) return `00 ${roomText(calc)}`;
  if (calc.pointer === calc.lines.length - 1) return lastEndText(calc);
  const instruction = instructionAt(calc, calc.pointer);
  return closeUp(`${twoDigits(lineNumber(calc))} ${instructionShapes(calc, instruction)}`);
}
