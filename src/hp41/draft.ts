/** The elementary changes, made in place on a draft. */
import { byteOf, bytesToText, textToBytes, withoutPadding } from './characters.ts';
import { fail } from './errors.ts';
import { flag, FLAG_COUNT, FLAGS } from './flags.ts';
import { echoMessage } from './printer.ts';
import {
  ALPHA_LENGTH,
  REST,
  type Address,
  type Calculator,
  type Cpu,
  type Draft,
  type Flow,
  type Mode,
} from './state.ts';
import { CHIME, withAlarmsRevived } from './timer.ts';
import { fromBytes, normalized, REGISTER_BYTES, toBytes, type Value } from './value.ts';

export function toDraft(calc: Calculator): Draft {
  const { X, Y, Z, T, L } = calc.stack;
  return {
    ...calc,
    stack: { X, Y, Z, T, L },
    registers: [...calc.registers],
    flags: [...calc.flags],
  };
}

export function edited(calc: Calculator, change: (draft: Draft) => void): Calculator {
  const draft = toDraft(calc);
  change(draft);
  return draft;
}

/** P, O, N and M hold 28 bytes, of which ALPHA is the last 24. These are the registers' offsets. */
const ALPHA_REGISTERS = { P: 0, O: 7, N: 14, M: 21 };

const alphaBytes = ({ beforeAlpha, alpha }: Calculator): number[] =>
  [24, 16, 8, 0]
    .map((shift) => (beforeAlpha >> shift) & 0xff)
    .concat(textToBytes(alpha.padStart(ALPHA_LENGTH, '\0')));

function setAlphaBytes(draft: Draft, bytes: readonly number[]): void {
  draft.beforeAlpha = bytes.slice(0, -ALPHA_LENGTH).reduce((last, byte) => (last << 8) | byte, 0);
  draft.alpha = withoutPadding(bytesToText(bytes.slice(-ALPHA_LENGTH)));
}

/** Register d is the flags, with flag 00 as its highest bit. */
export const flagsToBytes = (flags: readonly boolean[]): number[] =>
  Array.from({ length: FLAG_COUNT / 8 }, (_, index) =>
    flags.slice(index * 8, index * 8 + 8).reduce((byte, set) => byte * 2 + Number(set), 0),
  );

export const bytesToFlags = (bytes: readonly number[]): boolean[] =>
  bytes.flatMap((byte) => Array.from({ length: 8 }, (_, bit) => (byte & (0x80 >> bit)) !== 0));

/** The flags as a program finds them: some only mirror other parts of the state. */
export function systemFlag(calc: Calculator, number: number): boolean {
  if (number === FLAGS.alphaMode) return calc.alphaMode;
  if (number === FLAGS.printer) return calc.printer !== null;
  return number === FLAGS.message ? calc.message !== null : flag(calc, number);
}

function writeFlags(draft: Draft, flags: readonly boolean[]): void {
  draft.flags = flags.map((set, number) => set && number <= FLAGS.stayOn);
  draft.alphaMode = flags[FLAGS.alphaMode] === true;
  if (!flags[FLAGS.message]) draft.message = null;
}

/** Looks at a register without changing it. */
export function peek(calc: Calculator, address: Address): Value {
  if (typeof address === 'number') return calc.registers[address] ?? fail('NONEXISTENT');
  switch (address) {
    case 'X':
    case 'Y':
    case 'Z':
    case 'T':
    case 'L':
      return calc.stack[address];
    case 'M':
    case 'N':
    case 'O':
    case 'P':
      return fromBytes(alphaBytes(calc).splice(ALPHA_REGISTERS[address], REGISTER_BYTES));
    case 'Q':
    case 'a':
      return calc[address];
    case 'd':
      return fromBytes(flagsToBytes(calc.flags.map((_, number) => systemFlag(calc, number))));
    default:
      return fail('NONEXISTENT');
  }
}

/** Reads a register as a function does, which also normalizes a `raw:` value in a numbered one. */
export function read(draft: Draft, address: Address): Value {
  if (typeof address !== 'number') return peek(draft, address);
  const value = draft.registers[address] ?? fail('NONEXISTENT');
  return typeof value === 'number' ? value : (draft.registers[address] = normalized(value));
}

export function write(draft: Draft, address: Address, value: Value): void {
  if (typeof address === 'number') {
    if (address >= draft.registers.length) fail('NONEXISTENT');
    draft.registers[address] = value;
    return;
  }
  switch (address) {
    case 'X':
    case 'Y':
    case 'Z':
    case 'T':
    case 'L':
      draft.stack[address] = value;
      return;
    case 'M':
    case 'N':
    case 'O':
    case 'P': {
      const start = ALPHA_REGISTERS[address];
      return setAlphaBytes(
        draft,
        alphaBytes(draft).toSpliced(start, REGISTER_BYTES, ...toBytes(value)),
      );
    }
    case 'Q':
    case 'a':
      draft[address] = value;
      return;
    case 'd':
      return writeFlags(draft, bytesToFlags(toBytes(value)));
    default:
      fail('NONEXISTENT');
  }
}

/** Puts a value in X as RCL does. */
export function enter(draft: Draft, value: Value): void {
  const { stack } = draft;
  if (draft.lift) {
    stack.T = stack.Z;
    stack.Z = stack.Y;
    stack.Y = stack.X;
  }
  stack.X = value;
  draft.lift = true;
}

/** Replaces ALPHA, which also clears register P. */
export function setAlpha(draft: Draft, text: string): void {
  draft.alpha = withoutPadding(text.slice(-ALPHA_LENGTH));
  draft.beforeAlpha = 0;
}

/** When ALPHA is full, its oldest characters move on into P, and then drop off. */
export function appendAlpha(draft: Draft, text: string): void {
  const all = draft.alpha + text;
  for (let at = draft.alpha.length - ALPHA_LENGTH; at < all.length - ALPHA_LENGTH; at++) {
    draft.beforeAlpha = (draft.beforeAlpha << 8) | (at < 0 ? 0 : byteOf(all.charAt(at)));
  }
  draft.alpha = withoutPadding(all.slice(-ALPHA_LENGTH));
}

export function setSize(draft: Draft, size: number): void {
  draft.registers = Array.from({ length: size }, (_, index) => draft.registers[index] ?? 0);
}

/** Ends whatever was being typed or shown. */
export function endInput(draft: Draft): void {
  draft.shift = false;
  draft.message = null;
  draft.input = REST;
}

/** Ends an entry, a prompt, a mode or a run, and leaves ALPHA mode and PRGM mode. */
export function endEverything(draft: Draft): void {
  endInput(draft);
  draft.alphaMode = false;
  draft.programMode = false;
  draft.activity = 'stopped';
}

export function switchOff(draft: Draft): void {
  endEverything(draft);
  draft.on = false;
  draft.timer = withAlarmsRevived(draft.timer);
}

/** Flags 11 to 25 do not outlast a switching off. The sound comes back on, and so does printing. */
export function switchOn(draft: Draft): void {
  draft.on = true;
  draft.flags.fill(false, FLAGS.autoRun, FLAGS.audio);
  draft.flags[FLAGS.audio] = true;
  draft.flags[FLAGS.printing] = draft.printer !== null;
  draft.flags[FLAGS.stayOn] = false;
}

/** Shows and prints one of the calculator's own messages, such as an error or YES. */
export function announce(cpu: Cpu, text: string): void {
  cpu.message = text;
  echoMessage(cpu, text);
}

export function sound(cpu: Cpu, pitch: number): void {
  if (flag(cpu, FLAGS.audio)) cpu.facts.push({ kind: 'tone', pitch });
}

export const chime = (cpu: Cpu): void => CHIME.forEach((pitch) => sound(cpu, pitch));

/** Hands the keyboard and the display to a mode, or to the next state of the one that has them. */
export function openMode(cpu: Cpu, mode: Mode): Flow {
  const inProgram = cpu.input.kind === 'mode' ? cpu.input.inProgram : cpu.inProgram;
  cpu.input = { kind: 'mode', mode, inProgram };
  return 'wait';
}

/** Ends the function that opened the mode. A program goes on with its next line. */
export function closeMode(cpu: Cpu): void {
  if (cpu.input.kind === 'mode' && cpu.input.inProgram) cpu.pointer++;
  cpu.input = REST;
  cpu.shift = false;
}
