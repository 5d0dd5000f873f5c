import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CalculatorSchema, storeCalculator } from '../../../src/formats/stored/calculatorSchema.ts';
import { CLEARED } from '../../../src/hp41/state.ts';
import { withListing } from '../recordedLines.ts';
import { after, shown } from '../run.ts';

const reread = (calc) =>
  v.parse(CalculatorSchema, JSON.parse(JSON.stringify(storeCalculator(calc))));

test('files of every kind come back, with their pointers and the working file', () => {
  const calc = after(
    `"U" 15 XEQ "PASN" XEQ "SAVEP" "D" 3 XEQ "CRFLD" XEQ "RCLFLAG" XEQ "SAVEX"
    "A" 2 XEQ "CRFLAS" 255 XEQ "XTOA" XEQ "APPREC"`,
    withListing('LBL "U"|2|3|*'),
  );
  expect(calc.files.map(({ kind }) => kind)).toEqual(['program', 'data', 'text']);
  expect(reread(calc)).toEqual(calc);
});

test('an open editor comes back closed, with all that was typed', () => {
  const calc = reread(after('"A" 2 XEQ "CRFLAS" XEQ "ED" SIN COS'));
  expect(shown('0 XEQ "SEEKPT" XEQ "GETREC" ALPHA', calc)).toBe('HI');
});

const data = { kind: 'data', name: 'D      ', values: ['0'], pointer: 1 };
const text = { kind: 'text', name: 'A      ', size: 1, records: ['AB'], record: 0, character: 2 };
const program = { kind: 'program', name: 'P      ', lines: '40C0000D', labelKeys: {} };

const isRead = (files) => v.is(CalculatorSchema, { ...storeCalculator(CLEARED), files });

test('files that fill extended memory are read', () => {
  expect(isRead([data, program, { ...text, size: 118 }])).toBe(true);
});

test.each([
  ['too large together', [data, program, { ...text, size: 119 }]],
  ['one name twice', [data, { ...text, name: data.name }]],
  ['a short name', [{ ...data, name: 'D' }]],
  ['no values', [{ ...data, values: [], pointer: 0 }]],
  ['a pointer past the values', [{ ...data, pointer: 2 }]],
  ['too much text', [{ ...text, records: ['ABCDEF'] }]],
  ['an empty record', [{ ...text, records: ['AB', ''] }]],
  ['a character that is no byte', [{ ...text, records: ['A€'] }]],
  ['a pointer past the records', [{ ...text, record: 2, character: 0 }]],
  ['a pointer past its record', [{ ...text, character: 3 }]],
  ['a program with no END', [{ ...program, lines: '40' }]],
  ['two programs', [{ ...program, lines: 'C0000DC0000D' }]],
])('refuses %s', (_, files) => expect(isRead(files)).toBe(false));
