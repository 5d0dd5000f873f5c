/** Changes to a text file, which its functions and the editor share. Each gives the next file. */
import { fail } from '../../errors.ts';
import type { TextFile } from '../../fileState.ts';
import { freeBytes, RECORD_LENGTH } from './file.ts';

/** Empty past the last record. */
export const presentRecord = ({ records, record }: TextFile): string => records[record] ?? '';

export const pointedAt = (file: TextFile, record: number, character = 0): TextFile => ({
  ...file,
  record,
  character,
});

function withRecords(file: TextFile, records: readonly string[]): TextFile {
  const changed = { ...file, records };
  if (records.some(({ length }) => length > RECORD_LENGTH)) fail('REC TOO LONG');
  return freeBytes(changed) < 0 ? fail('END OF FL') : changed;
}

/** The pointer is left after the new text. */
export const withNewRecord = (file: TextFile, record: number, text: string): TextFile =>
  pointedAt(withRecords(file, file.records.toSpliced(record, 0, text)), record, text.length);

export const withoutRecord = (file: TextFile): TextFile =>
  pointedAt(withRecords(file, file.records.toSpliced(file.record, 1)), file.record);

/**
 * Puts text in the place of some characters of the present record, and leaves the pointer after it.
 * A record that is left with nothing goes.
 */
export function withCharacters(file: TextFile, at: number, count: number, text: string): TextFile {
  const old = presentRecord(file);
  const changed = old.slice(0, at) + text + old.slice(at + count);
  if (!changed) return withoutRecord(file);
  const records = file.records.toSpliced(file.record, 1, changed);
  return pointedAt(withRecords(file, records), file.record, at + text.length);
}
