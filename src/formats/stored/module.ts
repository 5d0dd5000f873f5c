/** A plug-in module as it is stored: its table and its programs, without its machine code. */
import * as v from 'valibot';
import { digestOf } from '../../digest.ts';
import { LEFT_OUT_REASONS, makeModule, SLOT_SIZE, type Module } from '../../hp41/module.ts';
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
import { parseStored } from './json.ts';
import { linesUpTo, storeLines } from './linesSchema.ts';

/** Version 2 adds `jumps` and `leftOut`. */
const VERSION = 2;

const Code = between(xromCode(0, 0), xromCode(XROM_MODULES - 1, XROM_FUNCTIONS - 1));
const LineIndex = between(0, SLOT_SIZE);

const FunctionSchema = fields({
  kind: word(['heading', 'machineCode', 'program']),
  name: bytesUpTo(LIMITS.functionNameCharacters),
  code: Code,
  label: v.optional(LineIndex),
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
    jumps: v.optional(v.array(v.tuple([LineIndex, v.nullable(LineIndex)])), []),
    leftOut: v.optional(v.array(fields({ code: Code, reason: word(LEFT_OUT_REASONS) })), []),
  }),
  v.transform(({ title, functions, programs, jumps, leftOut }) =>
    makeModule(title, functions.map(imageFunction), {
      lines: programs.flat(),
      jumps: new Map(jumps),
      leftOut,
    }),
  ),
  v.check(({ functions, lines, jumps }) => {
    const targets = [...functions.map(({ label }) => label), ...jumps.values()];
    return lines.length < SLOT_SIZE && targets.every((index) => (index ?? -1) < lines.length);
  }),
);

/** A module that needs nothing of version 2 keeps the text of version 1, since its id is made from it. */
export const storeModule = ({ title, functions, lines, jumps, leftOut }: Module): object => ({
  version: 1,
  title,
  functions: functions.map(({ kind, name, code, label }) => ({ kind, name, code, label })),
  programs: splitAtEnds(lines, (line) => line.instruction).map((program) => ({
    lines: storeLines(program),
    isPrivate: program.some(({ isPrivate }) => isPrivate),
  })),
  ...(jumps.size + leftOut.length > 0 && { version: VERSION, jumps: [...jumps], leftOut }),
});

export const makeStoredModule = (module: Module): string => JSON.stringify(storeModule(module));

export const parseStoredModule = (text: string): Module => check(ModuleSchema, parseStored(text));

/** Two modules that hold the same have the same id. Every save asks for it. */
export const moduleId = memoize((module: Module): string => digestOf(makeStoredModule(module)));
