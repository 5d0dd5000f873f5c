/**
 * The stored form of a calculator. Whatever is read from it is safe to press keys on. A program that
 * was running comes back stopped on its line, and a catalog or a clock that was showing has closed.
 */
import * as v from 'valibot';
import { digitsWanted } from '../../hp41/display/display.ts';
import type { ExtendedFile } from '../../hp41/fileState.ts';
import { FLAG_COUNT, flagsFrom, raisedFlags } from '../../hp41/flags.ts';
import { GO_TO_LINE } from '../../hp41/functions/editing.ts';
import { FUNCTIONS } from '../../hp41/functions/table.ts';
import { isKeyCode } from '../../hp41/keys.ts';
import { EMPTY_SLOTS, isInRom, PORTS, romAddress } from '../../hp41/module.ts';
import {
  areFilesValid,
  extendedRegisters,
  MOST_MEMORY_MODULES,
  RECORD_LENGTH,
} from '../../hp41/modules/files/file.ts';
import { portsOf, withPorts } from '../../hp41/modules/plugging.ts';
import { PRINTER } from '../../hp41/modules/printer/module.ts';
import { DIGITS } from '../../hp41/number/value.ts';
import { countDigits } from '../../hp41/numberText.ts';
import { isEnd } from '../../hp41/program/memory.ts';
import {
  ALPHA_LENGTH,
  CLEARED,
  MAX_SIZE,
  NAME_LENGTH,
  REST,
  RETURN_LEVELS,
  type Calculator,
  type Definition,
  type KeyboardState,
} from '../../hp41/state.ts';
import { parseValue, REGISTER_BYTES, spellValue, type Value } from '../../hp41/value.ts';
import { between, bytesUpTo, fields, textUpTo, word, type Schema } from '../schema.ts';
import { linesUpTo, storeLines } from './linesSchema.ts';
import { ModuleSchema, storeModule } from './module.ts';
import { PrinterSchema } from './printerSchema.ts';
import { TimerSchema } from './timerSchema.ts';

const VERSION = 2;
const MESSAGE_LENGTH = 100;
const MEMORY_BYTES = (MAX_SIZE + 1) * REGISTER_BYTES;

const PROMPTING = new Map(
  [...FUNCTIONS, ...PRINTER.functions, GO_TO_LINE]
    .filter(({ prompt }) => prompt)
    .map((it) => [it.name, it]),
);

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

const below = (limit: number): Schema<number> => between(0, limit - 1);

const STORED_NUMBER = /^\s*-?\d\.\d{9}e-?\d+\s*$/i;

/** Reads what `spellValue` writes. */
export const ValueSchema: Schema<Value> = v.pipe(
  v.string(),
  v.transform((typed) => (STORED_NUMBER.test(typed) ? typed.trim().toUpperCase() : typed)),
  v.regex(/^(0|-?[1-9]\.\d{9}E(0|-?[1-9]\d?)|alpha:.{0,6}|raw:[\dA-F]{14})$/s),
  v.transform(parseValue),
);

const Name = bytesUpTo(NAME_LENGTH);

const Prompting = v.pipe(
  v.string(),
  v.transform((name) => PROMPTING.get(name)),
  v.custom<Definition>((definition) => definition !== undefined),
);

const PLAIN_INPUTS = [
  fields({ kind: word(['rest']) }),
  fields({ kind: word(['text']), isAfterAppend: v.optional(v.boolean()) }),
  fields({ kind: word(['key']), text: Name }),
  fields({
    kind: word(['number']),
    mantissa: v.pipe(
      matching(/^-?\d{0,10}(\.\d{0,10})?$/),
      v.check((mantissa) => countDigits(mantissa) <= DIGITS),
    ),
    exponent: v.nullable(matching(/^-?\d{0,2}$/)),
  }),
];

const PROMPT = { kind: word(['prompt']), indirect: v.boolean(), digits: matching(/^\d{0,2}$/) };

const Assignments = v.record(
  v.pipe(
    matching(/^-?\d\d$/),
    v.check((code) => isKeyCode(Number(code))),
  ),
  Name,
);

const Halves = v.pipe(
  v.array(
    v.pipe(
      v.number(),
      v.check((code) => code === 0 || isKeyCode(code)),
    ),
  ),
  v.check(({ length }) => length % 2 === 0 && length <= 2 * MAX_SIZE),
);

/** For an older calculator, which did not store which keys share a register. */
function pairedInOrder(assignments: Calculator['assignments'], registers = 0): number[] {
  const codes = Object.keys(assignments).map(Number);
  const length = 2 * Math.max(registers, Math.ceil(codes.length / 2));
  return Array.from({ length }, (_, at) => codes[at] ?? 0);
}

const Lines = linesUpTo(MEMORY_BYTES);

const LineAddress = below(romAddress(EMPTY_SLOTS.length, 0));

/** Whether what is being typed could be finished. */
function isInputValid(calc: Calculator): boolean {
  const { input } = calc;
  if (input.kind === 'name') return input.definition.prompt?.names === true;
  if (input.kind === 'prompt') {
    const { digits = 0, indirect, stack } = input.definition.prompt ?? {};
    if (input.digits && input.digits.length >= digitsWanted(input)) return false;
    if (input.stack && !input.indirect && !stack) return false;
    return (!input.indirect || indirect === true) && (!input.thousand || digits === 3);
  }
  const isInLine = calc.programMode && (input.kind === 'number' || input.kind === 'text');
  return !isInLine || (!calc.atTop && calc.lines[calc.pointer]?.instruction.kind === input.kind);
}

/** Any address in ROM will do: where a slot has no line, a program finds an END. */
const arePointersValid = (calc: Calculator): boolean =>
  [calc.pointer, ...calc.returns].every((at) => at < calc.lines.length || isInRom(at)) &&
  (!calc.atTop || isEnd(calc, calc.pointer - 1));

/** What every version spells alike. */
const COMMON = {
  on: v.boolean(),
  stack: fields({ X: ValueSchema, Y: ValueSchema, Z: ValueSchema, T: ValueSchema, L: ValueSchema }),
  lift: v.boolean(),
  registers: v.pipe(v.array(ValueSchema), v.maxLength(MAX_SIZE)),
  sigma: below(MAX_SIZE),
  flags: v.pipe(
    v.array(below(FLAG_COUNT)),
    v.transform((raised) => flagsFrom(raised)),
  ),
  alpha: textUpTo(ALPHA_LENGTH),
  alphaMode: v.boolean(),
  shift: v.boolean(),
  message: v.nullable(textUpTo(MESSAGE_LENGTH)),
  assignments: Assignments,
  clock: fields({ hours24: v.boolean(), withDate: v.boolean() }),
};

const FileName = v.pipe(bytesUpTo(NAME_LENGTH), v.length(NAME_LENGTH));

const LARGEST_FILE = extendedRegisters(MOST_MEMORY_MODULES);

const File: Schema<ExtendedFile> = v.union([
  fields({
    kind: word(['data']),
    name: FileName,
    values: v.pipe(v.array(ValueSchema), v.nonEmpty()),
    pointer: between(0, LARGEST_FILE),
  }),
  fields({
    kind: word(['text']),
    name: FileName,
    size: between(1, LARGEST_FILE),
    records: v.array(v.pipe(bytesUpTo(RECORD_LENGTH), v.nonEmpty())),
    record: below(MEMORY_BYTES),
    character: between(0, RECORD_LENGTH),
  }),
  fields({ kind: word(['program']), name: FileName, lines: Lines, labelKeys: Assignments }),
]);

const Version2: Schema<Calculator> = v.pipe(
  fields({
    ...COMMON,
    programMode: v.boolean(),
    input: v.union([
      ...PLAIN_INPUTS,
      fields({ ...PROMPT, definition: Prompting, stack: v.boolean(), thousand: v.boolean() }),
      fields({
        kind: word(['name']),
        definition: Prompting,
        text: Name,
        longest: v.optional(between(0, NAME_LENGTH), 0),
      }),
    ]),
    assignmentHalves: v.optional(Halves),
    assignmentRegisters: v.optional(below(MAX_SIZE)),
    labelKeys: Assignments,
    lines: Lines,
    pointer: LineAddress,
    atTop: v.boolean(),
    nullsPassed: v.optional(below(MEMORY_BYTES), 0),
    inModule: v.nullable(fields({ label: v.nullable(Name) })),
    returns: v.pipe(v.array(LineAddress), v.maxLength(RETURN_LEVELS)),
    beforeAlpha: v.optional(between(-(2 ** 31), 2 ** 31 - 1), 0),
    Q: v.optional(ValueSchema, '0'),
    a: v.optional(ValueSchema, '0'),
    timer: TimerSchema,
    printer: v.nullish(PrinterSchema, null),
    ports: v.optional(v.pipe(v.array(v.nullable(ModuleSchema)), v.maxLength(PORTS.length)), []),
    memoryModules: v.optional(between(0, MOST_MEMORY_MODULES), 0),
    files: v.optional(v.array(File), []),
    workingFile: v.nullish(FileName, null),
  }),
  v.transform(({ ports, assignmentRegisters, ...stored }) => {
    const assignmentHalves =
      stored.assignmentHalves ?? pairedInOrder(stored.assignments, assignmentRegisters);
    return withPorts({ ...CLEARED, ...stored, assignmentHalves }, ports);
  }),
);

const Input1 = v.union([
  ...PLAIN_INPUTS,
  fields({ ...PROMPT, command: Prompting, point: v.boolean() }),
  fields({ kind: word(['name']), command: Prompting, text: Name }),
  fields({ kind: word(['catalog', 'clock']) }),
]);

function upgradeInput(input: v.InferOutput<typeof Input1>): KeyboardState | null {
  switch (input.kind) {
    case 'catalog':
    case 'clock':
      return null;
    case 'name':
      return { kind: 'name', definition: input.command, text: input.text, longest: 0 };
    case 'prompt': {
      const { command, point, ...typed } = input;
      const isLineNumber = command.name === 'GTO' && point && !typed.indirect;
      const definition = isLineNumber ? GO_TO_LINE : command;
      return { ...typed, definition, stack: point && !isLineNumber, thousand: false };
    }
    default:
      return input;
  }
}

/** Version 1 had no program memory, so its pointer could only be in the built-in YAMS module. */
const Version1: Schema<Calculator> = v.pipe(
  fields({ ...COMMON, input: Input1, label: v.nullable(Name) }),
  v.transform(({ label, ...stored }) => {
    const input = upgradeInput(stored.input);
    return {
      ...CLEARED,
      ...stored,
      ...(input ? { input } : { input: REST, message: null }),
      assignmentHalves: pairedInOrder(stored.assignments),
      inModule: { label },
    };
  }),
);

/** A calculator that is stored without a version number is of version 1. */
export const CalculatorSchema: Schema<Calculator> = v.pipe(
  v.lazy((stored) => (v.is(fields({ version: v.literal(VERSION) }), stored) ? Version2 : Version1)),
  v.check((calc) => isInputValid(calc) && arePointersValid(calc) && areFilesValid(calc)),
);

function storeInput(input: KeyboardState): object {
  if (input.kind === 'mode') return REST;
  return 'definition' in input ? { ...input, definition: input.definition.name } : input;
}

function storeFile(file: ExtendedFile): object {
  if (file.kind === 'data') return { ...file, values: file.values.map(spellValue) };
  return file.kind === 'text' ? file : { ...file, lines: storeLines(file.lines) };
}

/** Plain JSON, which `CalculatorSchema` reads. The fields that came later are left out while empty. */
export function storeCalculator(calc: Calculator): object {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a run is not stored
  const { activity, goose, lastModeKey, slots, ...stored } = calc;
  const { nullsPassed, beforeAlpha, Q, a, printer, memoryModules, ...kept } = stored;
  const ports = portsOf(calc);
  return {
    version: VERSION,
    ...kept,
    stack: Object.fromEntries(Object.entries(calc.stack).map(([at, it]) => [at, spellValue(it)])),
    registers: calc.registers.map(spellValue),
    flags: raisedFlags(calc),
    input: storeInput(calc.input),
    lines: storeLines(calc.lines),
    files: calc.files.map(storeFile),
    ...(nullsPassed > 0 && { nullsPassed }),
    ...(beforeAlpha !== 0 && { beforeAlpha }),
    ...(Q !== 0 && { Q: spellValue(Q) }),
    ...(a !== 0 && { a: spellValue(a) }),
    ...(printer && { printer }),
    ...(ports.some(Boolean) && { ports: ports.map((module) => module && storeModule(module)) }),
    ...(memoryModules > 0 && { memoryModules }),
  };
}
