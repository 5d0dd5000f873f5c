/** Finding one's way in program memory: programs, line numbers, labels, and the room that is left. */
import { memoize } from '../../memoize.ts';
import { lineAt, linesAround, SLOT_SIZE } from '../module.ts';
import {
  MAX_SIZE,
  type Address,
  type Calculator,
  type Draft,
  type Instruction,
  type Line,
} from '../state.ts';
import { alarmRegisters } from '../timer.ts';
import { REGISTER_BYTES } from '../value.ts';
import { byteCount } from './encode.ts';
import { addressToByte, END, labelOf } from './instruction.ts';

/** The addresses of a program's first line and of its END. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** What is worked out once for each state of memory. */
interface Index {
  readonly bytes: number;
  /** The address of each global label. Of two with one name, the later wins. */
  readonly globals: ReadonlyMap<string, number>;
  /** Caches where a local label was found, keyed by the line that sought it and the label. */
  readonly localLabels: Map<number, number>;
}

/** The last index, kept because a program needs it at every jump, where even a WeakMap is too slow. */
let latest: { readonly lines: readonly Line[]; readonly index: Index } | undefined;

function indexOf(lines: readonly Line[]): Index {
  if (latest?.lines !== lines) latest = { lines, index: cachedIndexOf(lines) };
  return latest.index;
}

const cachedIndexOf = memoize((lines: readonly Line[]): Index => {
  const globals = new Map<string, number>();
  lines.forEach(({ instruction }, at) => {
    const label = labelOf(instruction);
    if (label.kind === 'name') globals.set(label.name, at);
  });
  return { bytes: byteCount(lines), globals, localLabels: new Map() };
});

export const instructionAt = (calc: Calculator, at: number): Instruction =>
  lineAt(calc, at)?.instruction ?? END;

export const isInPrivateProgram = (calc: Calculator): boolean =>
  lineAt(calc, calc.pointer)?.isPrivate === true;

/** The first program begins as if after an END. */
export const isEnd = (calc: Calculator, at: number): boolean =>
  at < 0 || instructionAt(calc, at).kind === 'end';

export function spanAt(calc: Calculator, at = calc.pointer): Span {
  let [first, last] = [at, at];
  while (!isEnd(calc, first - 1)) first--;
  while (!isEnd(calc, last)) last++;
  return { first, last };
}

/** Every program in memory. The last one ends in `.END.`, and may have no other line. */
export const spans = (calc: Calculator): Span[] =>
  calc.lines.flatMap((_, at) => (isEnd(calc, at) ? [spanAt(calc, at)] : []));

export const linesIn = (calc: Calculator, { first, last }: Span): Line[] =>
  linesAround(calc, first).slice(first % SLOT_SIZE, (last % SLOT_SIZE) + 1);

export const lineNumber = (calc: Calculator): number =>
  calc.atTop ? 0 : calc.pointer - spanAt(calc).first + 1;

/** A label in program memory. Those of a module are among its functions. */
export const findGlobal = ({ lines }: Calculator, name: string): number | undefined =>
  indexOf(lines).globals.get(name);

/** The index of a local label in one program: sought forward from a line, and round from the top. */
export function seekLocal(
  program: readonly Line[],
  from: number,
  address: Address,
): number | undefined {
  for (let step = 0; step < program.length; step++) {
    const at = (from + step) % program.length;
    const label = labelOf(program[at]?.instruction ?? END);
    if (label.kind === 'direct' && label.address === address) return at;
  }
  return undefined;
}

/** Where a GTO or XEQ of a local label leads from the pointer. */
export function findLocal(calc: Calculator, address: Address): number | undefined {
  const { localLabels } = indexOf(linesAround(calc, calc.pointer));
  const key = calc.pointer * 0x80 + addressToByte(address);
  let at = localLabels.get(key);
  if (at === undefined) {
    const span = spanAt(calc);
    const index = seekLocal(linesIn(calc, span), calc.pointer - span.first, address);
    localLabels.set(key, (at = index === undefined ? -1 : span.first + index));
  }
  return at < 0 ? undefined : at;
}

/** The registers that data, programs, assignments and alarms leave. `.END.` is not among the 319. */
export function freeRegisters(calc: Calculator): number {
  const programs = Math.ceil(indexOf(calc.lines).bytes / REGISTER_BYTES) - 1;
  const below = calc.assignmentHalves.length / 2 + alarmRegisters(calc.timer.alarms);
  return MAX_SIZE - calc.registers.length - programs - below;
}

export function moveTo(draft: Draft, at: number, nullsPassed = 0): void {
  draft.pointer = at;
  draft.atTop = false;
  draft.nullsPassed = nullsPassed;
  draft.inModule = null;
}

/** To line 00 of the program that holds this line. */
export function moveToTop(draft: Draft, at = draft.pointer): void {
  moveTo(draft, spanAt(draft, at).first);
  draft.atTop = true;
}

/** A number past the end leads to the END. */
export function moveToLine(draft: Draft, number: number): void {
  const { first, last } = spanAt(draft);
  if (number === 0) moveToTop(draft);
  else moveTo(draft, Math.min(first + number - 1, last));
}

export function stepForward(draft: Draft): void {
  const { first, last } = spanAt(draft);
  if (draft.atTop) moveTo(draft, first, draft.nullsPassed);
  else moveTo(draft, draft.pointer === last ? first : draft.pointer + 1);
}

/** The pointer stops before a line's nulls, except that it comes right up to a global label. */
export function stepBack(draft: Draft): void {
  const { first, last } = spanAt(draft);
  const at = draft.pointer === first ? last : draft.pointer - 1;
  const isGlobal = labelOf(instructionAt(draft, at)).kind === 'name';
  moveTo(draft, at, isGlobal ? lineAt(draft, at)?.nulls : 0);
}
