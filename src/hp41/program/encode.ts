/** Instructions as bytes. Chain links and cached jumps are written as zeros. */
import { textToBytes } from '../characters.ts';
import type { Instruction, Line, Operand } from '../state.ts';
import { addressToByte } from './instruction.ts';

/** The first bytes of the instructions that are more than a function's code and its argument. */
export const BYTES = {
  shortLabel: 0x01,
  digit: 0x10,
  goToName: 0x1d,
  executeName: 0x1e,
  shortRecall: 0x20,
  shortStore: 0x30,
  recall: 0x90,
  store: 0x91,
  xrom: 0xa0,
  indirectJump: 0xae,
  shortGoTo: 0xb1,
  global: 0xc0,
  label: 0xcf,
  goTo: 0xd0,
  execute: 0xe0,
  text: 0xf0,
} as const;

/** From `BYTES.digit` on. */
export const NUMBER_CHARACTERS = '0123456789.E-';
export const INDIRECT_BIT = 0x80;
export const SHORT_LABELS = 15;
export const SHORT_REGISTERS = 16;

/** How many modules the two numbers of an XROM can tell apart, and how many functions in each. */
export const XROM_MODULES = 32;
export const XROM_FUNCTIONS = 64;

/** The code of `XROM 25,01` and its like. */
export const xromCode = (module: number, index: number): number =>
  (BYTES.xrom << 8) + module * XROM_FUNCTIONS + index;

/** A module's function has a code of two bytes. */
export const isXrom = (code: number | null): code is number => code !== null && code > 0xff;

const END_BYTES = [BYTES.global, 0, 0x0d];
/** The last byte of an END whose program counts as packed. */
export const PACKED_STATUS = 0x09;

const textBytes = (text: string): number[] => [BYTES.text + text.length, ...textToBytes(text)];

function withName(code: number, name: string): number[] {
  // A global label begins with the code of the key that it is assigned to.
  if (code === BYTES.label) return [BYTES.global, 0, ...textBytes(`\0${name}`)];
  return [code === BYTES.goTo ? BYTES.goToName : BYTES.executeName, ...textBytes(name)];
}

function withIndirect(code: number, byte: number): number[] {
  if (code === BYTES.goTo) return [BYTES.indirectJump, byte];
  return [code === BYTES.execute ? BYTES.indirectJump : code, byte | INDIRECT_BIT];
}

function withDirect(code: number, byte: number): number[] {
  if (code === BYTES.recall && byte < SHORT_REGISTERS) return [BYTES.shortRecall + byte];
  if (code === BYTES.store && byte < SHORT_REGISTERS) return [BYTES.shortStore + byte];
  if (code === BYTES.label && byte < SHORT_LABELS) return [BYTES.shortLabel + byte];
  if (code === BYTES.goTo && byte < SHORT_LABELS) return [BYTES.shortGoTo + byte, 0];
  return code === BYTES.goTo || code === BYTES.execute ? [code, 0, byte] : [code, byte];
}

function functionBytes(code: number, operand: Operand): number[] {
  switch (operand.kind) {
    case 'none':
      return isXrom(code) ? [code >> 8, code & 0xff] : [code];
    case 'name':
      return withName(code, operand.name);
    case 'indirect':
      return withIndirect(code, addressToByte(operand.address));
    case 'direct':
      return withDirect(code, addressToByte(operand.address));
  }
}

function instructionBytes(instruction: Instruction): readonly number[] {
  switch (instruction.kind) {
    case 'function':
      return functionBytes(instruction.definition.code ?? 0, instruction.operand);
    case 'xrom':
      return functionBytes(instruction.code, { kind: 'none' });
    case 'number':
      return Array.from(instruction.spelling, (c) => BYTES.digit + NUMBER_CHARACTERS.indexOf(c));
    case 'text':
      return textBytes(instruction.text);
    case 'end':
      return END_BYTES;
  }
}

/** With no nulls but the one that keeps two numbers apart. */
export const toPackedLines = (instructions: readonly Instruction[]): Line[] =>
  instructions.map((instruction, index) => ({
    instruction,
    nulls: Number(instruction.kind === 'number' && instructions[index - 1]?.kind === 'number'),
  }));

const lineBytes = ({ instruction, isPacked }: Line): readonly number[] =>
  isPacked ? END_BYTES.with(-1, PACKED_STATUS) : instructionBytes(instruction);

export const encodeLines = (lines: readonly Line[]): number[] =>
  lines.flatMap((line) => [...Array<number>(line.nulls).fill(0), ...lineBytes(line)]);

export const encode = (instructions: readonly Instruction[]): number[] =>
  encodeLines(toPackedLines(instructions));

/**
 * A line's bytes. Numbers and texts are counted without encoding, since each key counts all of
 * memory.
 */
export function lineSize({ instruction, nulls }: Line): number {
  if (instruction.kind === 'number') return nulls + instruction.spelling.length;
  if (instruction.kind === 'text') return nulls + 1 + instruction.text.length;
  return nulls + instructionBytes(instruction).length;
}

export const byteCount = (lines: readonly Line[]): number =>
  lines.reduce((sum, line) => sum + lineSize(line), 0);
