/** The functions of extended memory. Those that serve more than one kind of file are here. */
import { enter } from '../../draft.ts';
import { fail } from '../../errors.ts';
import type { DataFile, ExtendedFile, TextFile } from '../../fileState.ts';
import { plain, type Effect, type Effects } from '../../functions/define.ts';
import { byteCount } from '../../program/encode.ts';
import type { Cpu } from '../../state.ts';
import { numberIn, toFields, type Value } from '../../value.ts';
import { below1000 } from '../extended/functions.ts';
import { CATALOG } from './catalog.ts';
import { DATA } from './data.ts';
import {
  addFile,
  countInX,
  demandRoomInPlace,
  namedFile,
  namedOrWorkingFile,
  purge,
  toFileName,
  updateFile,
  workingFile,
} from './directory.ts';
import { edit } from './editor.ts';
import { fileSize, freeBytes } from './file.ts';
import { PROGRAMS } from './programs.ts';
import { pointedAt } from './records.ts';
import { TEXT, textPointer } from './text.ts';

const sizeInX = (cpu: Cpu): number => countInX(cpu) || fail('DATA ERROR');

function emptyFile(kind: 'data' | 'text', name: string, size: number): ExtendedFile {
  if (kind === 'data') return { kind, name, values: Array<Value>(size).fill(0), pointer: 0 };
  return { kind, name, size, records: [], record: 0, character: 0 };
}

const create = (kind: 'data' | 'text'): Effect =>
  plain((cpu) => {
    const size = sizeInX(cpu);
    addFile(cpu, emptyFile(kind, toFileName(cpu.alpha), size));
  });

function clear(cpu: Cpu): void {
  const file = namedFile(cpu);
  if (file.kind === 'program') fail('FL TYPE ERR');
  updateFile(cpu, emptyFile(file.kind, file.name, fileSize(file)));
}

function resizedData(file: DataFile, size: number, mayCut: boolean): DataFile {
  if (!mayCut && file.values.slice(size).some((value) => value !== 0)) fail('FL SIZE ERR');
  const values = Array.from({ length: size }, (_, at) => file.values[at] ?? 0);
  const pointer = size < file.values.length ? Math.min(file.pointer, size - 1) : file.pointer;
  return { ...file, values, pointer };
}

function resizedText(file: TextFile, size: number): TextFile {
  const resized = { ...file, size };
  return freeBytes(resized) < 0 ? fail('FL SIZE ERR') : resized;
}

/** A negative size may cut values off a data file. Nothing cuts text off. */
function resize(cpu: Cpu): void {
  const old = workingFile(cpu, 'data', 'text');
  const size = sizeInX(cpu);
  const file =
    old.kind === 'data'
      ? resizedData(old, size, numberIn(cpu.stack.X) < 0)
      : resizedText(old, size);
  demandRoomInPlace(cpu, old, file);
  updateFile(cpu, file);
}

/** A program file has no pointer, and gives its bytes instead. */
function pointerOf(file: ExtendedFile): number {
  if (file.kind === 'program') return byteCount(file.lines);
  return file.kind === 'data' ? file.pointer : textPointer(file);
}

/** X is rrr for a data file, and rrr.ccc for a text file. */
function seek(cpu: Cpu, file: ExtendedFile): void {
  const [place = 0, character = 0] = toFields(below1000(cpu.stack.X), 3);
  if (file.kind === 'program') fail('FL TYPE ERR');
  if (file.kind === 'data') {
    if (place >= file.values.length) fail('END OF FL');
    return updateFile(cpu, { ...file, pointer: place });
  }
  if (place > 0 || character > 0) {
    const record = file.records[place] ?? fail('END OF FL');
    if (character >= record.length) fail('END OF REC');
  }
  updateFile(cpu, pointedAt(file, place, character));
}

export const FILES: Effects = {
  ...CATALOG,
  ...DATA,
  ...TEXT,
  ...PROGRAMS,
  CLFL: plain(clear),
  CRFLAS: create('text'),
  CRFLD: create('data'),
  ED: edit,
  FLSIZE: plain((cpu) => enter(cpu, fileSize(namedOrWorkingFile(cpu)))),
  PURFL: plain((cpu) => purge(cpu, namedFile(cpu))),
  RCLPT: plain((cpu) => enter(cpu, pointerOf(workingFile(cpu)))),
  RCLPTA: plain((cpu) => enter(cpu, pointerOf(namedOrWorkingFile(cpu)))),
  RESZFL: plain(resize),
  SEEKPT: plain((cpu) => seek(cpu, workingFile(cpu))),
  SEEKPTA: plain((cpu) => seek(cpu, namedOrWorkingFile(cpu))),
};
