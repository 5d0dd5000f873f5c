/** Making instructions, and writing them as a listing and the display do. */
import { functionWithCode, type Slots } from '../module.ts';
import { keyedNumber } from '../numberEntry.ts';
import {
  REGISTER_NAMES,
  type Address,
  type Definition,
  type Instruction,
  type Operand,
} from '../state.ts';
import { fromNumber } from '../value.ts';

/** Bytes in a text line, the append mark included. */
export const TEXT_LINE_LENGTH = 15;

export const END: Instruction = { kind: 'end' };
export const NO_OPERAND: Operand = { kind: 'none' };

const FIRST_LETTER = 102;
const LETTERS = 'ABCDEFGHIJ';
const FIRST_NAMED = 112;
const MISSING_REGISTERS: readonly Address[] = ['⊢', 'b', 'c', 'e'];

export const functionLine = (definition: Definition, operand: Operand = NO_OPERAND): Instruction =>
  definition.name === 'END' ? END : { kind: 'function', definition, operand };

/** The instruction with its function filled in, if it is an XROM whose module is in a slot. */
export function resolved(slots: Slots, instruction: Instruction): Instruction {
  const found = instruction.kind === 'xrom' && functionWithCode(slots, instruction.code);
  return found ? functionLine(found) : instruction;
}

/** A text that begins with ⊢ is appended to ALPHA. */
export const textLine = (text: string): Instruction => ({ kind: 'text', text });

/** The bits of a number's form, highest first: not zero, negative, an exponent, a point. */
const FORM_BITS = [/[1-9E]/, /^-/, /E/, /\./];

/** The spelling has one character for each byte, such as `-1.5E-3`, `E3` or `.`. */
export const numberLine = (spelling: string): Instruction => ({
  kind: 'number',
  spelling,
  value: fromNumber(keyedNumber(spelling)),
  form: FORM_BITS.reduce((form, bit) => form * 2 + Number(bit.test(spelling)), 0),
});

/** An address as the low seven bits of an instruction's last byte. */
export const addressToByte = (address: Address): number =>
  typeof address === 'number' ? address : FIRST_NAMED + REGISTER_NAMES.indexOf(address);

export const byteToAddress = (byte: number): Address => REGISTER_NAMES[byte - FIRST_NAMED] ?? byte;

/** The address that a single letter stands for: A to J, or the name of a register. */
export function letterAddress(letter: string): Address | undefined {
  const index = [...LETTERS].indexOf(letter);
  return index >= 0 ? FIRST_LETTER + index : REGISTER_NAMES.find((name) => name === letter);
}

/** Keyed labels A to J and a to e are local. */
export function labelOperand(name: string): Operand {
  const address = /^[A-Ja-e]$/.test(name) ? letterAddress(name) : undefined;
  return address === undefined ? { kind: 'name', name } : { kind: 'direct', address };
}

/** The programs in a run of instructions or of lines, each with its END. */
export function splitAtEnds<T>(all: readonly T[], instructionOf: (item: T) => Instruction): T[][] {
  const ends = all.flatMap((item, at) => (instructionOf(item).kind === 'end' ? at + 1 : []));
  return ends.map((end, index) => all.slice(ends[index - 1] ?? 0, end));
}

/** What the line is a label for: a global name, a local address, or nothing. */
export const labelOf = (instruction: Instruction): Operand =>
  instruction.kind === 'function' && instruction.definition.name === 'LBL'
    ? instruction.operand
    : NO_OPERAND;

/** The synthetic register that the instruction needs and this calculator lacks, if any. */
export function missingRegister(instruction: Instruction): Address | undefined {
  if (instruction.kind !== 'function' || !('address' in instruction.operand)) return undefined;
  const { definition, operand } = instruction;
  const isRegister = operand.kind === 'indirect' || definition.prompt?.stack;
  return isRegister && MISSING_REGISTERS.includes(operand.address) ? operand.address : undefined;
}

function addressText(address: Address, digits: number): string {
  if (typeof address === 'string') return address;
  return LETTERS[address - FIRST_LETTER] ?? String(address).padStart(digits, '0');
}

function operandText({ prompt }: Definition, operand: Operand, quote: Quote): string {
  switch (operand.kind) {
    case 'none':
      return '';
    case 'direct':
      return ` ${addressText(operand.address, prompt?.digits ?? 0)}`;
    case 'indirect':
      return ` IND ${addressText(operand.address, 2)}`;
    case 'name':
      return ` ${quote(operand.name)}`;
  }
}

type Quote = (text: string) => string;

/** `STO IND 05`, `LBL "AREA"`, `1.5 E-3`, `XROM 29,08`. How a text is set off is the caller's choice. */
export function instructionText(
  instruction: Instruction,
  quote: Quote = (text) => `"${text}"`,
): string {
  switch (instruction.kind) {
    case 'function': {
      const { definition, operand } = instruction;
      if (definition.kind === 'program') return `XROM ${quote(definition.name)}`;
      return definition.name + operandText(definition, operand, quote);
    }
    case 'number':
      return instruction.spelling.replace(/(?<=[\d.])E/, ' E');
    case 'text':
      return quote(instruction.text);
    case 'end':
      return 'END';
    case 'xrom': {
      const numbers = [(instruction.code >> 6) & 0x1f, instruction.code & 0x3f];
      return `XROM ${numbers.map((number) => addressText(number, 2)).join(',')}`;
    }
  }
}
