/** From a file to program memory: all of it goes in, or else none. */
import { missingRegister } from '../../hp41/program/instruction.ts';
import { loadPrograms, replaceProgram, type Loaded } from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import { refuse, type Phrase } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';
import { decodeText } from '../text.ts';
import { onProgramLine, atProgramLine } from './lines.ts';
import { makeListing, parseListing } from './listing.ts';
import { spellInstruction } from './quoting.ts';
import { makeRaw, parseRaw } from './raw.ts';
import { refuseSynthetic } from './synthetic.ts';

export const isRawName = (name: string): boolean => /\.raw$/i.test(name);

/** A .raw file or else a listing, by the ending of its name. */
export function parseProgramFile(name: string, bytes: Uint8Array): Instruction[] {
  refuseOver(LIMITS.programBytes, bytes.length, 'file');
  return isRawName(name) ? parseRaw(bytes) : parseListing(decodeText(bytes));
}

export const makeProgramFile = (
  name: string,
  instructions: readonly Instruction[],
): Uint8Array<ArrayBuffer> =>
  isRawName(name) ? makeRaw(instructions) : new TextEncoder().encode(makeListing(instructions));

/** By halving, since each try packs the whole of memory. */
function firstUnfitting(count: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle + 1)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds the programs after those in memory, or puts them in the place of the one with this index. */
export function withPrograms(
  calculator: Calculator,
  instructions: readonly Instruction[],
  replaced?: number,
): Calculator {
  instructions.forEach((line, at) => {
    if (missingRegister(line)) onProgramLine(instructions, at, () => refuseSynthetic(line));
  });
  const load = (count: number): Loaded =>
    replaced === undefined
      ? loadPrograms(calculator, instructions.slice(0, count))
      : replaceProgram(calculator, replaced, instructions.slice(0, count));
  const loaded = load(instructions.length);
  if ('calculator' in loaded) return loaded.calculator;
  const at = firstUnfitting(instructions.length, (count) => 'calculator' in load(count));
  return onProgramLine(instructions, at, () =>
    refuse((say) => say.program.noRoom(loaded.registersShort)),
  );
}

/**
 * A line such as `XROM 29,08` loads, as on a machine without that module, and stops a run with
 * NONEXISTENT. This is the warning about the first such line.
 */
export function moduleWarning(instructions: readonly Instruction[]): Phrase | undefined {
  const at = instructions.findIndex(({ kind }) => kind === 'foreign');
  const line = instructions[at];
  const place = atProgramLine(instructions, at);
  return line && ((say) => place(say, say.program.fromModule(spellInstruction(line))));
}
