import fc from 'fast-check';
import { describe, test } from 'vitest';
import { leftOver, over, plus, times } from '../../../src/hp41/number/working.ts';
import { between, fixed, ONE, pairOf } from './exact.ts';

/** An exact result, cut by reading its digits as text. */
function cut(exact) {
  const digits = String(exact).replace('-', '');
  const size = Number(`${digits.slice(0, 13).padEnd(13, '0')}e${digits.length - 263}`);
  return exact < 0n ? -size : size;
}

const numberOf = (digits, exponent) =>
  fc
    .tuple(fc.constantFrom('', '-'), digits, exponent)
    .map(([sign, m, e]) => Number(`${sign}${m}e${e - 12}`));
const anyDigits = between(1e12, 1e13 - 1);
const fewDigits = between(100, 999).map((digits) => digits * 1e10);
const nearEdge = fc.oneof(between(1e12, 1e12 + 20), between(1e13 - 20, 1e13 - 1));

const PAIRS = {
  'any digits': pairOf(numberOf(anyDigits, between(-6, 7))),
  'results that end early': pairOf(numberOf(fewDigits, between(-6, 7))),
  'near a power of ten': pairOf(numberOf(nearEdge, between(-6, 7))),
  'very small': pairOf(numberOf(anyDigits, between(-99, -90))),
  'very large': pairOf(numberOf(anyDigits, between(90, 99))),
};

describe.each([
  ['plus', plus, (a, b) => a + b],
  ['times', times, (a, b) => (a * b) / ONE],
  ['over', over, (a, b) => (a * ONE) / b],
])('%s is exact arithmetic, cut to 13 digits', (_, operation, exact) => {
  test.each(Object.entries(PAIRS))('%s', (_, pairs) => {
    const agrees = ([a, b]) => operation(a, b) === cut(exact(fixed(a), fixed(b)));
    fc.assert(fc.property(pairs, agrees), { seed: 41, numRuns: 1000 });
  });
});

test('leftOver is exact, however large the angle', () => {
  const angle = numberOf(anyDigits, between(0, 99)).map(Math.abs);
  const turn = fc.constantFrom(360, 400, 6.28318530718, 2.302585092994);
  const agrees = (a, b) => leftOver(a, b) === cut(fixed(a) % fixed(b));
  fc.assert(fc.property(angle, turn, agrees), { seed: 41, numRuns: 2000 });
});
