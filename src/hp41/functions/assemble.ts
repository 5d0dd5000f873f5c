/** Turns the lines of our own programs into instructions. They have one exact spelling. */
import { functionLine, letterAddress, numberLine, textLine } from '../program/instruction.ts';
import type { Address, Instruction, Operand } from '../state.ts';
import { FUNCTIONS_BY_NAME } from './table.ts';

function operandOf([first, second = '']: readonly string[]): Operand | undefined {
  const addressOf = (word: string): Address => letterAddress(word) ?? Number(word);
  if (first === undefined) return undefined;
  if (first === 'IND') return { kind: 'indirect', address: addressOf(second) };
  if (first.startsWith('"')) return { kind: 'name', name: first.slice(1, -1) };
  return { kind: 'direct', address: addressOf(first) };
}

export function assembleLine(line: string): Instruction {
  if (line.startsWith('"')) return textLine(line.slice(1, -1));
  const [name = '', ...operand] = line.split(' ');
  const definition = FUNCTIONS_BY_NAME.get(name);
  return definition ? functionLine(definition, operandOf(operand)) : numberLine(line);
}
