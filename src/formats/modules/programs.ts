/** Reads the keystroke programs in a module's image, and where their compiled jumps lead. */
import { decode } from '../../hp41/functions/decode.ts';
import type { Module } from '../../hp41/module.ts';
import { asPrivate } from '../../hp41/modules/define.ts';
import { BYTES } from '../../hp41/program/encode.ts';
import { seekLocal } from '../../hp41/program/memory.ts';
import type { Line } from '../../hp41/state.ts';
import type { ReadWord } from './pages.ts';

/** Marks the word before a program, and the last word of its END. */
const BOUND_BIT = 0x200;
/** In the word before a program. */
const PRIVATE_BIT = 0x100;
/** In the last byte of a compiled jump. */
const FORWARD_BIT = 0x80;

interface Program {
  /** The index of its first line among all the module's lines. */
  readonly first: number;
  readonly lines: readonly Line[];
  /** Where each line begins, after its nulls. */
  readonly addresses: readonly number[];
}

/** The address of the nearest word with `BOUND_BIT`, searching in the direction of `step`. */
function boundFrom(read: ReadWord, address: number, step: 1 | -1): number | undefined {
  for (let at = address; read(at) !== undefined; at += step) {
    if ((read(at) ?? 0) & BOUND_BIT) return at;
  }
  return undefined;
}

const bytesBetween = (read: ReadWord, from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => (read(from + index) ?? 0) & 0xff);

/** The program that follows a bound, unless it is damaged. */
function programAfter(read: ReadWord, bound: number, first: number): Program | undefined {
  const end = boundFrom(read, bound + 1, 1) ?? bound;
  const { lines, offsets, fault } = decode(bytesBetween(read, bound + 1, end + 1));
  if (fault || lines.at(-1)?.instruction.kind !== 'end') return undefined;
  // The status in its END says nothing about a program in ROM.
  const plain = lines.map(({ instruction, nulls }) => ({ instruction, nulls }));
  return {
    first,
    lines: (read(bound) ?? 0) & PRIVATE_BIT ? asPrivate(plain) : plain,
    addresses: offsets.map((offset) => bound + 1 + offset),
  };
}

/**
 * Where the line at this address jumps to, if it is a local GTO or XEQ that holds its distance. One of
 * two bytes counts from the next line, and one of three from its own second byte.
 */
function compiledTarget(read: ReadWord, address: number): number | undefined {
  const [first = 0, second = 0, third = 0] = bytesBetween(read, address, address + 3);
  const signed = (distance: number, last: number): number =>
    last & FORWARD_BIT ? distance : -distance;
  if (first >= BYTES.shortGoTo && first < BYTES.global) {
    return second === 0 ? undefined : address + 2 + signed(second & ~FORWARD_BIT, second);
  }
  if (first >= BYTES.goTo && first < BYTES.text) {
    const distance = ((first & 0x0f) << 8) | second;
    return distance === 0 ? undefined : address + 1 + signed(distance, third);
  }
  return undefined;
}

/** The line that the search for a jump's label leads to, as an index among all the module's lines. */
function labelledTarget({ first, lines }: Program, from: number): number | undefined {
  const instruction = lines[from]?.instruction;
  if (instruction?.kind !== 'function' || instruction.operand.kind !== 'direct') return undefined;
  const found = seekLocal(lines, from, instruction.operand.address);
  return found === undefined ? undefined : first + found;
}

export interface ProgramReader {
  /** The lines of all programs that have been read so far. */
  readonly lines: readonly Line[];
  /** Reads the program around an address, and gives the index of the line that begins there. */
  readonly lineAt: (address: number) => number | undefined;
  /** Also reads the programs that only a jump leads into. */
  readonly followJumps: () => Module['jumps'];
}

/** Nothing in an image lists its programs, so each is read when something first leads into it. */
export function programReader(read: ReadWord): ProgramReader {
  const lines: Line[] = [];
  const programsByBound = new Map<number, Program | undefined>();

  function programAround(address: number): Program | undefined {
    const bound = boundFrom(read, address - 1, -1);
    if (bound === undefined) return undefined;
    if (!programsByBound.has(bound)) {
      const program = programAfter(read, bound, lines.length);
      programsByBound.set(bound, program);
      lines.push(...(program?.lines ?? []));
    }
    return programsByBound.get(bound);
  }

  function lineAt(address: number): number | undefined {
    const program = programAround(address);
    const index = program?.addresses.findIndex(
      (start, at) => address <= start && address >= start - (program.lines[at]?.nulls ?? 0),
    );
    return program && index !== undefined && index >= 0 ? program.first + index : undefined;
  }

  function followJumps(): Module['jumps'] {
    const jumps = new Map<number, number | null>();
    for (const program of programsByBound.values()) {
      program?.addresses.forEach((address, from) => {
        const target = compiledTarget(read, address);
        if (target === undefined) return;
        const to = lineAt(target);
        if (to !== labelledTarget(program, from)) jumps.set(program.first + from, to ?? null);
      });
    }
    return jumps;
  }

  return { lines, lineAt, followJumps };
}
