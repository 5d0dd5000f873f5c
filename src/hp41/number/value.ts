/**
 * A number in a register has ten decimal digits and an exponent of ±99. It is held as the double
 * nearest to those digits, and never as -0, so `===` and `<` compare two of them rightly.
 *
 * Every function of this folder takes such values and gives one back. It gives NaN for DATA ERROR,
 * ±Infinity for OUT OF RANGE, and 0 for a result too small to hold.
 */
export const DIGITS = 10;
export const MAX_EXPONENT = 99;
export const LARGEST = 9.999999999e99;
const SMALLEST = 1e-99;

/** Two results, named for the registers that they go to. */
export interface Pair {
  readonly x: number;
  readonly y: number;
}

/** No double holds a higher power of ten exactly. */
const EXACT_POWERS = 22;
const TABLE_REACH = 308;
const POWERS = Float64Array.from({ length: 2 * TABLE_REACH }, (_, index) =>
  Number(`1e${index - TABLE_REACH}`),
);

export const tenTo = (exponent: number): number => POWERS[exponent + TABLE_REACH] ?? NaN;

const DOUBLE_BYTES = new DataView(new ArrayBuffer(8));
const DECADES_IN_A_BIT = Math.log10(2);

/** The power of ten of a positive double's first digit. Its power of two is quicker than a logarithm. */
export function exponentOf(size: number): number {
  DOUBLE_BYTES.setFloat64(0, size);
  const powerOfTwo = (DOUBLE_BYTES.getUint16(0) >> 4) - 1023;
  const lowest = Math.floor(powerOfTwo * DECADES_IN_A_BIT);
  return size < tenTo(lowest + 1) ? lowest : lowest + 1;
}

/** The double nearest to `whole` × 10^`exponent`. */
export function nearestDouble(whole: number, exponent: number): number {
  if (Math.abs(exponent) > EXACT_POWERS) return Number(`${whole}e${exponent}`);
  return exponent < 0 ? whole / tenTo(-exponent) : whole * tenTo(exponent);
}

/** The value `whole` × 10^`exponent`, where `whole` has no more than ten significant digits. */
export function compose(whole: number, exponent: number): number {
  const value = nearestDouble(whole, exponent);
  if (Math.abs(value) > LARGEST) return value * Infinity;
  return Math.abs(value) < SMALLEST ? 0 : value;
}

/** The ten digits as a whole number, and the first one's power of ten. The sign is left out. */
export function digitsOf(value: number): { mantissa: number; exponent: number } {
  if (value === 0) return { mantissa: 0, exponent: 0 };
  const size = Math.abs(value);
  const exponent = exponentOf(size);
  return { mantissa: Math.round(size * tenTo(DIGITS - 1 - exponent)), exponent };
}

/** Rounds half up to `count` significant digits. At a count of 0, 0.5 becomes 1. Below 0, all is 0. */
export function roundToDigits(value: number, count: number): number {
  if (count >= DIGITS) return value;
  const { mantissa, exponent } = digitsOf(value);
  const kept = Math.round(mantissa / tenTo(DIGITS - count));
  return compose(Math.sign(value) * kept, exponent + 1 - count);
}

/** Rounds any double half up to a value, taking it for the shortest decimal that names it. */
export function toValue(double: number): number {
  if (!Number.isFinite(double)) return double;
  const quick = roundIfClear(double, Math.abs(double));
  if (!Number.isNaN(quick)) return quick;
  const [mantissa, exponent] = Math.abs(double).toExponential().split('e');
  const whole = Math.round(Number(`${mantissa}e${DIGITS - 1}`));
  return compose(Math.sign(double) * whole, Number(exponent) - (DIGITS - 1));
}

/** What flag 24 makes of an overflow. */
export const clamp = (result: number): number => Math.max(-LARGEST, Math.min(result, LARGEST));

/** Over ten times the relative error of one float operation on two values, scaling included. */
const FLOAT_DOUBT = 1e-14;

/**
 * The quick path. Rounds a float `estimate` whose error is in proportion to `size`, or gives NaN if
 * that error could change a digit: near a tie, or when a difference has cancelled.
 */
export function roundIfClear(estimate: number, size: number): number {
  if (estimate === 0) return 0;
  const lastPlace = exponentOf(Math.abs(estimate)) - (DIGITS - 1);
  const scale = tenTo(-lastPlace);
  const scaled = estimate * scale;
  const whole = Math.round(scaled);
  const isClear = Math.abs(scaled - whole) + size * scale * FLOAT_DOUBT < 0.5;
  return isClear ? compose(whole, lastPlace) : NaN;
}
