/** Exact decimals of any length, for the work between a function's operands and its result. */
import { compose, DIGITS, digitsOf } from './value.ts';

/** The number `units` × 10^`place`. */
export interface Decimal {
  readonly units: bigint;
  readonly place: number;
}

export const decimal = (units: bigint, place = 0): Decimal => ({ units, place });

export function exactly(value: number): Decimal {
  const { mantissa, exponent } = digitsOf(value);
  return decimal(BigInt(Math.sign(value) * mantissa), exponent - (DIGITS - 1));
}

const powers: bigint[] = [];

/** Moves a whole number's digits to the left, or to the right, where they are cut off. */
export function shift(units: bigint, places: number): bigint {
  const power = (powers[Math.abs(places)] ??= 10n ** BigInt(Math.abs(places)));
  return places < 0 ? units / power : units * power;
}

/** How many whole units of 10^`place` it holds. */
export const unitsAt = (a: Decimal, place: number): bigint => shift(a.units, a.place - place);

/** Times 10^`exponent`. */
export const scaled = (a: Decimal, exponent: number): Decimal =>
  decimal(a.units, a.place + exponent);

/** The power of ten of its first digit. */
const leadingPlace = ({ units, place }: Decimal): number =>
  place + String(units < 0n ? -units : units).length - 1;

export function exactSum(a: Decimal, b: Decimal): Decimal {
  const place = Math.min(a.place, b.place);
  return decimal(unitsAt(a, place) + unitsAt(b, place), place);
}

export const product = (a: Decimal, b: Decimal): Decimal =>
  decimal(a.units * b.units, a.place + b.place);

/** Cut after `count` digits. */
export function quotient(a: Decimal, b: Decimal, count: number): Decimal {
  const extra = count + 1 + leadingPlace(b) - b.place;
  return cut(decimal(shift(a.units, extra) / b.units, a.place - b.place - extra), count);
}

/** What is left of `a` without its whole multiples of `b`. It has the sign of `a`. */
export function remainder(a: Decimal, b: Decimal): Decimal {
  const place = Math.min(a.place, b.place);
  return decimal(unitsAt(a, place) % unitsAt(b, place), place);
}

/** Keeps the first `count` digits. */
export function cut(a: Decimal, count: number): Decimal {
  const place = leadingPlace(a) + 1 - count;
  return decimal(unitsAt(a, place), place);
}

/** The value that a register gets. A half goes away from zero. */
export function rounded(a: Decimal): number {
  const { units, place } = cut(a, DIGITS + 1);
  return compose(Number((units + (units < 0n ? -5n : 5n)) / 10n), place + 1);
}
