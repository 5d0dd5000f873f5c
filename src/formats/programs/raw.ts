/** A .raw file is the bytes of program memory, with no header. */
import { bytesToHex } from '../../hp41/characters.ts';
import { decode } from '../../hp41/functions/decode.ts';
import { encode } from '../../hp41/program/encode.ts';
import type { Instruction } from '../../hp41/state.ts';
import { refuse } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';
import { onProgramLine, withOneEnd } from './lines.ts';
import { wellFormed } from './synthetic.ts';

/** hp41uc adds the sum of the bytes, and then zeros up to a multiple of this. */
const RECORD_BYTES = 256;

function withoutChecksum(bytes: readonly number[]): readonly number[] {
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

/** Letters and digits are instructions too, so a listing under the wrong name would load. */
const isListing = (bytes: readonly number[]): boolean =>
  /LBL\W|\nEND/i.test(bytes.map((byte) => String.fromCharCode(byte)).join(''));

/** One or more programs, each with its END. */
export function parseRaw(file: Uint8Array): Instruction[] {
  refuseOver(LIMITS.programBytes, file.length, 'file');
  const bytes = withoutChecksum([...file]);
  const { lines, fault } = decode(bytes);
  const instructions = lines.map(({ instruction }) => instruction);
  if (instructions.at(-1)?.kind !== 'end' && isListing(bytes)) refuse((say) => say.program.notRaw);
  instructions.forEach((line, at) => onProgramLine(instructions, at, () => wellFormed(line)));
  if (!fault) return withOneEnd(instructions);
  const hex = bytesToHex(bytes.slice(fault.offset, fault.offset + 1));
  return onProgramLine(instructions, instructions.length, () =>
    refuse((say) => (fault.cause === 'cut' ? say.program.cut : say.program.strangeByte(hex))),
  );
}

export const makeRaw = (instructions: readonly Instruction[]): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(encode(instructions));
