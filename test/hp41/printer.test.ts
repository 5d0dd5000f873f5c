/** The printer. The rows were recorded from its ROM. */
import { describe, expect, test } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { withPrograms } from '../../src/formats/programs/load.ts';
import { spellText } from '../../src/formats/programs/spelling.ts';
import { check } from '../../src/formats/schema.ts';
import { CalculatorSchema, storeCalculator } from '../../src/formats/stored/calculatorSchema.ts';
import { plainTape, spellLine } from '../../src/formats/tape.ts';
import { annunciators, displayText } from '../../src/hp41/display/display.ts';
import { systemFlag } from '../../src/hp41/draft.ts';
import { withPrinter } from '../../src/hp41/modules/plugging.ts';
import { PRINTER_MODES } from '../../src/hp41/printer.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { spellValue } from '../../src/hp41/value.ts';
import { EMPTY_DESK } from '../../src/match/desk.ts';
import { printedIn } from '../../src/match/facts.ts';
import { readFixture, readRows } from '../fixtures/read.ts';
import { sit } from '../support.ts';
import { drive } from './drive.ts';
import { after, shown } from './run.ts';

function attached(mode, listing?) {
  const calc = withPrinter(CLEARED, mode.toLowerCase());
  return listing ? withPrograms(calc, parseListing(listing.join('\n')).instructions) : calc;
}

const tapeOf = (script, calc) => printedIn(drive(calc, parseScript(script)).facts);

describe.each(['printer', 'printer-more'])('%s', (file) => {
  test.each(readRows(`${file}.jsonl`))('$family in $mode: $name', (row) => {
    const { calculator, facts } = drive(attached(row.mode, row.listing), row.keys.split(' '));
    const stack = Object.entries(calculator.stack).map(([name, value]) => [
      name,
      spellText(spellValue(value)),
    ]);
    const answer = {
      printed: printedIn(facts).map(spellLine),
      buffer: spellLine(calculator.printer.buffer) || null,
      display: displayText(calculator),
      annunciators: annunciators(calculator),
      stack: Object.fromEntries(stack),
      alpha: spellText(calculator.alpha),
      flagsSet: [12, 13, 21, 25, 55].filter((number) => systemFlag(calculator, number)),
    };
    const recorded = Object.keys(answer).filter((field) => field in row);
    expect(answer).toMatchObject(Object.fromEntries(recorded.map((field) => [field, row[field]])));
  });
});

test('without the printer, its lines keep their numbers, and AVIEW no longer waits for it', () => {
  const detached = withPrinter(attached('MAN', ['AVIEW', 'PRA']), null);
  const scripts = ['R/S', 'PRGM SST SST', 'FS? 55', 'PRX'];
  expect(scripts.map((script) => shown(script, detached))).toEqual([
    'NONEXISTENT',
    '02 XROM 29,08',
    'NO',
    'NONEXISTENT',
  ]);
});

test('a buffer that is never printed gives up its first lines by itself', () => {
  const { calculator, facts } = drive(
    attached('MAN', ['"ABCDEFGH"', 'LBL 01', 'ACA', 'DSE X', 'GTO 01']),
    parseScript('30 R/S'),
  );
  expect(printedIn(facts)).toEqual(Array(8).fill('ABCDEFGH'.repeat(3)));
  expect(calculator.printer.buffer).toBe('ABCDEFGH'.repeat(6));
});

test('the buffer, what was typed, and a plot that is still asking, all outlast storage', () => {
  const waiting = after(
    'XEQ "PRPLOT" X<>Y ENTER R/S -1 R/S 1 R/S 0 R/S 0 R/S 90 R/S ACX 90',
    attached('NORM', ['LBL "FN"', 'SIN']),
  );
  const restored = check(CalculatorSchema, JSON.parse(JSON.stringify(storeCalculator(waiting))));
  expect(tapeOf('R/S', restored)).toEqual(tapeOf('R/S', waiting));
  expect(plainTape(tapeOf('R/S', restored)).split('\n').slice(0, 4)).toEqual([
    '                 90.0000',
    '          90.0000    RUN',
    '',
    '      PLOT OF FN',
  ]);
});

test('as plain text, wide letters keep their places and dots become a stroke', () => {
  const tape = tapeOf(
    'SF 12 "AB" PRA CF 12 .5 ENTER -1 ENTER 1 ENTER 168 STKPLOT',
    attached('MAN'),
  );
  expect(plainTape(tape)).toBe('A B\n            |    ₓ\n');
});

describe.each(PRINTER_MODES)('with the switch on %s', (mode) => {
  const { steps } = JSON.parse(readFixture('seed-41.json'));
  const desk = { ...EMPTY_DESK, calculator: attached(mode) };

  test.each([
    ['the built-in YAMS', ''],
    ['the listing', 'COPY "YAMS"'],
  ])('%s plays the example', (_, preparation) => {
    const player = sit({}, desk).press(preparation);
    expect(steps.map(({ keys }) => player.press(keys).display)).toEqual(
      steps.map(({ display }) => display),
    );
  });
});
