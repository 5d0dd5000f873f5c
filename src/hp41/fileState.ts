/** The part of the state that extended memory keeps. Its functions are in modules/files. */
import type { Assignments, Line } from './state.ts';
import type { Value } from './value.ts';

export interface DataFile {
  readonly kind: 'data';
  readonly name: string;
  readonly values: readonly Value[];
  /** The next value to be read or written. It may stand just past the last. */
  readonly pointer: number;
}

export interface TextFile {
  readonly kind: 'text';
  readonly name: string;
  readonly size: number;
  /** None is empty. */
  readonly records: readonly string[];
  /** The two parts of the pointer. Either may stand just past the last of its kind. */
  readonly record: number;
  readonly character: number;
}

export interface ProgramFile {
  readonly kind: 'program';
  readonly name: string;
  /** One program as it stood in memory, with its nulls and its END. */
  readonly lines: readonly Line[];
  /** The keys that its labels were on. */
  readonly labelKeys: Assignments;
}

export type ExtendedFile = DataFile | TextFile | ProgramFile;
