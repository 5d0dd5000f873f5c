/** The CX's Extended Functions, apart from those for files. */
import { bytesToHex, hexToBytes } from '../../characters.ts';
import { bytesToFlags, enter, flagsToBytes, read, setSize, write } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { readBits, writeBits } from '../../flags.ts';
import { assign } from '../../functions/assignments.ts';
import { plain, yesOrNo, type Effect, type Effects } from '../../functions/define.ts';
import { findProgramInMemory } from '../../functions/editing.ts';
import { exchange, hasRoomForSize } from '../../functions/registers.ts';
import { isKeyCode } from '../../keys.ts';
import { noRoom, replaceFrom, staysPut } from '../../program/editing.ts';
import { moveTo, spanAt } from '../../program/memory.ts';
import { STACK_NAMES, type Address, type Cpu, type Flow } from '../../state.ts';
import {
  fromBytes,
  isText,
  numberIn,
  toBytes,
  toFields,
  toIndex,
  toText,
  type Value,
} from '../../value.ts';
import { EXTENDED_ALPHA, toByte } from './alpha.ts';
import { getKey, getKeyAndCharacter } from './getKey.ts';

const LOW_FLAGS = [0, 1, 2, 3, 4, 5, 6, 7];

/** RCLFLAG gives these three hex digits, then eleven that hold flags 00 to 43. */
const FLAGS_MARK = '1FF';
const SAVED_FLAGS = 44;

export const below1000 = (value: Value): Value =>
  toIndex(value) < 1000 ? value : fail('DATA ERROR');

/** X is bbb.eeeii: from, to, and in steps of. */
function clearBlock(cpu: Cpu): void {
  const [first = 0, last = 0, step] = toFields(below1000(cpu.stack.X), 3, 2);
  read(cpu, Math.max(first, last));
  write(cpu, first, 0);
  for (let at = first; at <= last; at += step || 1) write(cpu, at, 0);
}

/**
 * X is sss.dddnnn: source, destination and count. Blocks may overlap, so a move up starts at the
 * top.
 */
const blockwise = (move: typeof exchange): Effect =>
  plain((cpu) => {
    const [from = 0, to = 0, count] = toFields(below1000(cpu.stack.X), 3, 3);
    const offsets = [...Array(count || 1).keys()];
    if (Math.max(from, to) + offsets.length > cpu.registers.length) fail('NONEXISTENT');
    if (from < to) offsets.reverse();
    for (const offset of offsets) move(cpu, from + offset, to + offset);
  });

function resizeToX(cpu: Cpu): void {
  const size = toIndex(below1000(cpu.stack.X));
  if (!hasRoomForSize(cpu, size)) noRoom(cpu);
  setSize(cpu, size);
}

function exchangeFlags(cpu: Cpu): void {
  const bits = toByte(cpu.stack.X);
  cpu.stack.X = readBits(cpu, LOW_FLAGS);
  writeBits(cpu.flags, LOW_FLAGS, bits);
}

function recallFlags(cpu: Cpu): void {
  const digits = bytesToHex(flagsToBytes(cpu.flags)).slice(0, SAVED_FLAGS / 4);
  enter(cpu, fromBytes(hexToBytes(FLAGS_MARK + digits)));
}

function savedFlags(value: Value): boolean[] | undefined {
  const hex = bytesToHex(toBytes(value));
  if (!hex.startsWith(FLAGS_MARK)) return undefined;
  return bytesToFlags(hexToBytes(`${hex.slice(FLAGS_MARK.length)}0`)).slice(0, SAVED_FLAGS);
}

/** STOFLAG: restores all saved flags from X, or with bb.ee in X, flags bb to ee from Y. */
function restoreFlags(cpu: Cpu): void {
  const { X, Y } = cpu.stack;
  const all = savedFlags(X);
  if (!all && isText(X)) fail('DATA ERROR');
  const [first = 0, last = 0] = all ? [0, SAVED_FLAGS - 1] : toFields(X, 2);
  const saved = all ?? savedFlags(Y);
  if (!saved) fail('DATA ERROR');
  if (Math.max(first, last) >= SAVED_FLAGS) fail('NONEXISTENT');
  const chosen = saved.slice(first, Math.max(first, last) + 1);
  cpu.flags.splice(first, chosen.length, ...chosen);
}

function assignFromAlpha(cpu: Cpu): void {
  const { X } = cpu.stack;
  const code = isText(X) ? 0 : Math.trunc(numberIn(X));
  if (!isKeyCode(code)) fail('KEYCODE ERR');
  if (!assign(cpu, code, cpu.alpha)) noRoom(cpu);
}

function clearKeys(cpu: Cpu): void {
  cpu.assignments = {};
  cpu.labelKeys = {};
  cpu.assignmentHalves = [];
}

/** Clears the named program and all that follow it. One that clears itself is left at `.END.`. */
function clearFromProgram(cpu: Cpu): Flow {
  const { first } = spanAt(cpu, findProgramInMemory(cpu, cpu.alpha) ?? fail('NAME ERR'));
  replaceFrom(cpu, first);
  if (staysPut(cpu.pointer, first)) return 'next';
  moveTo(cpu, first);
  return 'jump';
}

/** Any text comes after any number. */
function order(a: Value, b: Value): number {
  if (isText(a) !== isText(b)) return isText(a) ? 1 : -1;
  const [left, right] = isText(a) ? [toText(a), toText(b)] : [numberIn(a), numberIn(b)];
  return Number(left > right) - Number(left < right);
}

/** Y names a register by its number, or one of the stack by its letter. */
function registerInY({ stack: { Y } }: Cpu): Address {
  if (!isText(Y)) return toIndex(below1000(Y));
  return STACK_NAMES.find((name) => name === toText(Y)) ?? fail('DATA ERROR');
}

const withRegister =
  (...orders: number[]): Effect =>
  (cpu) =>
    yesOrNo(orders.includes(order(cpu.stack.X, read(cpu, registerInY(cpu)))));

export const EXTENDED: Effects = {
  ...EXTENDED_ALPHA,
  CLKEYS: plain(clearKeys),
  CLRGX: plain(clearBlock),
  GETKEY: getKey,
  GETKEYX: getKeyAndCharacter,
  PASN: plain(assignFromAlpha),
  PCLPS: clearFromProgram,
  PSIZE: plain(resizeToX),
  RCLFLAG: plain(recallFlags),
  REGMOVE: blockwise((cpu, from, to) => write(cpu, to, read(cpu, from))),
  REGSWAP: blockwise(exchange),
  'SIZE?': plain((cpu) => enter(cpu, cpu.registers.length)),
  STOFLAG: plain(restoreFlags),
  'X<>F': plain(exchangeFlags),
  'ΣREG?': plain((cpu) => enter(cpu, cpu.sigma)),
  'X=NN?': withRegister(0),
  'X≠NN?': withRegister(-1, 1),
  'X<NN?': withRegister(-1),
  'X<=NN?': withRegister(-1, 0),
  'X>NN?': withRegister(1),
  'X>=NN?': withRegister(0, 1),
};
