/** Answers recorded from the ROM. */
import { describe, expect, test } from 'vitest';
import { bytesToHex, hexToBytes } from '../../src/hp41/characters.ts';
import { annunciators, displayText } from '../../src/hp41/display/display.ts';
import { decode } from '../../src/hp41/functions/decode.ts';
import { modulo, toDegrees } from '../../src/hp41/number/arithmetic.ts';
import { instructionsOf } from '../../src/hp41/program/editing.ts';
import { encode } from '../../src/hp41/program/encode.ts';
import { instructionText } from '../../src/hp41/program/instruction.ts';
import { fromNumber, spellValue } from '../../src/hp41/value.ts';
import { readRows } from '../fixtures/read.ts';
import { drive } from './drive.ts';
import { toInstruction, withListing } from './recordedLines.ts';
import { compared, spelled } from './rows.ts';
import { clockwork } from './time/clockwork.ts';

describe.each([
  'calculator',
  'calculator-differences',
  'program-editing',
  'program-running',
  'more-keys',
  'synthetic',
  'synthetic-more',
])('%s', (file) => {
  const rows = readRows(`${file}.jsonl`);

  test.each(rows)('$family: $name', (row) => {
    const [answer, recorded] = compared(row);
    expect(answer).toEqual(recorded);
  });
});

describe('calculator-corners', () => {
  const ALARM_WAIT = 'WAIT:200';

  test.each(readRows('calculator-corners.jsonl'))('$family: $name', (row) => {
    const { calculator } = clockwork(row.listing && withListing(row.listing)).play(
      row.keys.replace('WAIT', ALARM_WAIT),
    );
    expect(annunciators(calculator)).toEqual(row.annunciators);
    expect(spelled(Object.entries(calculator.stack))).toEqual(row.stack);
    expect(displayText(calculator)).toBe(row.display);
  });
});

test.each(readRows('program-bytes.jsonl'))('$lines are $bytes', ({ lines, bytes, displays }) => {
  expect(bytesToHex(encode(lines.map(toInstruction)))).toBe(bytes);
  const decoded = instructionsOf(decode(hexToBytes(bytes)).lines);
  expect(decoded.map((instruction) => instructionText(instruction))).toEqual(lines);
  const { states } = drive(withListing(lines), ['PRGM', ...lines.map(() => 'SST')]);
  expect(states.slice(1).map(displayText)).toEqual(displays);
});

describe('R-D 6 MOD, repeated', () => {
  const rows = readRows('generator.jsonl');

  test.each(rows.filter((row) => row.r00))('from $seed', ({ seed, r00 }) => {
    let value = fromNumber(Number(seed));
    expect(r00.map(() => spellValue((value = modulo(toDegrees(value), 6))))).toEqual(r00);
  });

  test.each(rows.filter((row) => row.error))('$seed gives $error', ({ seed, error }) => {
    expect(drive(withListing(`${seed}|R-D|6|MOD`), ['R/S']).calculator.message).toBe(error);
  });
});
