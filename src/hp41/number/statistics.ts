/**
 * Σ+, MEAN and SDEV. Each product is cut to 13 digits as in the ROM, which shows when two nearly
 * cancel.
 */
import { divide } from './arithmetic.ts';
import { clamp, toValue, type Pair } from './value.ts';
import { minus, over, plus, root, times } from './working.ts';

/** The six registers from ΣREG on: Σx, Σx², Σy, Σy², Σxy and n. */
export type Sums = readonly number[];

/** Adds a point, or takes it out. A sum that overflows stops at the largest number, with no error. */
export function accumulate(sums: Sums, y: number, x: number, sign: 1 | -1): Sums {
  const terms = [x, times(x, x), y, times(y, y), times(x, y), 1];
  return terms.map((term, index) => clamp(toValue(plus(sums[index] ?? 0, sign * term))));
}

export const mean = ([x = 0, , y = 0, , , n = 0]: Sums): Pair => ({
  x: divide(x, n),
  y: divide(y, n),
});

/** Null if the variance is negative, however slightly. */
function deviationOf(total: number, squares: number, n: number): number | null {
  const spread = minus(times(n, squares), times(total, total));
  if (spread * Math.sign(n * (n - 1)) < 0) return null;
  return toValue(root(over(over(spread, n), minus(n, 1))));
}

/** Null if a variance is negative. That is OUT OF RANGE even when flag 24 is set. */
export function deviation([x = 0, xx = 0, y = 0, yy = 0, , n = 0]: Sums): Pair | null {
  if (n === 0 || n === 1) return { x: NaN, y: NaN };
  const [ofX, ofY] = [deviationOf(x, xx, n), deviationOf(y, yy, n)];
  return ofX === null || ofY === null ? null : { x: ofX, y: ofY };
}
