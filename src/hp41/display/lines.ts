/** Program lines as the display shows them. */
import { isInRom } from '../module.ts';
import { instructionText, resolved } from '../program/instruction.ts';
import { freeRegisters, instructionAt, isInPrivateProgram, lineNumber } from '../program/memory.ts';
import type { Calculator, Instruction } from '../state.ts';
import { TEXT_MARK, toShapes } from './cells.ts';
import { marks } from './format.ts';

export const twoDigits = (number: number): string => String(number).padStart(2, '0');

export const threeDigits = (number: number): string => String(number).padStart(3, '0');

const roomText = (calc: Calculator): string => `REG ${twoDigits(Math.max(freeRegisters(calc), 0))}`;

export const lastEndText = (calc: Calculator): string => `.END. ${roomText(calc)}`;

/** The raised T that opens a text takes the place of the blank before it. */
const closeUp = (text: string): string => text.replace(` ${TEXT_MARK}`, TEXT_MARK);

/** The display has no room for all the digits of a synthetic operand: TONE 89 shows as TONE 9. */
export function withLastDigits(instruction: Instruction, text: string): string {
  if (instruction.kind !== 'function' || instruction.operand.kind !== 'direct') return text;
  return text.replace(/\d+$/, (digits) =>
    digits.slice(-(instruction.definition.prompt?.digits ?? 0)),
  );
}

export const numberLineText = (calc: Calculator, spelling: string): string =>
  spelling.replaceAll('E', ' E').replaceAll('.', marks(calc).radix);

export function instructionShapes(calc: Calculator, line: Instruction): string {
  const instruction = resolved(calc.slots, line);
  if (instruction.kind === 'number') return numberLineText(calc, instruction.spelling);
  const text = instructionText(instruction, (quoted) => TEXT_MARK + toShapes(quoted));
  return closeUp(withLastDigits(instruction, text));
}

export function presentLineText(calc: Calculator): string {
  if (isInPrivateProgram(calc)) return 'PRIVATE';
  if (calc.atTop) return isInRom(calc.pointer) ? '00' : `00 ${roomText(calc)}`;
  if (calc.pointer === calc.lines.length - 1) return lastEndText(calc);
  const instruction = instructionAt(calc, calc.pointer);
  return closeUp(`${twoDigits(lineNumber(calc))} ${instructionShapes(calc, instruction)}`);
}
