/** What listings and .raw files share: a run of instructions, in which each END closes a program. */
import { functionWithCode, type Slots } from '../../hp41/module.ts';
import { PRINTER } from '../../hp41/modules/printer/module.ts';
import { END, labelOf } from '../../hp41/program/instruction.ts';
import type { Instruction } from '../../hp41/state.ts';
import { InputError, reading, refuse, type Frame, type Phrase } from '../../text/problem.ts';
import { peripheralFunctionWithCode } from '../peripherals.ts';
import { spellInstruction, spellText } from './spelling.ts';

/** Text of a listing that was left out of the program. */
export interface Skipped {
  readonly line: number;
  readonly text: string;
}

/** A line of a listing that has two reasonable readings. */
export interface LineDoubt {
  readonly line: number;
  readonly why: Phrase;
}

export interface ParsedProgramFile {
  /** One or more programs, each with its END. */
  readonly instructions: readonly Instruction[];
  readonly warnings: readonly Phrase[];
  readonly doubts: readonly LineDoubt[];
  readonly skipped: readonly Skipped[];
}

/** A refusal that points at a line of a listing's text, or else at the instruction with an index. */
export class LineError extends InputError {
  constructor(
    phrase: Phrase,
    readonly place: { readonly textLine: number } | { readonly instruction: number },
  ) {
    super(phrase);
  }
}

const pointingAt = <T>(place: LineError['place'], frame: Frame, read: () => T): T =>
  reading(frame, read, (phrase) => new LineError(phrase, place));

export const isEnd = ({ kind }: Instruction): boolean => kind === 'end';

export const isLabel = (instruction: Instruction): boolean => labelOf(instruction).kind !== 'none';

/** Prefixes a message with the line of the instruction at `at`, and its program if not the first. */
const atProgramLine =
  (instructions: readonly Instruction[], at: number): Frame =>
  (say, why) => {
    const before = instructions.slice(0, at);
    const [line, ends] = [at - before.findLastIndex(isEnd), before.filter(isEnd).length];
    return ends === 0 ? say.onLine(line, why) : say.program.inLaterProgram(line, ends + 1, why);
  };

export const onProgramLine = <T>(
  instructions: readonly Instruction[],
  at: number,
  read: () => T,
): T => pointingAt({ instruction: at }, atProgramLine(instructions, at), read);

/** Runs `read`, and points any refusal at a line of the text. `number` is its line number, if any. */
export const onTextLine = <T>(line: number, number: number | undefined, read: () => T): T =>
  pointingAt(
    { textLine: line },
    (say, why) =>
      number === undefined || number === line
        ? say.onLine(line, why)
        : say.program.onNumberedLine(line, number, why),
    read,
  );

/** Why a module's function would stop a run, if it would. */
function whyItStops(slots: Slots, line: Instruction): Phrase | undefined {
  if (line.kind !== 'xrom') return undefined;
  const found = functionWithCode(slots, line.code);
  if (found?.kind === 'machineCode')
    return (say) => say.module.machineCode([spellText(found.name)]);
  if (found) return undefined;
  const xrom = spellInstruction(line);
  const ofPrinter = PRINTER.byCode.get(line.code);
  if (ofPrinter) return (say) => say.program.needsPrinter(ofPrinter.name, xrom);
  const known = peripheralFunctionWithCode(line.code);
  if (known) return (say) => say.program.needsPeripheral(known.name, xrom, known.peripheral);
  return (say) => say.program.fromModule(xrom);
}

/** Warns of the first line, such as `XROM 30,08`, that loads but would stop a run. */
function missingModuleWarnings(instructions: readonly Instruction[], slots: Slots): Phrase[] {
  const reasons = instructions.map((line) => whyItStops(slots, line));
  const at = reasons.findIndex(Boolean);
  const [why, place] = [reasons[at], atProgramLine(instructions, at)];
  return why ? [(say) => place(say, why(say))] : [];
}

export const usesPrinter = (instructions: readonly Instruction[]): boolean =>
  instructions.some((line) => line.kind === 'xrom' && PRINTER.byCode.has(line.code));

/** Gives the last program its END, and drops the empty one that `.END.` would make after it. */
export function asProgramFile(read: readonly Instruction[], slots: Slots): ParsedProgramFile {
  const last = read.at(-1) ?? refuse((say) => say.program.empty);
  const aboutEnd: Phrase[] = isEnd(last) ? [] : [(say) => say.program.noEnd];
  return {
    instructions: [...read.slice(0, read.findLastIndex((line) => !isEnd(line)) + 1), END],
    warnings: [...aboutEnd, ...missingModuleWarnings(read, slots)],
    doubts: [],
    skipped: [],
  };
}
