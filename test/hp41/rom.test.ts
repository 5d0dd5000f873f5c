import { describe, expect, test } from 'vitest';
import { modulo, radiansToDegrees } from '../../src/hp41/arithmetic.ts';
import { annunciators, displayText } from '../../src/hp41/display.ts';
import { parseNumber } from '../../src/formats/number.ts';
import { press } from '../../src/hp41/press.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { fromNumber } from '../../src/hp41/value.ts';
import { readRows } from '../fixtures/read.ts';

describe('key sequences recorded from the ROM', () => {
  test.each(readRows('calculator.jsonl'))('$family: $name', (row) => {
    let calc = CLEARED;
    const displayAfterEachKey = row.keys
      .split(' ')
      .filter(Boolean)
      .map((key) => {
        calc = press(calc, key, { labels: [], now: 0 }).calculator;
        return displayText(calc);
      });
    expect(row).toMatchObject({
      displayAfterEachKey,
      display: displayText(calc),
      annunciators: annunciators(calc),
      stack: calc.stack,
    });
  });
});

describe('R-D 6 MOD, repeated on the ROM', () => {
  const rows = readRows('generator.jsonl');
  const step = (value) => modulo(radiansToDegrees(value), fromNumber(6));

  test.each(rows.filter((row) => row.r00))('from $seed', ({ seed, r00 }) => {
    let value = parseNumber(seed);
    expect(r00.map(() => (value = step(value)))).toEqual(r00);
  });

  test.each(rows.filter((row) => row.error))('$seed gives $error', ({ seed, error }) => {
    expect(() => step(parseNumber(seed))).toThrow(error);
  });
});
