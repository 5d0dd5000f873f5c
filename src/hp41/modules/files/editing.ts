/** What the editor's keys do to a text file. The cursor is the file's pointer. */
import type { TextFile } from '../../fileState.ts';
import { clampIndex } from '../../value.ts';
import {
  pointedAt,
  presentRecord,
  withCharacters,
  withNewRecord,
  withoutRecord,
} from './records.ts';

/** No record can be empty, so a new one holds this character, which shows as a raised T. */
const PLACEHOLDER = '`';

export const withCursorMoved = (file: TextFile, by: number): TextFile =>
  pointedAt(file, file.record, clampIndex(file.character + by, presentRecord(file).length));

export const goToRecord = (file: TextFile, record: number): TextFile =>
  pointedAt(file, clampIndex(record, file.records.length - 1));

/** At either end of the file, the cursor stays where it is. */
export const stepRecord = (file: TextFile, by: number): TextFile =>
  file.records[file.record + by] ? pointedAt(file, file.record + by) : file;

export const openRecord = (file: TextFile, record: number): TextFile =>
  pointedAt(withNewRecord(file, record, PLACEHOLDER), record);

/** Keeps the cursor in a record: moves it back to the last one, or opens one in an empty file. */
export function inRecord(file: TextFile): TextFile {
  if (file.records.length === 0) return openRecord(file, 0);
  return presentRecord(file) ? file : goToRecord(file, file.record);
}

export const deleteRecord = (file: TextFile): TextFile => inRecord(withoutRecord(file));

/** The character at the cursor, or else the last one. */
export function deleteCharacter(file: TextFile): TextFile {
  const { length } = presentRecord(file);
  if (length === 1) return pointedAt(withCharacters(file, 0, 1, PLACEHOLDER), file.record);
  return withCharacters(file, clampIndex(file.character, length - 1), 1, '');
}

export const withTyped = (file: TextFile, character: string, inserts: boolean): TextFile =>
  withCharacters(file, file.character, inserts ? 0 : 1, character);
