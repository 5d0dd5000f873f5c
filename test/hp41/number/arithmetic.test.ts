import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  divide,
  fractionalPart,
  integerPart,
  modulo,
  multiply,
  subtract,
} from '../../../src/hp41/number/arithmetic.ts';
import { digitsOf, LARGEST, roundToDigits, toValue } from '../../../src/hp41/number/value.ts';
import { between, fixed, ONE, pairOf } from './exact.ts';

/** An exact result, rounded by reading its digits as text. */
function nearest(exact) {
  const digits = String(exact).replace('-', '');
  const size = Number(`${(BigInt(digits.slice(0, 11)) + 5n) / 10n}e${digits.length - 260}`);
  if (size < 1e-99) return 0;
  return (exact < 0n ? -1 : 1) * (size > LARGEST ? Infinity : size);
}

const EXACT = [
  ['+', add, (y, x) => y + x],
  ['-', subtract, (y, x) => y - x],
  ['*', multiply, (y, x) => (y * x) / ONE],
  ['/', divide, (y, x) => (y * ONE) / x],
];

const mantissa = between(1e9, 1e10 - 1);
const sign = fc.constantFrom('', '-');
const valueOf = (digits, exponent) =>
  fc.tuple(sign, digits, exponent).map(([s, m, e]) => Number(`${s}${m}e${e - 9}`));
const nearEdge = fc.oneof(between(1e9, 1e9 + 20), between(1e10 - 20, 1e10 - 1));
const halving = fc.constantFrom(5e9, 2e9, 4e9, 8e9, 1.5e9, 2.5e9, 1.25e9);

const PAIRS = {
  'any size': pairOf(valueOf(mantissa, between(-99, 99))),
  'like sizes': pairOf(valueOf(mantissa, between(-2, 2))),
  'whole numbers': pairOf(fc.oneof(between(1, 999), between(-1e10, -1))),
  ties: fc.tuple(valueOf(mantissa, between(0, 1)), valueOf(halving, between(-10, 0))),
  'near a power of ten': pairOf(valueOf(nearEdge, between(-1, 1))),
  cancellation: fc
    .tuple(between(2e9, 8e9), fc.integer({ min: -1e8, max: 1e8 }), between(-108, 90), sign)
    .map(([m, gap, e, s]) => [Number(`${m}e${e}`), Number(`${s}${m + gap}e${e}`)]),
};

describe.each(EXACT)('%s agrees with exact arithmetic', (_, operation, exact) => {
  test.each(Object.entries(PAIRS))('%s', (_, pairs) => {
    const agrees = ([y, x]) => Object.is(operation(y, x), nearest(exact(fixed(y), fixed(x))));
    fc.assert(fc.property(pairs, agrees), { seed: 41, numRuns: 2000 });
  });
});

test.each([
  [divide, [1, 0], NaN],
  [multiply, [-1, 0], 0],
  [multiply, [-1e99, 10], -Infinity],
  [divide, [-1e-99, 10], 0],
  [add, [LARGEST, 5e89], Infinity],
  [modulo, [-7, 3], 2],
  [modulo, [7, -3], -2],
  [modulo, [7, 0], 7],
  [modulo, [-6, 3], 0],
  [modulo, [1e99, 7], 6],
  [modulo, [-1e-20, 6], 6],
  [integerPart, [-0.5], 0],
  [fractionalPart, [-123456.7891], -0.7891],
  [toValue, [0.1 + 0.2], 0.3],
  [toValue, [-1.0000000005], -1.000000001],
  [toValue, [-0], 0],
  [toValue, [1e-300], 0],
  [toValue, [9.9999999995e99], Infinity],
  [roundToDigits, [-2.675, 3], -2.68],
  [roundToDigits, [0.5, 0], 1],
  [roundToDigits, [-0.09, -1], 0],
  [digitsOf, [-9.999999999e-99], { mantissa: 9999999999, exponent: -99 }],
  [digitsOf, [1e23], { mantissa: 1e9, exponent: 23 }],
])('%o of %j is %o', (operation, operands, expected) => {
  expect(operation(...operands)).toEqual(expected);
});
