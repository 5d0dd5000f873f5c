/** Program memory as whole programs, for code that shows, loads and saves them without keys. */
import { edited, endEverything } from '../draft.ts';
import { addressOfProgram, isInRom } from '../module.ts';
import type { Calculator, Definition, Draft, Instruction } from '../state.ts';
import { clearPrograms, instructionsOf, setPacked } from './editing.ts';
import { byteCount, toPackedLines } from './encode.ts';
import { END, labelOf } from './instruction.ts';
import {
  freeRegisters,
  isEnd,
  lineNumber,
  linesIn,
  moveTo,
  moveToLine,
  moveToTop,
  spans,
  type Span,
} from './memory.ts';

export interface Program {
  /** With its END. */
  readonly instructions: readonly Instruction[];
  /** Its global labels. */
  readonly labels: readonly string[];
  /** As CATALOG 1 counts them. */
  readonly bytes: number;
}

/** A program's index in `programs`, and a line's number in it. Line 0 is before the first. */
export interface ProgramLocation {
  readonly program: number;
  readonly line: number;
}

/** The calculator with the programs in it, or else by how many registers they do not fit. */
export type Loaded = { readonly calculator: Calculator } | { readonly registersShort: number };

export const globalLabelsIn = (instructions: readonly Instruction[]): string[] =>
  instructions.map(labelOf).flatMap((label) => (label.kind === 'name' ? [label.name] : []));

export function programIn(calc: Calculator, span: Span): Program {
  const lines = linesIn(calc, span);
  const instructions = instructionsOf(lines);
  return { instructions, labels: globalLabelsIn(instructions), bytes: byteCount(lines) };
}

/** The last one ends in the permanent `.END.`, and is often empty. */
export const programs = (calc: Calculator): Program[] =>
  spans(calc).map((span) => programIn(calc, span));

/** While the pointer is in a module, its program is -1. */
export const presentLocation = (calc: Calculator): ProgramLocation => ({
  program: spans(calc).findIndex(({ last }) => last >= calc.pointer),
  line: lineNumber(calc),
});

function spanOf(calc: Calculator, program: number): Span {
  const span = spans(calc)[program];
  if (!span) throw new RangeError(`There is no program ${program}`);
  return span;
}

/** Ends an entry or a run, as a key would, but stays in PRGM mode. */
function interrupt(draft: Draft): void {
  const { programMode } = draft;
  endEverything(draft);
  draft.programMode = programMode;
}

/** Goes to a line of the program that holds the pointer, in memory or in a module. */
export const goToLine = (calc: Calculator, line: number): Calculator =>
  edited(calc, (draft) => {
    interrupt(draft);
    moveToLine(draft, line);
  });

export const goToLocation = (calc: Calculator, { program, line }: ProgramLocation): Calculator =>
  goToLine({ ...calc, pointer: spanOf(calc, program).first }, line);

/** Goes to the label of a module's program, if that is still plugged in. */
export function goToLabelOf(calc: Calculator, program: Definition): Calculator {
  const address = addressOfProgram(calc.slots, program);
  if (!isInRom(address)) return calc;
  return edited(calc, (draft) => {
    interrupt(draft);
    moveTo(draft, address);
  });
}

export const removeProgram = (calc: Calculator, program: number): Calculator =>
  edited(calc, (draft) => {
    interrupt(draft);
    clearPrograms(draft, spanOf(calc, program));
  });

const withEnd = (instructions: readonly Instruction[]): readonly Instruction[] =>
  instructions.at(-1)?.kind === 'end' ? instructions : [...instructions, END];

function withMemory(calc: Calculator, all: readonly Instruction[], top: number): Loaded {
  const calculator = edited(calc, (draft) => {
    interrupt(draft);
    setPacked(draft, toPackedLines(all));
    moveToTop(draft, top);
  });
  const free = freeRegisters(calculator);
  return free < 0 ? { registersShort: -free } : { calculator };
}

/** Adds programs after the others, packs, and goes to line 00 of the first. An END may be missing. */
export function loadPrograms(calc: Calculator, instructions: readonly Instruction[]): Loaded {
  const isLastEmpty = isEnd(calc, calc.lines.length - 2);
  const before = instructionsOf(isLastEmpty ? calc.lines.slice(0, -1) : calc.lines);
  return withMemory(calc, [...before, ...withEnd(instructions), END], before.length);
}

/** Puts one or more programs in the place of one, packs, and goes to their line 00. */
export function replaceProgram(
  calc: Calculator,
  program: number,
  instructions: readonly Instruction[],
): Loaded {
  const { first, last } = spanOf(calc, program);
  const all = instructionsOf(calc.lines);
  const after = last === all.length - 1 ? [END] : all.slice(last + 1);
  return withMemory(calc, [...all.slice(0, first), ...withEnd(instructions), ...after], first);
}
