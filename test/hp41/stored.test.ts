import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CalculatorSchema, storeCalculator } from '../../src/formats/stored/calculatorSchema.ts';
import { annunciators, displayText } from '../../src/hp41/display/display.ts';
import { advance, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { readFixture } from '../fixtures/read.ts';
import { withListing } from './recordedLines.ts';
import { after, HOST, run, shown } from './run.ts';

const read = (stored) => v.parse(CalculatorSchema, JSON.parse(JSON.stringify(stored)));

describe('version 1', () => {
  const [save] = Object.values<string>(JSON.parse(readFixture('v1/browser.json')).local);
  const old = JSON.parse(save).table.calculator;

  test('opens whole', () => {
    const calc = read(old);
    const { stack, registers, flags, alpha, message, sigma, lift, clock } = old;
    const kept = { stack, registers, flags, alpha, message, sigma, lift, clock };
    expect(storeCalculator(calc)).toMatchObject(kept);
    expect(shown('PRGM', calc)).toBe('00 REG 219');
  });

  test.each([
    [null, { kind: 'continued' }],
    ['YAMS', { kind: 'called', label: 'YAMS' }],
  ])('with the label %s, R/S still leads to the module', (label, fact) => {
    expect(run('R/S', read({ ...old, label })).facts).toEqual([fact]);
  });

  const prompt = { kind: 'prompt', indirect: false, point: false, digits: '' };

  test.each([
    [{ kind: 'number', mantissa: '-1.5', exponent: null }, '2', '-1.52_'],
    [{ ...prompt, command: 'RCL', digits: '0' }, '2', ' 5.0000'],
    [{ ...prompt, command: 'STO', point: true }, '', 'STO ST _'],
    [{ ...prompt, command: 'GTO', point: true, digits: '0' }, '', 'GTO .0__'],
    [{ kind: 'name', command: 'XEQ', text: 'P' }, 'I ALPHA', ' 3.1416'],
    [{ kind: 'key', text: 'PI' }, 'LN LN', ' 3.1416'],
    [{ kind: 'catalog', catalog: 3, index: 5, paused: true }, '', ' 50.0000'],
    [{ kind: 'clock' }, '', ' 50.0000'],
  ])('goes on from %j', (input, script, text) => {
    expect(shown(script, read({ ...old, input, message: null }))).toBe(text);
  });

  test('keeps assignments that would no longer fit beside SIZE 319', () => {
    const calc = read({ ...old, registers: Array(319).fill('0'), assignments: { 15: 'PI' } });
    expect([shown('LN', calc), shown('PRGM', calc)]).toEqual([' 3.1416', '00 REG 00']);
  });
});

describe('version 2', () => {
  test('opens whole', () => {
    const stored = JSON.parse(readFixture('v2/calculator.json'));
    const halves = { assignmentRegisters: undefined, assignmentHalves: [15, 0] };
    expect(storeCalculator(read(stored))).toEqual({ ...stored, ...halves });
    expect(shown('R/S', read(stored))).toBe('AREA=78.54');
  });

  test('PACK still frees what an older calculator left in its programs and assignments', () => {
    const calc = read({
      ...storeCalculator(CLEARED),
      lines: `40${'00'.repeat(7)}C0000F${'00'.repeat(7)}C0000D`,
      assignments: { 15: 'PI' },
      assignmentHalves: undefined,
      assignmentRegisters: 2,
    });
    expect([shown('PRGM', calc), shown('PACK PRGM', calc)]).toEqual(['00 REG 215', '00 REG 218']);
  });

  test('a run comes back stopped on its line, with the registers that belong to it', () => {
    const started = run('R/S', withListing('1|LBL 01|ST+ 00|GTO 01')).calculator;
    const calc = read(storeCalculator(advance(started, HOST, 8).calculator));
    expect([waitingFor(calc), annunciators(calc), calc.registers[0]]).toEqual([null, [], 2]);
    expect(shown('PRGM', calc)).toBe('03 ST+ 00');
  });

  test('a wait for a key comes back before its line', () => {
    const calc = read(storeCalculator(after('R/S', withListing('7|GETKEY|+'))));
    expect(displayText(after('R/S LN', calc))).toBe(' 22.0000');
  });

  test.each([
    { version: 3 },
    { registers: ['41'] },
    { registers: ['1.000000000E100'] },
    { registers: ['alpha:SEVENTH'] },
    { registers: Array(320).fill('0') },
    { flags: [56] },
    { sigma: 1.5 },
    { assignments: { 31: 'MOD' } },
    { assignmentHalves: [15] },
    { assignmentHalves: [31, 0] },
    { input: { kind: 'number', mantissa: '1x', exponent: null } },
    { input: { kind: 'number', mantissa: '1', exponent: null }, programMode: true },
    { input: { kind: 'name', definition: 'SIZE', text: 'A' } },
    { input: { kind: 'name', definition: 'SIN', text: 'A' } },
    { lines: '4040' },
    { lines: 'AF00C0000D' },
    { pointer: 1 },
    { returns: [1] },
  ])('refuses damage %#', (damage) => {
    expect(v.is(CalculatorSchema, { ...storeCalculator(CLEARED), ...damage })).toBe(false);
  });
});
