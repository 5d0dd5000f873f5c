/** A .raw file is the bytes of program memory, with no header. */
import { bytesToHex } from '../../hp41/characters.ts';
import { decode } from '../../hp41/functions/decode.ts';
import { EMPTY_SLOTS } from '../../hp41/module.ts';
import { encode } from '../../hp41/program/encode.ts';
import type { Instruction } from '../../hp41/state.ts';
import { refuse } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';
import { asProgramFile, onProgramLine, type ParsedProgramFile } from './lines.ts';
import { wellFormed } from './synthetic.ts';

type Bytes = readonly number[];

/** hp41uc adds the sum of the bytes, and then zeros up to a multiple of this. */
const RECORD_BYTES = 256;

/** What an editor or a transfer as text adds to a file: CR, LF, and the end mark of DOS. */
const TEXT_ENDINGS = [0x0d, 0x0a, 0x1a];
const LONGEST_ENDING = 6;

function endsWithEnd(bytes: Bytes): boolean {
  const { lines, fault } = decode(bytes);
  return !fault && lines.at(-1)?.instruction.kind === 'end';
}

function withoutChecksum(bytes: Bytes): Bytes {
  const at = bytes.findLastIndex((byte) => byte !== 0);
  const before = bytes.slice(0, at);
  const { lines, fault } = decode(before);
  if (fault || lines.length === 0) return bytes;
  const isPadded = bytes.length % RECORD_BYTES === 0;
  const isAfterEnd = lines.at(-1)?.instruction.kind === 'end';
  const isSum = before.reduce((sum, byte) => sum + byte, 0) % 256 === bytes[at];
  if (isSum && (isPadded || isAfterEnd)) return before;
  return isPadded && isAfterEnd ? refuse((say) => say.program.badChecksum) : bytes;
}

/**
 * The file without its checksum, padding or line ending. CR and LF are labels too, so only after an
 * END.
 */
function programBytes(file: Bytes): Bytes {
  for (let cut = 0; cut <= LONGEST_ENDING; cut++) {
    const bytes = withoutChecksum(file.slice(0, file.length - cut));
    if (endsWithEnd(bytes)) return bytes;
    if (!TEXT_ENDINGS.includes(file.at(-1 - cut) ?? 0)) break;
  }
  return withoutChecksum(file);
}

/**
 * Refuses text under a .raw name, which would load because letters are valid instructions too. A
 * real program has control characters: every END and global label is C0 followed by a low byte.
 */
function refuseText(file: Uint8Array): void {
  const text = new TextDecoder().decode(file);
  const hasWords = /[a-z]{2}[ \r\n>]|<[a-z!]|\{"/i.test(text);
  const isBinary = /[^\P{Cc}\t\r\n]/u.test(text);
  const isListing = /LBL\W|\nEND/i.test(text.replaceAll('\0', ''));
  if (isListing && !endsWithEnd(programBytes([...file]))) refuse((say) => say.program.notRaw);
  if (hasWords && !isBinary) refuse((say) => say.program.textAsRaw);
}

export function parseRaw(file: Uint8Array, slots = EMPTY_SLOTS): ParsedProgramFile {
  refuseOver(LIMITS.programBytes, file.length, 'file');
  refuseText(file);
  const bytes = programBytes([...file]);
  const { lines, fault } = decode(bytes);
  const instructions = lines.map(({ instruction }) => instruction);
  instructions.forEach((line, at) => onProgramLine(instructions, at, () => wellFormed(line)));
  if (!fault) return asProgramFile(instructions, slots);
  const hex = bytesToHex(bytes.slice(fault.offset, fault.offset + 1));
  return onProgramLine(instructions, instructions.length, () =>
    refuse((say) => (fault.cause === 'cut' ? say.program.cut : say.program.strangeByte(hex))),
  );
}

export const makeRaw = (instructions: readonly Instruction[]): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(encode(instructions));
