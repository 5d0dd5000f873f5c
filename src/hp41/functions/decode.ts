/** Bytes as instructions: the inverse of program/encode.ts, which needs the table. */
import { bytesToText } from '../characters.ts';
import {
  BYTES,
  PACKED_STATUS,
  INDIRECT_BIT,
  NUMBER_CHARACTERS,
  SHORT_LABELS,
  SHORT_REGISTERS,
} from '../program/encode.ts';
import { byteToAddress, END, functionLine, numberLine, textLine } from '../program/instruction.ts';
import type { Instruction, Line, Operand } from '../state.ts';
import { FUNCTIONS_BY_CODE } from './table.ts';

interface Decoded {
  /** As far as the bytes could be read. Nulls after the last line are dropped. */
  readonly lines: readonly Line[];
  /** Where each of those lines begins, after its nulls. */
  readonly offsets: readonly number[];
  /** The line at this offset is cut short, or is no instruction of the HP-41. */
  readonly fault: { readonly offset: number; readonly cause: 'cut' | 'unknown' } | null;
}

type Bytes = readonly number[];

/** How many values of a line's first byte mean a global label or END, and how many an XROM. */
const GLOBAL_BYTES = 14;
const XROM_BYTES = 8;

const isIn = (byte: number, first: number, count: number): boolean =>
  byte >= first && byte < first + count;

const isDigit = (byte = 0): boolean => isIn(byte, BYTES.digit, NUMBER_CHARACTERS.length);

const textSize = (byte = 0): number => 1 + Math.max(byte - BYTES.text, 0);

/** How many bytes the line at this offset takes. */
function sizeAt(bytes: Bytes, at: number): number {
  const first = bytes[at] ?? 0;
  if (isDigit(first)) {
    let size = 1;
    while (isDigit(bytes[at + size])) size++;
    return size;
  }
  if (first === BYTES.goToName || first === BYTES.executeName) return 1 + textSize(bytes[at + 1]);
  if (first >= BYTES.text) return textSize(first);
  if (first >= BYTES.goTo) return 3;
  if (isIn(first, BYTES.global, GLOBAL_BYTES)) return 2 + textSize(bytes[at + 2]);
  return first >= BYTES.recall ? 2 : 1;
}

function withOperand(code: number, operand?: Operand): Instruction | undefined {
  const definition = FUNCTIONS_BY_CODE.get(code);
  return definition && functionLine(definition, operand);
}

const direct = (byte: number): Operand => ({ kind: 'direct', address: byteToAddress(byte & 0x7f) });

const indirect = (byte: number): Operand => ({
  kind: 'indirect',
  address: byteToAddress(byte & 0x7f),
});

const named = (bytes: Bytes): Operand => ({ kind: 'name', name: bytesToText(bytes) });

/** The XROM with these two bytes: a function of the CX, or of a module that can be plugged in. */
export const xromLine = (code: number): Instruction => withOperand(code) ?? { kind: 'xrom', code };

/** The lines whose first byte holds their operand. */
function decodeShort(byte: number): Instruction | undefined {
  const forms = [
    [BYTES.label, BYTES.shortLabel, SHORT_LABELS],
    [BYTES.recall, BYTES.shortRecall, SHORT_REGISTERS],
    [BYTES.store, BYTES.shortStore, SHORT_REGISTERS],
    [BYTES.goTo, BYTES.shortGoTo, SHORT_LABELS],
  ] as const;
  const form = forms.find(([, first, count]) => isIn(byte, first, count));
  return form && withOperand(form[0], direct(byte - form[1]));
}

function decodeLine(bytes: Bytes): Instruction | undefined {
  const [first = 0, second = 0, third = 0] = bytes;
  if (isDigit(first)) {
    return numberLine(bytes.map((byte) => NUMBER_CHARACTERS[byte - BYTES.digit]).join(''));
  }
  if (first === BYTES.goToName || first === BYTES.executeName) {
    const code = first === BYTES.goToName ? BYTES.goTo : BYTES.execute;
    return second >= BYTES.text ? withOperand(code, named(bytes.slice(2))) : undefined;
  }
  if (first >= BYTES.text) return textLine(bytesToText(bytes.slice(1)));
  if (first >= BYTES.goTo) return withOperand(first & 0xf0, direct(third));
  if (isIn(first, BYTES.global, GLOBAL_BYTES)) {
    return third >= BYTES.text ? withOperand(BYTES.label, named(bytes.slice(4))) : END;
  }
  if (isIn(first, BYTES.xrom, XROM_BYTES)) return xromLine((first << 8) + second);
  const isIndirect = second >= INDIRECT_BIT;
  if (first === BYTES.indirectJump) {
    return withOperand(isIndirect ? BYTES.execute : BYTES.goTo, indirect(second));
  }
  if (first === BYTES.label) return withOperand(first, direct(second));
  const operand = bytes.length > 1 ? (isIndirect ? indirect : direct)(second) : undefined;
  return decodeShort(first) ?? withOperand(first, operand);
}

export function decode(bytes: Bytes): Decoded {
  const lines: Line[] = [];
  const offsets: number[] = [];
  let nulls = 0;
  for (let offset = 0; offset < bytes.length;) {
    if (bytes[offset] === 0) {
      nulls++;
      offset++;
      continue;
    }
    const end = offset + sizeAt(bytes, offset);
    if (end > bytes.length) return { lines, offsets, fault: { offset, cause: 'cut' } };
    const instruction = decodeLine(bytes.slice(offset, end));
    if (!instruction) return { lines, offsets, fault: { offset, cause: 'unknown' } };
    const isPacked = instruction.kind === 'end' && bytes[end - 1] === PACKED_STATUS;
    lines.push({ instruction, nulls, ...(isPacked && { isPacked }) });
    offsets.push(offset);
    nulls = 0;
    offset = end;
  }
  return { lines, offsets, fault: null };
}
