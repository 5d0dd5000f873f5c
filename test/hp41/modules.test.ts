/** Plug-in modules. The answers are those that the ROM gives to the same keys with HP's pacs. */
import { describe, expect, test } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { parseModuleFile, withModulePlugged } from '../../src/formats/modules/image.ts';
import { check } from '../../src/formats/schema.ts';
import { CalculatorSchema, storeCalculator } from '../../src/formats/stored/calculatorSchema.ts';
import { spellLine } from '../../src/formats/tape.ts';
import { preview } from '../../src/hp41/keyboard/preview.ts';
import {
  filesLostWith,
  withMemoryModules,
  withModule,
  withPrinter,
} from '../../src/hp41/modules/plugging.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { printedIn } from '../../src/match/facts.ts';
import { readRows } from '../fixtures/read.ts';
import { drive } from './drive.ts';
import { withListing } from './recordedLines.ts';
import { OUR_PAC, pageOf, romFile, wordsOf } from './moduleImage.ts';
import { listingOf } from './rows.ts';
import { after, HOST, shown } from './run.ts';

const plugged = (calc, contents) =>
  withModulePlugged(calc, parseModuleFile('a.rom', romFile(wordsOf(contents))));
const PAC = plugged(CLEARED, OUR_PAC);
const restored = (calc) =>
  check(CalculatorSchema, JSON.parse(JSON.stringify(storeCalculator(calc))));

test.each([
  ['3 XEQ "CUBE"', ' 27.0000'],
  ['3 XEQ "TWICE"', ' 54.0000'],
  ['XEQ "ASK" 4 R/S', ' 7.0000'],
  ['XEQ "ASK" USER 4 SIGMA+', ' 104.0000'],
  ['"CUBE" ASTO 01 2 XEQ IND 01', ' 8.0000'],
  ['ASN "CUBE" LN USER 2 LN', ' 8.0000'],
  ['GTO "CUBE" 3 SST SST SST', ' 9.0000'],
  ['GTO "TWICE" SST SST SST PRGM', '02 STO 00'],
  ['GTO "CUBE" PRGM', '01 LBLᵀCUBE'],
  ['GTO "CUBE" PRGM BST', '14 END'],
  ['GTO "BACK" PRGM BST', '01 SIN'],
  ['GTO "CUBE" RTN PRGM', '00'],
  ['GTO "CUBE" GTO . 008 PRGM', '08 XROMᵀCUBE'],
  ['GTO "CUBE" GTO . . PRGM', '00 REG 219'],
  ['GTO "CUBE" PRGM SIN', 'ROM'],
  ['GTO "CUBE" PRGM 5', 'ROM'],
  ['GTO "CUBE" PRGM ALPHA A', 'ROM'],
  ['GTO "CUBE" PRGM BACK', 'ROM'],
  ['GTO "CUBE" PRGM DEL 001', 'ROM'],
  ['GTO "CUBE" CLP ALPHA ALPHA', 'ROM'],
  ['CLP "CUBE"', 'NONEXISTENT'],
  ['"CUBE" SAVEP', 'ROM'],
  ['"CUBE" PCLPS', 'ROM'],
  ['PRGM XEQ "CUBE"', '01 XROMᵀCUBE'],
  ['ASN "CUBE" LN USER PRGM LN', '01 XROMᵀCUBE'],
  ['PRGM GTO "CUBE"', '01 GTOᵀCUBE'],
  ['COPY "TWICE" PRGM', '01 LBLᵀCUBE'],
  ['COPY "CUBE" PRGM SST BACK SST', '02 X↑2'],
  ['GTO "ASK" COPY ALPHA ALPHA PRGM BST', ' .END. REG 215'],
  ['COPY "CUBE" COPY "CUBE"', 'RAM'],
  ['SIZE 317 COPY "CUBE"', 'TRY AGAIN'],
  ['3 XEQ "SECRET"', ' 21.0000'],
  ['GTO "SECRET" PRGM', 'PRIVATE'],
  ['GTO "SECRET" 3 SST SST', ' 3.0000'],
  ['COPY "SECRET"', 'PRIVATE'],
  ['XEQ "PEEK"', 'MACHINE CODE'],
  ['SF 25 XEQ "PEEK"', 'MACHINE CODE'],
  ['GTO "PEEK"', 'NONEXISTENT'],
  ['CATALOG 2 R/S SST SST', 'OUR PAC 1A'],
  ['CATALOG 2 R/S SST SST SST', '-EXT FCN 2D'],
  ['CATALOG 2 R/S SST SST ENTER R/S SST', 'ᵀTWICE'],
  ['ASN "CUBE" LN CATALOG 6', 'ᵀCUBE     15'],
])('%s shows "%s"', (script, display) => {
  expect(shown(script, PAC)).toBe(display);
  expect(shown(script, restored(PAC))).toBe(display);
});

describe('modules given word by word', () => {
  const rows = ['module-corners.jsonl', 'module-more.jsonl'].flatMap((file) => readRows(file));
  const withWords = (words) =>
    withModulePlugged(CLEARED, parseModuleFile('a.rom', romFile(pageOf(words))));
  const [{ words: WITHOUT_LABEL }] = rows;

  test.each(rows)('$name', ({ words, keys, display }) => {
    expect(shown(keys, withWords(words))).toBe(display);
    expect(shown(keys, restored(withWords(words)))).toBe(display);
  });

  test('a copy has lost the distances of its jumps, and needs their labels', () => {
    expect(shown('COPY "JJ" XEQ "JJ"', withWords(WITHOUT_LABEL))).toBe('NONEXISTENT');
  });

  test('a jump into the middle of a line stops, and does not go to its label instead', () => {
    const words = WITHOUT_LABEL.replace('082 111 185 112', '083 102 185 112 013');
    expect(shown('XEQ "JJ"', restored(withWords(words)))).toBe('NONEXISTENT');
  });
});

test('a program calls a module, which calls back, and both return', () => {
  const calc = withListing('LBL "U"|"V"|ASTO 01|XROM 05,04|10|*|RTN|LBL "V"|5', PAC);
  expect(shown('XEQ "U"', calc)).toBe(' 60.0000');
});

test("a user's label hides a module's name, but not its XROM line or its key", () => {
  const calc = withListing('LBL "U"|XROM 05,01|RTN|LBL "CUBE"|-1', after('ASN "CUBE" LN', PAC));
  const answers = ['2 XEQ "CUBE"', '2 XEQ "U"', 'USER 2 LN'].map((script) => shown(script, calc));
  expect(answers).toEqual(['-1.0000', ' 8.0000', ' 8.0000']);
});

test("a module hides the CX's functions by name, but not on their keys, and the lower port wins", () => {
  const first = plugged(CLEARED, { programs: ['LBL "PI"|3|RTN|LBL "SIZE?"|4'] });
  const both = withListing(
    'XROM 05,01',
    plugged(first, { programs: ['LBL "PIE"|5|RTN|LBL "PI"|6'] }),
  );
  const scripts = ['XEQ "PI"', 'XEQ "SIZE?"', 'SHIFT 0', 'XEQ "PIE"', 'R/S'];
  expect(scripts.map((script) => Number(shown(script, both)))).toEqual([3, 4, 3.1416, 5, 3]);
});

test.each([
  'XEQ "GO"',
  '"LONGLABEL" 15 PASN',
  'COPY "GO" "LONGLABEL" 15 PASN',
  'LIST 0',
  'PRP ALPHA A',
])('with the printer, and a module whose name is too long to key, %s can be stored', (script) => {
  const module = { programs: ['LBL "GO"|GTO "LONGLABEL"|LBL "LONGLABEL"'] };
  const calc = after(script, withPrinter(plugged(CLEARED, module), 'man'));
  expect(storeCalculator(restored(calc))).toEqual(storeCalculator(calc));
});

test('a held key shows the program that is assigned to it', () => {
  expect(preview(after('ASN "CUBE" LN USER', PAC), 'LN')).toBe('XROMᵀCUBE');
});

test('the END that COPY makes keeps its nulls through packing and storage', () => {
  const calc = restored(after('COPY "ASK" GTO . .', PAC));
  expect([listingOf(calc).at(0), shown('PACK CATALOG 1', calc)]).toEqual(['END', 'END       07']);
});

test("a module's lines are listed, but not traced, and a private program is neither", () => {
  const tape = (script) =>
    printedIn(drive(withPrinter(PAC, 'trace'), parseScript(script), { host: HOST }).facts).map(
      (line) => spellLine(line).trim(),
    );
  expect(tape('2 XEQ "TWICE"')).toEqual(['2.0000', 'XROM "TWICE"']);
  expect(tape('GTO "TWICE" LIST 002').slice(-2)).toEqual(['07◆LBL "TWICE"', 'XROM "CUBE"']);
  expect(tape('PRP "SECRET"')).toEqual(['PRP "SECRET"', 'PRIVATE']);
});

describe('a program that has stopped in a module', () => {
  const waiting = after('XEQ "U"', withListing('LBL "U"|XROM 05,03|10|*', PAC));

  test('goes on after being stored', () => {
    expect(shown('4 R/S', restored(waiting))).toBe(' 70.0000');
  });

  test('is left at the top of memory when that is unplugged, and its line keeps its number', () => {
    const without = withModule(waiting, 1, null);
    expect([without.returns, shown('PRGM SST SST', without), shown('R/S', without)]).toEqual([
      [],
      '02 XROM 05,03',
      'NONEXISTENT',
    ]);
  });

  test('goes on when another port is changed', () => {
    expect(shown('4 R/S', plugged(waiting, { xrom: 6, programs: ['LBL "B2"'] }))).toBe(' 70.0000');
  });
});

describe('extended memory modules', () => {
  test.each([
    [0, 124],
    [1, 362],
    [2, 600],
  ])('%i of them hold a file of %i registers', (count, size) => {
    const calc = withMemoryModules(CLEARED, count);
    const full = restored(after(`"F" ${size} CRFLD ${size - 1} SEEKPT 7 SAVEX`, calc));
    expect(shown('EMROOM', calc)).toBe(` ${size}.0000`);
    expect(shown(`${size - 1} SEEKPT GETX`, full)).toBe(' 7.0000');
    expect(shown(`"F" ${size + 1} CRFLD`, calc)).toBe('NO ROOM');
  });

  test('take with them only the last files, which no longer fit', () => {
    const calc = after('"A" 100 CRFLD "B" 200 CRFLD "C" 200 CRFLD', withMemoryModules(CLEARED, 2));
    const names = (files) => files.map(({ name }) => name.trim());
    expect([2, 1, 0].map((count) => names(filesLostWith(calc, count)))).toEqual([
      [],
      ['C'],
      ['B', 'C'],
    ]);
    expect(names(restored(withMemoryModules(calc, 1)).files)).toEqual(['A', 'B']);
  });
});
