/** The sums of Σ+, and what is made of them. The cut of each product shows when two nearly cancel. */
import { divide } from './arithmetic.ts';
import { exactly, rounded, type Decimal } from './decimal.ts';
import { clamp, type Pair } from './value.ts';
import { minus, ONE, over, plus, root, times } from './working.ts';

/** The six registers from ΣREG on: Σx, Σx², Σy, Σy², Σxy and n. */
export type Sums = readonly number[];

/** Adds a point, or takes it out. A sum that overflows stops at the largest number, with no error. */
export function accumulate(sums: Sums, y: number, x: number, sign: 1 | -1): Sums {
  const [ofX, ofY] = [exactly(x), exactly(y)];
  const terms = [ofX, times(ofX, ofX), ofY, times(ofY, ofY), times(ofX, ofY), ONE];
  const combine = sign > 0 ? plus : minus;
  return terms.map((term, index) => clamp(rounded(combine(exactly(sums[index] ?? 0), term))));
}

export const mean = ([x = 0, , y = 0, , , n = 0]: Sums): Pair => ({
  x: divide(x, n),
  y: divide(y, n),
});

function variance(total: Decimal, squares: Decimal, n: Decimal): Decimal {
  const spread = minus(times(n, squares), times(total, total));
  return over(over(spread, n), minus(n, ONE));
}

/** Null if a variance is negative. That is OUT OF RANGE even when flag 24 is set. */
export function deviation([x = 0, xx = 0, y = 0, yy = 0, , n = 0]: Sums): Pair | null {
  if (n === 0 || n === 1) return { x: NaN, y: NaN };
  const ofX = variance(exactly(x), exactly(xx), exactly(n));
  const ofY = variance(exactly(y), exactly(yy), exactly(n));
  if (ofX.units < 0n || ofY.units < 0n) return null;
  return { x: rounded(root(ofX)), y: rounded(root(ofY)) };
}
