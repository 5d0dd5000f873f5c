/**
 * The calculator's state, and the types that describe work on it. A `Calculator` never changes. One
 * input copies it into a `Cpu`, which functions change in place, and which then becomes the next one.
 */
import type { CalculatorFact } from './facts.ts';
import type { ExtendedFile } from './fileState.ts';
import { FLAGS, flagsFrom } from './flags.ts';
import type { KeyName } from './keys.ts';
import { EMPTY_SLOTS, type Module, type ModuleFunction, type Slots } from './module.ts';
import type { PaperLine } from './paper.ts';
import type { Printer } from './printer.ts';
import { CLEARED_TIMER, type Timer } from './timerState.ts';
import type { Value } from './value.ts';

export const STACK_NAMES = ['X', 'Y', 'Z', 'T', 'L'] as const;
type StackName = (typeof STACK_NAMES)[number];
type Stack = Readonly<Record<StackName, Value>>;

/** The registers that have names, in the order of their bytes. Keys reach only the first five. */
export const REGISTER_NAMES = [
  ...(['T', 'Z', 'Y', 'X', 'L', 'M', 'N', 'O'] as const),
  ...(['P', 'Q', '⊢', 'a', 'b', 'c', 'd', 'e'] as const),
] as const;

/** A register, or else a flag, a count or a local label. Labels A to J are 102 to 111. */
export type Address = number | (typeof REGISTER_NAMES)[number];

export const MAX_SIZE = 319;
export const ALPHA_LENGTH = 24;
export const NAME_LENGTH = 7;
export const RETURN_LEVELS = 6;

export type Operand =
  | { readonly kind: 'none' }
  | { readonly kind: 'direct'; readonly address: Address }
  | { readonly kind: 'indirect'; readonly address: Address }
  | { readonly kind: 'name'; readonly name: string };

/** What the keyboard builds, to be carried out or kept as a line. See program/instruction.ts. */
export type Instruction =
  | { readonly kind: 'function'; readonly definition: Definition; readonly operand: Operand }
  /** A number line. Its `form` is the digit that running it leaves in register P. */
  | {
      readonly kind: 'number';
      readonly spelling: string;
      readonly value: number;
      readonly form: number;
    }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'end' }
  /** A function of a module that may or may not be plugged in. Only its number is kept. */
  | { readonly kind: 'xrom'; readonly code: number };

/**
 * What follows a function. `no` and `skip` both pass over a line, but only a test's answer shows in
 * the display. After `jump` the pointer is already in place; after `wait` a mode has taken over.
 */
export type Flow = 'next' | 'yes' | 'no' | 'skip' | 'stop' | 'jump' | 'wait';

/** What a function's prompt accepts. */
export interface PromptRules {
  readonly digits: number;
  readonly indirect?: true;
  readonly stack?: true;
  readonly names?: true;
}

/** A row of the function table. */
export interface Definition {
  readonly name: string;
  /** Its byte, or an XROM's two. Null for a function that cannot be a program line. */
  readonly code: number | null;
  readonly prompt: PromptRules | null;
  readonly lift: 'enable' | 'disable' | 'keep';
  readonly run: (cpu: Cpu, operand: Operand) => Flow;
  /** Only a module's functions have these. */
  readonly kind?: ModuleFunction['kind'];
  readonly label?: ModuleFunction['label'];
}

export interface Line {
  readonly instruction: Instruction;
  /** The unused bytes before it, which editing leaves and packing removes. */
  readonly nulls: number;
  /** On an END: its program needs no packing, although it may have nulls. See editing.ts. */
  readonly isPacked?: true;
  /** It belongs to a module's program that runs, but is not shown, listed or copied. */
  readonly isPrivate?: true;
}

/** What a driver should wait for before it calls `advance`. */
export type Wait =
  /** A program has lines to run. */
  | { readonly kind: 'lines' }
  /**
   * PSE, a catalog's entry, GETKEY's time limit, or the tick of a clock, which never ends by
   * itself.
   */
  | { readonly kind: 'pause' | 'entry' | 'key' | 'tick'; readonly ms: number };

/**
 * Something that takes over the keyboard and the display, such as a catalog, GETKEY or the clock.
 * It never changes: it moves on by putting another mode in its place. It is not stored.
 */
export interface Mode {
  /** Set only for the modes that alarms or the help line must recognise. */
  readonly name?: 'clock' | 'stopwatch' | 'alarm' | 'editor' | 'getKey';
  readonly wait: Wait | null;
  readonly text: (calc: Calculator) => string;
  /** The text to read aloud, if the one shown blinks. */
  readonly steadyText?: string;
  /** Annunciators of its own, in the place of all but SHIFT. */
  readonly lamps?: readonly string[];
  /** Its keys type their blue characters. */
  readonly isTyping?: boolean;
  /** Gives false for a key that should act as usual, once the mode has closed. */
  readonly press: (cpu: Cpu, key: KeyName) => boolean;
  /** The wait has run out. */
  readonly elapse: (cpu: Cpu) => void;
}

/** A number being typed. Both parts carry their minus sign; there is no exponent before EEX. */
export interface NumberEntry {
  readonly kind: 'number';
  readonly mantissa: string;
  readonly exponent: string | null;
}

/** A function waiting for its operand, as in `STO IND 0_`. */
export interface Prompt {
  readonly kind: 'prompt';
  readonly definition: Definition;
  readonly indirect: boolean;
  /** The point key was pressed, so a stack register follows. */
  readonly stack: boolean;
  /** EEX was pressed, which puts a 1 before three digits. */
  readonly thousand: boolean;
  readonly digits: string;
}

/** A function waiting for a name, as in `XEQ YAM_`. */
export interface NamePrompt {
  readonly kind: 'name';
  readonly definition: Definition;
  readonly text: string;
  /** The most characters that it has had. The display moves left for them, and never back. */
  readonly longest: number;
}

/** ASN has its name, and waits for the key. */
export interface KeyPrompt {
  readonly kind: 'key';
  readonly text: string;
}

/** What the keyboard is in the middle of. In `text`, characters are added to ALPHA or to a line. */
export type KeyboardState =
  | { readonly kind: 'rest' }
  /** APPEND brings the cursor back even to a line that is full. */
  | { readonly kind: 'text'; readonly isAfterAppend?: boolean }
  | NumberEntry
  | Prompt
  | NamePrompt
  | KeyPrompt
  /** If a program line opened the mode, the pointer stays on that line until it closes. */
  | { readonly kind: 'mode'; readonly mode: Mode; readonly inProgram: boolean };

/** Key codes, and the name that each runs in USER mode. */
export type Assignments = Readonly<Record<string, string>>;

export interface Calculator {
  readonly on: boolean;
  readonly stack: Stack;
  /** Whether the next number pushes the stack up. It does not after ENTER↑, CLX, Σ+ and Σ-. */
  readonly lift: boolean;
  /** As many as SIZE says. */
  readonly registers: readonly Value[];
  /** The first of the six statistics registers. */
  readonly sigma: number;
  readonly flags: readonly boolean[];
  readonly alpha: string;
  /** The four bytes of P that come before ALPHA's 24, as a 32-bit integer. */
  readonly beforeAlpha: number;
  /** Two more registers that only synthetic lines reach. See scratchRegisters.ts. */
  readonly Q: Value;
  readonly a: Value;

  readonly alphaMode: boolean;
  readonly programMode: boolean;
  readonly shift: boolean;
  readonly input: KeyboardState;
  /** In PRGM mode, the key before this one if it was SHIFT, USER or ALPHA. It is not stored. */
  readonly lastModeKey: KeyName | null;
  /** Text that covers the display until the next key. */
  readonly message: string | null;

  /** Functions on keys. */
  readonly assignments: Assignments;
  /**
   * The key code in each half of the registers that they take, or 0 where it is free. The newest
   * register comes first. Packing gives back only those with both halves free.
   */
  readonly assignmentHalves: readonly number[];
  /** Global labels on keys. They take no room, and go when the label goes. */
  readonly labelKeys: Assignments;

  /** All programs, one after another. The last line is the permanent `.END.`. */
  readonly lines: readonly Line[];
  /** The address of the present line, which is the next to run. See module.ts. */
  readonly pointer: number;
  /** The pointer is on a program's first line, but stands before it, at line 00. */
  readonly atTop: boolean;
  /**
   * How many of the nulls before the present line the pointer has passed. At line 00, a new line
   * goes in after these.
   */
  readonly nullsPassed: number;
  /**
   * Set while the pointer is in the host's module (the built-in game): at a label, or else inside
   * it.
   */
  readonly inModule: { readonly label: string | null } | null;
  /** Where each pending RTN leads, the latest last. */
  readonly returns: readonly number[];
  readonly activity: 'stopped' | 'running' | 'pausing';
  /** The display cell of the "goose", the sign that moves along while a program runs. */
  readonly goose: number;

  readonly slots: Slots;
  readonly printer: Printer | null;
  /** How many extended memory modules are plugged in. */
  readonly memoryModules: number;

  /** Extended memory, and the name of the file that its functions work on. */
  readonly files: readonly ExtendedFile[];
  readonly workingFile: string | null;

  readonly clock: { readonly hours24: boolean; readonly withDate: boolean };
  readonly timer: Timer;
}

/** What the calculator learns from outside with each input. */
export interface Host {
  /** Local wall-clock time in milliseconds, to be read with the UTC getters. */
  readonly now: number;
  /** How far that is ahead of universal time, if at all. */
  readonly zone?: number;
  /**
   * A module whose programs the host, the code round the calculator, runs itself: the built-in
   * game.
   */
  readonly module?: Module;
}

/** A private copy of a calculator, which may be changed in place. */
export type Draft = { -readonly [K in keyof Calculator]: Calculator[K] } & {
  stack: Record<StackName, Value>;
  registers: Value[];
  flags: boolean[];
};

/** A draft at work on one input. */
export type Cpu = Draft & {
  readonly host: Host;
  /** The function for each name. XEQ and ASN are rows of that table, and so cannot import it. */
  readonly functions: ReadonlyMap<string, Definition>;
  readonly facts: CalculatorFact[];
  /** The lines that have been printed, and are not among the facts yet. */
  readonly printed: PaperLine[];
  /** The function at work is a program's line, and not a key. */
  inProgram: boolean;
};

export const REST: KeyboardState = { kind: 'rest' };

export const CLEARED: Calculator = {
  on: true,
  stack: { X: 0, Y: 0, Z: 0, T: 0, L: 0 },
  lift: true,
  registers: Array<Value>(100).fill(0),
  sigma: 11,
  // 37 is the 4 of FIX 4.
  flags: flagsFrom([FLAGS.audio, FLAGS.decimalPoint, FLAGS.grouping, 37, FLAGS.fix]),
  alpha: '',
  beforeAlpha: 0,
  Q: 0,
  a: 0,
  alphaMode: false,
  programMode: false,
  shift: false,
  input: REST,
  lastModeKey: null,
  message: null,
  assignments: {},
  assignmentHalves: [],
  labelKeys: {},
  lines: [{ instruction: { kind: 'end' }, nulls: 4, isPacked: true }],
  pointer: 0,
  atTop: true,
  nullsPassed: 0,
  inModule: null,
  returns: [],
  activity: 'stopped',
  goose: 0,
  slots: EMPTY_SLOTS,
  printer: null,
  memoryModules: 0,
  files: [],
  workingFile: null,
  clock: { hours24: false, withDate: false },
  timer: CLEARED_TIMER,
};
