/** Turns our own listing into instructions. It has one exact spelling, so nothing is forgiven here. */
import { FUNCTIONS_BY_NAME } from '../hp41/functions/table.ts';
import { functionLine, letterAddress, numberLine, textLine } from '../hp41/program/instruction.ts';
import type { Address, Instruction, Operand } from '../hp41/state.ts';
import { listing, type Edition } from './listing.ts';

function operandOf([first, second = '']: readonly string[]): Operand | undefined {
  const addressOf = (word: string): Address => letterAddress(word) ?? Number(word);
  if (first === undefined) return undefined;
  if (first === 'IND') return { kind: 'indirect', address: addressOf(second) };
  if (first.startsWith('"')) return { kind: 'name', name: first.slice(1, -1) };
  return { kind: 'direct', address: addressOf(first) };
}

function instructionOf(line: string): Instruction {
  if (line.startsWith('"')) return textLine(line.slice(1, -1));
  const [name = '', ...operand] = line.split(' ');
  const definition = FUNCTIONS_BY_NAME.get(name);
  return definition ? functionLine(definition, operandOf(operand)) : numberLine(line);
}

export const assemble = (edition: Edition): Instruction[] => listing(edition).map(instructionOf);
