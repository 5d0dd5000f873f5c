/**
 * Changing program memory. A deleted line leaves nulls. A new one takes the nulls at its place, or
 * else opens whole registers there. Packing squeezes the nulls out. A program needs it once it has
 * lost a line, opened a register or been copied in.
 */
import { edited } from '../draft.ts';
import { fail } from '../errors.ts';
import { isInRom } from '../module.ts';
import { echoMessage } from '../printer.ts';
import { clearReturns } from '../scratchRegisters.ts';
import type { Cpu, Draft, Instruction, Line } from '../state.ts';
import { REGISTER_BYTES } from '../value.ts';
import { byteCount, lineSize, toPackedLines } from './encode.ts';
import { END } from './instruction.ts';
import {
  findGlobal,
  freeRegisters,
  isEnd,
  moveTo,
  moveToTop,
  spanAt,
  spans,
  stepBack,
  type Span,
} from './memory.ts';

const LAST_LINE: Line = { instruction: END, nulls: 0 };
const PACKED_END: Line = { ...LAST_LINE, isPacked: true };

const lineInMemory = ({ lines }: Draft, at: number): Line => lines[at] ?? LAST_LINE;

function refuseInRom({ pointer }: Draft): void {
  if (isInRom(pointer)) fail('ROM');
}

/** Whether the line at this address stays where it is when memory is changed from `first` on. */
export const staysPut = (at: number, first: number): boolean => at < first || isInRom(at);

export const instructionsOf = (lines: readonly Line[]): Instruction[] =>
  lines.map(({ instruction }) => instruction);

/** Replaces the lines. Pending returns are dropped, and so are the keys of labels that have gone. */
function setLines(draft: Draft, lines: readonly Line[]): void {
  draft.lines = lines;
  clearReturns(draft);
  draft.labelKeys = Object.fromEntries(
    Object.entries(draft.labelKeys).filter(([, name]) => findGlobal(draft, name) !== undefined),
  );
}

/** The nulls that put `.END.` at the end of a register. */
const spareBytes = (lines: readonly Line[]): number =>
  (REGISTER_BYTES - (byteCount(lines) % REGISTER_BYTES)) % REGISTER_BYTES;

/** Packing begins at the first program that needs it, and goes on to the end of memory. */
const packingStart = (draft: Draft): number =>
  spans(draft).find(({ last }) => !lineInMemory(draft, last).isPacked)?.first ?? Infinity;

/** Stores these lines, packed. The last of them becomes `.END.`. */
export function setPacked(draft: Draft, unpacked: readonly Line[]): void {
  const start = packingStart({ ...draft, lines: unpacked });
  const squeezed = toPackedLines(instructionsOf(unpacked.slice(start))).map((line) =>
    line.instruction.kind === 'end' ? PACKED_END : line,
  );
  const lines = [...unpacked.slice(0, start), ...squeezed].with(-1, PACKED_END);
  setLines(draft, lines.with(-1, { ...PACKED_END, nulls: spareBytes(lines) }));
  draft.assignmentHalves = draft.assignmentHalves.filter(
    (code, at, halves) => code !== 0 || halves[at % 2 === 0 ? at + 1 : at - 1] !== 0,
  );
}

export function showPacking(cpu: Cpu): void {
  cpu.facts.push({ kind: 'flashed', text: 'PACKING' });
  echoMessage(cpu, 'PACKING');
}

/** PACK. A pointer at line 00 moves to 01 if the packing begins before it. */
export function pack(cpu: Cpu): void {
  const start = packingStart(cpu);
  if (!isInRom(cpu.pointer) && start <= cpu.pointer) {
    if (start < cpu.pointer || cpu.nullsPassed > 0) cpu.atTop = false;
    cpu.nullsPassed = 0;
  }
  setPacked(cpu, cpu.lines);
  showPacking(cpu);
}

/** What the machine does when it has no room. Packing may have made some. */
export function packAndFail(cpu: Cpu): never {
  pack(cpu);
  fail('TRY AGAIN');
}

/**
 * Fails for lack of memory: with NO ROOM in a program, or from the keyboard by packing and TRY
 * AGAIN.
 */
export const noRoom = (cpu: Cpu): never => (cpu.inProgram ? fail('NO ROOM') : packAndFail(cpu));

/** Puts a program in the place of all from `first` on. Those before keep their nulls and returns. */
export function replaceFrom(
  draft: Draft,
  first: number,
  program: readonly Line[] = [LAST_LINE],
): void {
  const kept = draft.lines.slice(0, first);
  const lines = [...kept, ...program];
  const nulls = (program.at(-1)?.nulls ?? 0) + spareBytes(lines);
  const returns = draft.returns.filter((at) => staysPut(at, first));
  // The labels that go give up their keys, even if the program brings the same names.
  setLines(draft, kept);
  setLines(draft, lines.with(-1, { instruction: END, nulls }));
  draft.returns = returns;
}

/** Like `replaceFrom`, but fails if the program, from a file or a module, does not fit. */
export function copyInFrom(cpu: Cpu, first: number, program: readonly Line[]): void {
  if (freeRegisters(edited(cpu, (draft) => replaceFrom(draft, first, program))) < 0) noRoom(cpu);
  replaceFrom(cpu, first, program);
}

/** What COPY does with a module's program. `.END.` becomes an END, even of an empty program. */
export function appendCopy(cpu: Cpu, program: readonly Line[]): void {
  const first = cpu.lines.length;
  copyInFrom(cpu, first, program);
  moveTo(cpu, first);
}

/** Notes that this line's program needs packing. */
function markUnpacked(draft: Draft, at: number): void {
  const { last } = spanAt(draft, at);
  const { nulls } = lineInMemory(draft, last);
  draft.lines = draft.lines.with(last, { instruction: END, nulls });
}

/** Turns lines into nulls, and leaves the pointer on the one that followed them. */
export function deleteLines(draft: Draft, at: number, count: number): void {
  const next = lineInMemory(draft, at + count);
  const nulls = next.nulls + byteCount(draft.lines.slice(at, at + count));
  setLines(draft, draft.lines.toSpliced(at, count + 1, { ...next, nulls }));
  moveTo(draft, at);
}

/** Writes a line into the nulls before the line at `at`, and leaves `nulls` of them in front. */
function writeLine(cpu: Cpu, at: number, line: Line): void {
  const next = lineInMemory(cpu, at);
  // A number needs a null after it too, or it would run on into another.
  const needed = lineSize(line) + Number(line.instruction.kind === 'number');
  const opened = Math.max(Math.ceil((needed - next.nulls) / REGISTER_BYTES), 0);
  if (opened > 0 && opened > freeRegisters(cpu)) packAndFail(cpu);
  const nulls = next.nulls + opened * REGISTER_BYTES - lineSize(line);
  setLines(cpu, cpu.lines.toSpliced(at, 1, line, { ...next, nulls }));
  if (opened > 0 || line.instruction.kind === 'end') markUnpacked(cpu, at + 1);
  moveTo(cpu, at, cpu.nullsPassed);
}

/** A line goes in after the one shown. But at an END it goes right before it, beyond any nulls. */
export function insertLine(cpu: Cpu, instruction: Instruction): void {
  refuseInRom(cpu);
  const { pointer, atTop } = cpu;
  const isAtEnd = !atTop && isEnd(cpu, pointer);
  if (!atTop) cpu.nullsPassed = isAtEnd ? lineInMemory(cpu, pointer).nulls : 0;
  const nulls = cpu.nullsPassed + Number(instruction.kind === 'number');
  cpu.atTop = false;
  writeLine(cpu, atTop || isAtEnd ? pointer : pointer + 1, { instruction, nulls });
  if (instruction.kind === 'end') moveToTop(cpu, cpu.pointer + 1);
}

/**
 * Rewrites the line of a number or text that is being typed. If it no longer fits, the line is lost
 * and the pointer is on the line before, or straight after SHIFT or USER on the line after.
 */
export function replaceLine(cpu: Cpu, instruction: Instruction): void {
  const { pointer, nullsPassed } = cpu;
  const { nulls } = lineInMemory(cpu, pointer);
  deleteLines(cpu, pointer, 1);
  if (!cpu.lastModeKey) stepBack(cpu);
  writeLine(cpu, pointer, { instruction, nulls });
  cpu.nullsPassed = nullsPassed;
}

/** Deletes lines and shows the one before. If that is 00, the pointer stays where they began. */
function deleteAndGoBack(draft: Draft, count: number): void {
  const { pointer, nullsPassed } = draft;
  const isFirst = pointer === spanAt(draft).first;
  deleteLines(draft, pointer, count);
  markUnpacked(draft, pointer);
  if (!isFirst) return stepBack(draft);
  moveToTop(draft);
  draft.nullsPassed = nullsPassed;
}

/** What DEL does: deletes from the present line on, as far as the END at most. */
export function deleteFromPointer(draft: Draft, count: number): void {
  refuseInRom(draft);
  deleteAndGoBack(draft, Math.min(count, spanAt(draft).last - draft.pointer));
}

/** What ← does to a finished line. Without its END, a program joins the next. `.END.` stays. */
export function deletePresentLine(draft: Draft): void {
  refuseInRom(draft);
  if (!draft.atTop) deleteAndGoBack(draft, Number(draft.pointer < draft.lines.length - 1));
}

/** Removes whole programs and packs. The pointer goes to line 00 of the one that followed. */
export function clearPrograms(draft: Draft, { first, last }: Span): void {
  const end = Math.min(last + 1, draft.lines.length - 1);
  setPacked(draft, draft.lines.toSpliced(first, end - first));
  moveToTop(draft, first);
}

/** What GTO .. does: gives the last program its END, packs, and goes to the empty one after it. */
export function startNewProgram(cpu: Cpu): void {
  if (!isEnd(cpu, cpu.lines.length - 2)) {
    // The END goes in before the packing, and so needs a register of its own.
    if (freeRegisters(cpu) < 1) packAndFail(cpu);
    setPacked(cpu, cpu.lines.toSpliced(-1, 1, LAST_LINE, LAST_LINE));
  }
  pack(cpu);
  moveToTop(cpu, cpu.lines.length - 1);
}
