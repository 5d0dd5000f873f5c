/** Everything the calculator remembers, as plain JSON that is never changed in place. */
import { fail } from './errors.ts';
import { ZERO, type Value } from './value.ts';

export const STACK_NAMES = ['X', 'Y', 'Z', 'T', 'L'] as const;
type StackName = (typeof STACK_NAMES)[number];
export type Stack = Readonly<Record<StackName, Value>>;

/** A numbered register, or one of the stack. */
export type Address = number | StackName;

export const MAX_SIZE = 319;
export const ALPHA_LENGTH = 24;
export const NAME_LENGTH = 7;
export const FLAG_COUNT = 56;

/** The flags that mean something to the calculator itself. */
export const FLAGS = {
  numberTyped: 22,
  textTyped: 23,
  ignoreRange: 24,
  ignoreError: 25,
  audio: 26,
  user: 27,
  decimalPoint: 28,
  grouping: 29,
  dayFirst: 31,
  fix: 40,
  eng: 41,
  grad: 42,
  rad: 43,
  stayOn: 44,
} as const;

/** A number being typed. Both parts carry their minus sign; there is no exponent before EEX. */
export interface NumberEntry {
  readonly kind: 'number';
  readonly mantissa: string;
  readonly exponent: string | null;
}

/** A function waiting for its operand, as in `STO IND 0_`. */
export interface Prompt {
  readonly kind: 'prompt';
  readonly command: string;
  readonly indirect: boolean;
  /** The point key was pressed: a stack register follows, or for GTO a line number. */
  readonly point: boolean;
  readonly digits: string;
}

/** A function waiting for a name, as in `XEQ YAM_`. */
export interface NamePrompt {
  readonly kind: 'name';
  readonly command: string;
  readonly text: string;
}

/** ASN has its name, and waits for the key. */
export interface KeyPrompt {
  readonly kind: 'key';
  readonly text: string;
}

export interface Listing {
  readonly kind: 'catalog';
  readonly catalog: number;
  readonly index: number;
  readonly paused: boolean;
}

/** What the keyboard is in the middle of. In `text`, characters are added to ALPHA. */
export type Input =
  | { readonly kind: 'rest' }
  | { readonly kind: 'text' }
  | { readonly kind: 'clock' }
  | NumberEntry
  | Prompt
  | NamePrompt
  | KeyPrompt
  | Listing;

export interface Calculator {
  readonly on: boolean;
  /** A program runs, which lights PRGM. */
  readonly running: boolean;
  readonly stack: Stack;
  /** Whether the next number pushes the stack up. It does not after ENTER↑, CLX, Σ+ and Σ-. */
  readonly lift: boolean;
  /** As many as SIZE says. */
  readonly registers: readonly Value[];
  /** The first of the six statistics registers. */
  readonly sigma: number;
  /** The flags that are set, in rising order. They include the display and angle modes. */
  readonly flags: readonly number[];
  readonly alpha: string;
  readonly alphaMode: boolean;
  readonly shift: boolean;
  /** Text that covers the display until the next key. */
  readonly message: string | null;
  readonly input: Input;
  /** Key codes, and the function or program that each runs in USER mode. */
  readonly assignments: Readonly<Record<string, string>>;
  /** The program that GTO went to, which R/S will start. */
  readonly label: string | null;
  readonly clock: { readonly hours24: boolean; readonly withDate: boolean };
}

export const REST: Input = { kind: 'rest' };

export const CLEARED: Calculator = {
  on: true,
  running: false,
  stack: { X: ZERO, Y: ZERO, Z: ZERO, T: ZERO, L: ZERO },
  lift: true,
  registers: Array<Value>(100).fill(ZERO),
  sigma: 11,
  // 37 is the 4 of FIX 4.
  flags: [FLAGS.audio, FLAGS.decimalPoint, FLAGS.grouping, 37, FLAGS.fix],
  alpha: '',
  alphaMode: false,
  shift: false,
  message: null,
  input: REST,
  assignments: {},
  label: null,
  clock: { hours24: false, withDate: false },
};

export const isAtRest = ({ on, shift, alphaMode, input }: Calculator): boolean =>
  on && !shift && !alphaMode && input.kind === 'rest';

/** Whether a key now types its blue character. ASTO and ARCL take digits even in ALPHA mode. */
export const isTyping = ({ alphaMode, input }: Calculator): boolean =>
  alphaMode && input.kind !== 'prompt';

/** Ends whatever was being typed or shown. */
export const settle = (calc: Calculator): Calculator => ({
  ...calc,
  shift: false,
  message: null,
  input: REST,
});

export const flag = (calc: Calculator, number: number): boolean => calc.flags.includes(number);

export const setFlags = (calc: Calculator): number[] => [...calc.flags];

export function withFlag(calc: Calculator, number: number, set: boolean): Calculator {
  if (flag(calc, number) === set) return calc;
  const others = calc.flags.filter((other) => other !== number);
  return { ...calc, flags: set ? [...others, number].sort((a, b) => a - b) : others };
}

/** Reads flags as a binary number. The first of them is its lowest bit. */
export const readBits = (calc: Calculator, flags: readonly number[]): number =>
  flags.reduce((sum, number, bit) => sum + (flag(calc, number) ? 2 ** bit : 0), 0);

export const withBits = (calc: Calculator, flags: readonly number[], bits: number): Calculator =>
  flags.reduce((next, number, bit) => withFlag(next, number, ((bits >> bit) & 1) === 1), calc);

/** Flags 11 to 25 do not outlast a switching off, and the sound comes back on. */
export function switchOff(calc: Calculator): Calculator {
  const flags = calc.flags.filter((n) => (n < 11 || n > 25) && n !== FLAGS.stayOn);
  const off = { ...settle(calc), flags, on: false, running: false, alphaMode: false };
  return withFlag(off, FLAGS.audio, true);
}

export const isStackName = (name: unknown): name is StackName =>
  STACK_NAMES.includes(name as StackName);

export const withStack = (calc: Calculator, change: Partial<Stack>): Calculator => ({
  ...calc,
  stack: { ...calc.stack, ...change },
});

export const recall = (calc: Calculator, address: Address): Value =>
  isStackName(address) ? calc.stack[address] : (calc.registers[address] ?? fail('NONEXISTENT'));

export function store(calc: Calculator, address: Address, value: Value): Calculator {
  if (isStackName(address)) return withStack(calc, { [address]: value });
  if (!(address in calc.registers)) fail('NONEXISTENT');
  return { ...calc, registers: calc.registers.with(address, value) };
}

/** Puts a value in X as RCL does, ending any number that was being typed. */
export function push(calc: Calculator, value: Value): Calculator {
  const { X, Y, Z } = calc.stack;
  const pushed = withStack(calc, calc.lift ? { X: value, Y: X, Z: Y, T: Z } : { X: value });
  return { ...pushed, lift: true, input: calc.input.kind === 'number' ? REST : calc.input };
}

/** When ALPHA is full, its oldest characters drop off. It cannot begin with a null. */
export const appendAlpha = (calc: Calculator, text: string): Calculator => ({
  ...calc,
  alpha: (calc.alpha + text).slice(-ALPHA_LENGTH).replace(/^\0+/, ''),
});

export const rest = (calc: Calculator): Calculator => ({
  ...settle(calc),
  on: true,
  alphaMode: false,
});
