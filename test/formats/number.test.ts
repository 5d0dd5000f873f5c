import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysForNumber, plainNumber } from '../../src/hp41/numberText.ts';
import { parseNumber } from '../../src/formats/number.ts';
import { numberValues } from '../hp41/arbitraries.ts';
import { after, shown } from '../hp41/run.ts';

test.each([
  ['41', '41'],
  [' +.5\n', '0.5'],
  ['-0', '0'],
  ['1,234.5', '1234.5'],
  ['1234,5', '1234.5'],
  ['1.234,5', '1234.5'],
  ['1 234,5', '1234.5'],
  ['1\u202F234,5', '1234.5'],
  ['1’234.5', '1234.5'],
  ['1.234.567', '1234567'],
  ['1,234', '1234'],
  ['0,123', '0.123'],
  ['-1.2e-3', '-0.0012'],
  ['−7', '-7'],
  ['1e20', '1E20'],
  [' 1.2346    03', '1234.6'],
  ['-4.1000   -10', '-4.1E-10'],
  [' 1.2345678-05', '0.000012345678'],
  [' 1,235.', '1235'],
  [' 1,234.5_', '1234.5'],
  ['1.2345678905', '1.234567891'],
  ['0e999999999999999999999', '0'],
])('%j is %s', (text, plain) => {
  expect(plainNumber(parseNumber(text))).toBe(plain);
});

test('the radix mark decides only what is ambiguous', () => {
  const read = (text: string) => plainNumber(parseNumber(text, ','));
  expect(['1,234', '1.234', '1.5', '1,234.5'].map(read)).toEqual([
    '1.234',
    '1234',
    '1.5',
    '1234.5',
  ]);
});

test.each([
  ['  ', 'There is no number'],
  ['five', '“five” is not a number.'],
  ['.', 'is not a number'],
  ['12 34', 'is not a number'],
  ['2026-12', 'is not a number'],
  ['1\n234', 'is not a number'],
  ['0x10', 'is not a number'],
  ['1,23,4', 'groups of three'],
  ['1e100', 'too large'],
  ['9.9999999995e99', 'too large'],
  ['1e-100', 'too small'],
  ['1'.repeat(201), 'too long'],
])('%j is refused', (text, why) => {
  expect(() => parseNumber(text)).toThrow(SyntaxError);
  expect(() => parseNumber(text)).toThrow(why);
});

test('any number comes back from its spelling, its keys and its display', () => {
  const roundTrip = (value: string) => {
    const keys = keysForNumber(value).join(' ');
    expect(parseNumber(plainNumber(value))).toBe(value);
    expect(after(keys).stack.X).toBe(value);
    for (const mode of ['SCI 7', 'ENG 0', 'CF 28 ENG 3']) {
      const radix = mode.startsWith('CF') ? ',' : '.';
      expect(parseNumber(shown(`${keys} ${mode}`), radix)).toBe(
        after(`${keys} ${mode} RND`).stack.X,
      );
    }
  };
  fc.assert(fc.property(numberValues, roundTrip), { seed: 41, numRuns: 300 });
});
