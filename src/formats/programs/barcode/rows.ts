/** A program as the rows that the 82153A wand reads, and as the .wnd text that hp41uc writes. */
import { bytesToHex } from '../../../hp41/characters.ts';
import { encodeLines, toPackedLines } from '../../../hp41/program/encode.ts';
import { splitAtEnds } from '../../../hp41/program/instruction.ts';
import { globalLabelsIn } from '../../../hp41/program/programs.ts';
import type { Instruction } from '../../../hp41/state.ts';
import { REGISTER_BYTES } from '../../../hp41/value.ts';
import { spellText } from '../spelling.ts';

const PROGRAM_BYTES_IN_ROW = 13;
/** The high digit of a row's second byte, for a program that is not private. */
const PROGRAM_TYPE = 0x10;
/** The last byte of the END, as the wand wants it. */
const WAND_END_STATUS = 0x2f;

export interface BarcodeRow {
  /** From 1. */
  readonly number: number;
  /** The numbers of the first and the last program line that have a byte in it. */
  readonly lines: readonly [first: number, last: number];
  /** A checksum, the type and number, the counts of split lines' bytes, and the program's bytes. */
  readonly bytes: readonly number[];
}

/** The wand reads one program at a time, each from its own row 1. */
export interface Barcode {
  /** The program's first global label, if it has one. */
  readonly name: string;
  readonly registers: number;
  readonly rows: readonly BarcodeRow[];
}

interface ProgramByte {
  readonly value: number;
  readonly line: number;
  /** The null that parts two numbers belongs to neither, and so is never in a split line. */
  readonly isSeparator: boolean;
}

function bytesOf(program: readonly Instruction[]): ProgramByte[] {
  return toPackedLines(program).flatMap((line, index) => {
    const bytes = encodeLines([line]);
    const values = line.instruction.kind === 'end' ? bytes.with(-1, WAND_END_STATUS) : bytes;
    return values.map((value, at) => ({ value, line: index + 1, isSeparator: at < line.nulls }));
  });
}

/**
 * How many of a row's bytes are in the same program line as `neighbour`, a byte just outside the
 * row.
 */
const sharedWith = (row: readonly ProgramByte[], neighbour?: ProgramByte): number =>
  row.filter(
    ({ line, isSeparator }) => line === neighbour?.line && !isSeparator && !neighbour.isSeparator,
  ).length;

/** A sum that passes 255 carries into its lowest bit. */
const addWithCarry = (sum: number, byte: number): number =>
  sum + byte > 255 ? sum + byte - 255 : sum + byte;

function barcodeOf(program: readonly Instruction[]): Barcode {
  const all = bytesOf(program);
  const rows: BarcodeRow[] = [];
  // The checksum runs on through the whole program, so that the wand notices a missed row.
  let checksum = 0;
  for (let start = 0; start < all.length; start += PROGRAM_BYTES_IN_ROW) {
    const end = start + PROGRAM_BYTES_IN_ROW;
    const own = all.slice(start, end);
    const split = (sharedWith(own, all[start - 1]) << 4) + sharedWith(own, all[end]);
    const summed = [PROGRAM_TYPE + (rows.length % 16), split, ...own.map(({ value }) => value)];
    checksum = summed.reduce(addWithCarry, checksum);
    const lines = [own[0]?.line ?? 0, own.at(-1)?.line ?? 0] as const;
    rows.push({ number: rows.length + 1, lines, bytes: [checksum, ...summed] });
  }
  const name = spellText(globalLabelsIn(program)[0] ?? '');
  return { name, registers: Math.ceil(all.length / REGISTER_BYTES), rows };
}

/** A barcode for each program. Every program must have its END. */
export const barcodesOf = (instructions: readonly Instruction[]): Barcode[] =>
  splitAtEnds(instructions, (it) => it).map(barcodeOf);

export const rowTitle = ({ number, lines: [first, last] }: BarcodeRow): string =>
  `Row ${number} (${first} - ${last})`;

export const registersNeeded = ({ registers }: Barcode): string =>
  `Program Registers Needed: ${registers}`;

/** The format is ASCII, with CRLF. */
export function makeWandText(instructions: readonly Instruction[]): string {
  const sections = barcodesOf(instructions).map((barcode) => [
    ...(barcode.name ? [barcode.name.replace(/[^ -~]/g, '?')] : []),
    '',
    registersNeeded(barcode),
    '',
    ...barcode.rows.flatMap((row) => [rowTitle(row), bytesToHex(row.bytes)]),
    '',
  ]);
  return sections.flat().join('\r\n');
}
