/** A plug-in module as it is stored: its table and its programs, without its machine code. */
import * as v from 'valibot';
import { makeModule, SLOT_SIZE, type Module } from '../../hp41/module.ts';
import { asPrivate, imageFunction } from '../../hp41/modules/define.ts';
import { XROM_FUNCTIONS, XROM_MODULES, xromCode } from '../../hp41/program/encode.ts';
import { splitAtEnds } from '../../hp41/program/instruction.ts';
import { memoize } from '../../memoize.ts';
import { LIMITS } from '../limits.ts';
import {
  between,
  bytesUpTo,
  check,
  fields,
  textUpTo,
  versionUpTo,
  word,
  type Schema,
} from '../schema.ts';
import { digestOf, parseStored } from './json.ts';
import { linesUpTo, storeLines } from './linesSchema.ts';

const VERSION = 1;

const FunctionSchema = fields({
  kind: word(['heading', 'machineCode', 'program']),
  name: bytesUpTo(LIMITS.functionNameCharacters),
  code: between(xromCode(0, 0), xromCode(XROM_MODULES - 1, XROM_FUNCTIONS - 1)),
  label: v.optional(between(0, SLOT_SIZE)),
});

const ProgramSchema = v.pipe(
  fields({ lines: linesUpTo(SLOT_SIZE), isPrivate: v.boolean() }),
  v.transform(({ lines, isPrivate }) => (isPrivate ? asPrivate(lines) : lines)),
);

export const ModuleSchema: Schema<Module> = v.pipe(
  fields({
    version: versionUpTo(VERSION),
    title: textUpTo(LIMITS.titleCharacters),
    functions: v.array(FunctionSchema),
    programs: v.array(ProgramSchema),
  }),
  v.transform(({ title, functions, programs }) =>
    makeModule(title, functions.map(imageFunction), programs.flat()),
  ),
  v.check(
    ({ functions, lines }) =>
      lines.length < SLOT_SIZE && functions.every(({ label = -1 }) => label < lines.length),
  ),
);

export const storeModule = ({ title, functions, lines }: Module): object => ({
  version: VERSION,
  title,
  functions: functions.map(({ kind, name, code, label }) => ({ kind, name, code, label })),
  programs: splitAtEnds(lines, (line) => line.instruction).map((program) => ({
    lines: storeLines(program),
    isPrivate: program.some(({ isPrivate }) => isPrivate),
  })),
});

export const makeStoredModule = (module: Module): string => JSON.stringify(storeModule(module));

export const parseStoredModule = (text: string): Module => check(ModuleSchema, parseStored(text));

/** Two modules that hold the same have the same id. Every save asks for it. */
export const moduleId = memoize((module: Module): string => digestOf(makeStoredModule(module)));
