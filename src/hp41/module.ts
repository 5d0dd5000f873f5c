/**
 * A module adds functions to the calculator. The time and file functions, the printer, an image
 * that the user plugs in and the built-in game are all modules. Their functions are in modules/.
 */
import type { Calculator, Definition, Line } from './state.ts';

export interface ModuleFunction extends Definition {
  /**
   * A `heading` names the functions that follow it, and does nothing. A `native` function is written
   * here, and the host runs a `hosted` one. A `program` is made of the module's lines. `machineCode`
   * cannot run, even if it serves as a heading too.
   */
  readonly kind: 'heading' | 'native' | 'hosted' | 'program' | 'machineCode';
  /** The index of a program's global label in its module's lines. */
  readonly label?: number;
}

/** Why a module lacks a function that its image lists. The printer has its own functions. */
export const LEFT_OUT_REASONS = ['damaged', 'otherPage', 'printer'] as const;

export interface LeftOut {
  readonly code: number;
  readonly reason: (typeof LEFT_OUT_REASONS)[number];
}

export interface Module {
  readonly title: string;
  /** In the order of CATALOG 2. */
  readonly functions: readonly ModuleFunction[];
  readonly byCode: ReadonlyMap<Definition['code'], ModuleFunction>;
  /** The lines of its programs, one after another. */
  readonly lines: readonly Line[];
  /**
   * The machine follows the distance that is compiled into a module's GTO or XEQ, so an author could
   * remove the label. These are the jumps that a search for the label would not reproduce, from one
   * index in `lines` to another, or to null if no line begins where the jump lands.
   */
  readonly jumps: ReadonlyMap<number, number | null>;
  readonly leftOut: readonly LeftOut[];
}

/** A calculator's slots, in the order in which they are searched: the printer's, then the ports. */
export type Slots = readonly (Module | null)[];

export const PRINTER_SLOT = 0;
export const PORTS = [1, 2, 3, 4];
export const EMPTY_SLOTS: Slots = [PRINTER_SLOT, ...PORTS].map(() => null);

/** Of two functions with one number, only the first is kept. */
export function makeModule(
  title: string,
  all: readonly ModuleFunction[],
  {
    lines = [],
    jumps = new Map(),
    leftOut = [],
  }: Partial<Pick<Module, 'lines' | 'jumps' | 'leftOut'>> = {},
): Module {
  const byCode = new Map(all.toReversed().map((it) => [it.code, it]));
  const functions = all.filter((it) => it.code === null || byCode.get(it.code) === it);
  return { title, functions, byCode, lines, jumps, leftOut };
}

export const functionsOfKind = (
  { functions }: Module,
  kind: ModuleFunction['kind'],
): ModuleFunction[] => functions.filter((it) => it.kind === kind);

export const withoutHeadings = ({ functions }: Module): ModuleFunction[] =>
  functions.filter(({ kind }) => kind !== 'heading');

/** The function that a line such as `XROM 01,33` stands for, if its module is plugged in. */
export function functionWithCode(slots: Slots, code: number): ModuleFunction | undefined {
  for (const module of slots) {
    const found = module?.byCode.get(code);
    if (found) return found;
  }
  return undefined;
}

/**
 * The addresses in each slot. The pointer and the pending returns are addresses: in program memory,
 * a line's index; in a module's ROM, the index plus a multiple of this size.
 */
export const SLOT_SIZE = 0x10000;

export const isInRom = (address: number): boolean => address >= SLOT_SIZE;

export const romAddress = (slot: number, index: number): number => (slot + 1) * SLOT_SIZE + index;

export const slotAt = (address: number): number => Math.floor(address / SLOT_SIZE) - 1;

/** The address of a program's global label. Its module must be in one of the slots. */
export function addressOfProgram(slots: Slots, program: Definition): number {
  const slot = slots.findIndex((module) => module?.byCode.get(program.code) === program);
  return romAddress(slot, program.label ?? 0);
}

/** The lines of program memory or of a module, whichever holds this address. */
export const linesAround = (calc: Calculator, address: number): readonly Line[] =>
  isInRom(address) ? (calc.slots[slotAt(address)]?.lines ?? []) : calc.lines;

export const lineAt = (calc: Calculator, address: number): Line | undefined =>
  calc.lines[address] ?? linesAround(calc, address)[address % SLOT_SIZE];
