/** From a file to program memory: all of it goes in, or else none. */
import { edited, setSize } from '../../hp41/draft.ts';
import { EMPTY_SLOTS } from '../../hp41/module.ts';
import { missingRegister } from '../../hp41/program/instruction.ts';
import {
  globalLabelsIn,
  loadPrograms,
  programs,
  removeProgram,
  replaceProgram,
  type Loaded,
} from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import { refuse } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';
import { decodeText } from '../text.ts';
import { makeBarcodeSvg } from './barcode/drawing.ts';
import { makeWandText } from './barcode/rows.ts';
import { onProgramLine, type ParsedProgramFile } from './lines.ts';
import { parseListing } from './listing/parse.ts';
import { makeRaw, parseRaw } from './raw.ts';
import { makeListing } from './spelling.ts';
import { refuseSynthetic } from './synthetic.ts';

export const isRawName = (name: string): boolean => /\.raw$/i.test(name);

/** A .raw file or else a listing, by the ending of its name. */
export function parseProgramFile(
  name: string,
  bytes: Uint8Array,
  slots = EMPTY_SLOTS,
): ParsedProgramFile {
  refuseOver(LIMITS.programBytes, bytes.length, 'file');
  return isRawName(name) ? parseRaw(bytes, slots) : parseListing(decodeText(bytes), { slots });
}

/** A .raw file, the wand's rows, their bars, or else a listing, by the ending of its name. */
export function makeProgramFile(
  name: string,
  instructions: readonly Instruction[],
  slots = EMPTY_SLOTS,
): Uint8Array<ArrayBuffer> {
  if (isRawName(name)) return makeRaw(instructions);
  const write = /\.wnd$/i.test(name)
    ? makeWandText
    : /\.svg$/i.test(name)
      ? makeBarcodeSvg
      : makeListing;
  return new TextEncoder().encode(write(instructions, slots));
}

/** The indexes of the programs in memory that share a global label with these instructions. */
export function namesakesOf(
  calculator: Calculator,
  instructions: readonly Instruction[],
): number[] {
  const names = new Set(globalLabelsIn(instructions));
  return programs(calculator).flatMap(({ labels }, index) =>
    labels.some((label) => names.has(label)) ? [index] : [],
  );
}

/** Loads after the programs in memory, or else in the place of the first one that is replaced. */
function tryLoading(
  calculator: Calculator,
  instructions: readonly Instruction[],
  replaced: readonly number[],
): Loaded {
  const [first, ...others] = replaced.toSorted((a, b) => a - b);
  if (first === undefined) return loadPrograms(calculator, instructions);
  return replaceProgram(others.reduceRight(removeProgram, calculator), first, instructions);
}

export const withSize = (calculator: Calculator, size: number): Calculator =>
  edited(calculator, (draft) => setSize(draft, size));

const sizeFreeing = ({ registers }: Calculator, count: number): number | undefined =>
  count <= registers.length ? registers.length - count : undefined;

/** The largest SIZE that would make room, if the present one does not and some other does. */
export function sizeForRoom(
  calculator: Calculator,
  instructions: readonly Instruction[],
  replaced: readonly number[] = [],
): number | undefined {
  const loaded = tryLoading(calculator, instructions, replaced);
  return 'calculator' in loaded ? undefined : sizeFreeing(calculator, loaded.registersShort);
}

/**
 * The index of the first instruction that does not fit. It bisects, since each try packs all
 * memory.
 */
function firstUnfitting(count: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle + 1)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function refuseMissingRegisters(instructions: readonly Instruction[]): void {
  instructions.forEach((line, at) => {
    if (missingRegister(line)) onProgramLine(instructions, at, () => refuseSynthetic(line));
  });
}

/** Adds the programs to memory, in the place of those with these indexes. */
export function withPrograms(
  calculator: Calculator,
  instructions: readonly Instruction[],
  replaced: readonly number[] = [],
): Calculator {
  refuseMissingRegisters(instructions);
  const load = (count: number): Loaded =>
    tryLoading(calculator, instructions.slice(0, count), replaced);
  const loaded = load(instructions.length);
  if ('calculator' in loaded) return loaded.calculator;
  const at = firstUnfitting(instructions.length, (count) => 'calculator' in load(count));
  const size = sizeFreeing(calculator, loaded.registersShort);
  return onProgramLine(instructions, at, () =>
    refuse((say) => say.program.noRoom(loaded.registersShort, size)),
  );
}
