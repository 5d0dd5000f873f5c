/** Powers and roots that need no logarithm, percentages, and octal. */
import { divide, multiply } from './arithmetic.ts';
import { decimal, exactly, product, rounded, scaled } from './decimal.ts';
import { toValue } from './value.ts';
import { minus, over, root, timesTenTo } from './working.ts';

const LARGEST_FACTORIAL = 69;
const LARGEST_OCTAL = 0o7777777777;

export const reciprocal = (x: number): number => divide(1, x);

export const square = (x: number): number => multiply(x, x);

export const squareRoot = (x: number): number => (x < 0 ? NaN : toValue(root(x)));

export const percent = (y: number, x: number): number =>
  rounded(scaled(product(exactly(y), exactly(x)), -2));

export const percentChange = (y: number, x: number): number =>
  y === 0 ? NaN : toValue(timesTenTo(over(minus(x, y), y), 2));

export function factorial(x: number): number {
  if (x < 0 || !Number.isInteger(x)) return NaN;
  if (x > LARGEST_FACTORIAL) return Infinity;
  let total = 1n;
  for (let factor = BigInt(x); factor > 1n; factor--) total *= factor;
  return rounded(decimal(total));
}

export const toOctal = (x: number): number =>
  Number.isInteger(x) && Math.abs(x) <= LARGEST_OCTAL ? Number(x.toString(8)) : NaN;

export const fromOctal = (x: number): number =>
  /^-?[0-7]{1,10}$/.test(String(x)) ? parseInt(String(x), 8) : NaN;
