import { expect, test } from 'vitest';
import { modulo, toDegrees } from '../../../src/hp41/number/arithmetic.ts';
import { toHms } from '../../../src/hp41/number/hms.ts';
import { toValue } from '../../../src/hp41/number/value.ts';
import { readRows } from '../../fixtures/read.ts';
import { answer, NAMES } from './functions.ts';

/**
 * [function, operands, answer], recorded from the HP-41CX ROM. Beside random operands and errors,
 * there are results on the edge of a rounding tie, chosen so that moving a cut changes one of them.
 */
const ROWS = readRows('last-digits.jsonl');

test.each(NAMES)('%s gives every digit that the ROM gives', (name) => {
  const rows = ROWS.filter((row) => row[0] === name);
  expect(rows).not.toHaveLength(0);
  expect(rows.map(([, operands]) => [name, operands, answer(name, operands)])).toEqual(rows);
});

test('HMS gives every whole minute of the first hour without 60 seconds', () => {
  for (let minutes = 1; minutes < 60; minutes++) {
    expect(toHms(toValue(minutes / 60))).toBeCloseTo(minutes / 100, 8);
  }
});

// One wrong digit anywhere in the run would send the generator down another path.
test.each([
  [41, 1.5929272],
  [8, 1.4147431],
  [1, 0.7370993],
  [200, 0.343100012],
  [0.123456789, 0.3366438],
  [-2026, 5.8579935],
  [1e-50, 2.38815274],
])('R-D and MOD take seed %d where version 1.0 took it, after 30,000 dice', (seed, expected) => {
  for (let draw = 0; draw < 30_000; draw++) seed = modulo(toDegrees(seed), 6);
  expect(seed).toBe(expected);
});
