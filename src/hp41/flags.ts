/** The 56 flags. They include the display and angle modes. */
export const FLAG_COUNT = 56;

/** The flags that mean something to the calculator itself. */
export const FLAGS = {
  autoRun: 11,
  doubleWide: 12,
  lowerCase: 13,
  recordUnfinished: 17,
  printing: 21,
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
  alphaMode: 48,
  message: 50,
  singleStep: 51,
  printer: 55,
} as const;

/** The digits of FIX, SCI and ENG, lowest bit first. */
export const DIGIT_FLAGS = [39, 38, 37, 36];

interface HasFlags {
  readonly flags: readonly boolean[];
}

export const flag = ({ flags }: HasFlags, number: number): boolean => flags[number] === true;

export const withFlag = <T extends HasFlags>(calc: T, number: number, set: boolean): T =>
  flag(calc, number) === set ? calc : { ...calc, flags: calc.flags.with(number, set) };

/** The numbers of the flags that are set, in rising order. */
export const raisedFlags = ({ flags }: HasFlags): number[] =>
  flags.flatMap((set, number) => (set ? [number] : []));

export const flagsFrom = (raised: readonly number[]): boolean[] =>
  Array.from({ length: FLAG_COUNT }, (_, number) => raised.includes(number));

/** Reads flags as a binary number. The first of them is its lowest bit. */
export const readBits = (calc: HasFlags, numbers: readonly number[]): number =>
  numbers.reduce((sum, number, bit) => sum + (flag(calc, number) ? 2 ** bit : 0), 0);

export function writeBits(flags: boolean[], numbers: readonly number[], bits: number): void {
  numbers.forEach((number, bit) => (flags[number] = ((bits >> bit) & 1) === 1));
}
