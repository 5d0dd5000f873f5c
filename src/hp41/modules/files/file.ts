/** The room that files take in extended memory, and the check that stored files are valid. */
import type { ExtendedFile, TextFile } from '../../fileState.ts';
import { byteCount } from '../../program/encode.ts';
import type { Calculator } from '../../state.ts';
import { REGISTER_BYTES } from '../../value.ts';

export const MOST_MEMORY_MODULES = 2;

/** The size of the largest file, with so many extended memory modules plugged in. */
export const extendedRegisters = (memoryModules: number): number => 124 + 238 * memoryModules;
export const RECORD_LENGTH = 254;

/** A file's name and its pointers take these, beside its size. */
const HEADER_REGISTERS = 2;

/** In registers. A program is followed by a byte of checksum. */
export function fileSize(file: ExtendedFile): number {
  if (file.kind === 'program') return Math.ceil((byteCount(file.lines) + 1) / REGISTER_BYTES);
  return file.kind === 'data' ? file.values.length : file.size;
}

/** Each record has a byte for its length, and one more byte ends the text. */
export const freeBytes = ({ size, records }: TextFile): number =>
  records.reduce((free, record) => free - record.length - 1, size * REGISTER_BYTES - 1);

/** The size that one more file could have. It is negative if even a header would not fit. */
export const roomBeside = (files: readonly ExtendedFile[], memoryModules: number): number =>
  files.reduce(
    (room, file) => room - fileSize(file) - HEADER_REGISTERS,
    extendedRegisters(memoryModules),
  );

export const fitTogether = (files: readonly ExtendedFile[], memoryModules: number): boolean =>
  roomBeside(files, memoryModules) >= -HEADER_REGISTERS;

function isValid(file: ExtendedFile): boolean {
  switch (file.kind) {
    case 'data':
      return file.pointer <= file.values.length;
    case 'text': {
      const { records, record, character } = file;
      const isWithin = record <= records.length && character <= (records[record]?.length ?? 0);
      return isWithin && freeBytes(file) >= 0;
    }
    case 'program':
      return file.lines.slice(0, -1).every(({ instruction }) => instruction.kind !== 'end');
  }
}

/** Whether the calculator's own functions could have left these files. */
export const areFilesValid = ({ files, memoryModules }: Calculator): boolean =>
  fitTogether(files, memoryModules) &&
  files.every(isValid) &&
  new Set(files.map(({ name }) => name)).size === files.length;
