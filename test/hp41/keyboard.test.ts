import { describe, expect, test } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { push, recall, store } from '../../src/hp41/calculator.ts';
import { toCells } from '../../src/hp41/display/cells.ts';
import { displayText } from '../../src/hp41/display/display.ts';
import { advance, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { preview } from '../../src/hp41/keyboard/preview.ts';
import { keyForLetter, keysForCharacter } from '../../src/hp41/keys.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { readFixture } from '../fixtures/read.ts';
import { drive } from './drive.ts';
import { after, HOST, isAtRest, run, shown } from './run.ts';

describe('prompts', () => {
  test.each([
    ['STO IND 0 BACK', 'STO IND __'],
    ['STO 0 SHIFT', 'STO 0_'],
    ['STO IND +', 'STO IND __'],
    ['STO . 7', 'STO ST _'],
    ['SF .', 'SF __'],
    ['SF IND .', 'SF IND ST _'],
    ['SIZE SHIFT', 'SIZE ___'],
    ['SIZE TAN SIZE?', ' 10.0000'],
    ['ASN 1', 'ASN _'],
    ['GTO . 0', 'GTO .0__'],
    ['GTO . .', ' 0.0000'],
    ['XEQ "STO" +', 'ST+ __'],
    ['5 ENTER XEQ "CLX" 3 +', ' 8.0000'],
    ['ASN "PI" 7 USER 7', ' 3.1416'],
    ['ASN "PI" 7 USER FIX 7', ' 0.0000000'],
    ['ASN "PI" 7 USER ALPHA 7', 'R_'],
    ['ASN "PI" 7 CLKEYS USER 7', ' 7_'],
    ['"PI" -15 PASN USER SHIFT LN', ' 3.1416'],
  ])('%s shows "%s"', (script, text) => {
    expect(shown(script)).toBe(text);
  });
});

describe('calls to a program', () => {
  const YAMS = { kind: 'called', label: 'YAMS' };
  const CONTINUED = { kind: 'continued' };

  test.each([
    ['41 STO 00 XEQ "YAMS"', YAMS],
    ['ASN "YAMS" LN USER LN', YAMS],
    ['"YAMS" ASTO 01 XEQ IND 01', YAMS],
    ['GTO "YAMS" R/S', YAMS],
    ['GTO "YAMS" R/S R/S', CONTINUED],
    ['5 R/S', CONTINUED],
    ['ASN "YAMS" LN LN', undefined],
    ['STO R/S BACK', undefined],
  ])('%s', (script, call) => {
    const outcome = run(script);
    expect(outcome.facts.find(({ kind }) => kind === 'called' || kind === 'continued')).toEqual(
      call,
    );
    expect(isAtRest(outcome.calculator)).toBe(true);
  });
});

describe('catalogs', () => {
  const listing = (script: string) =>
    drive(CLEARED, parseScript(script), { host: HOST }).facts.flatMap((fact) =>
      fact.kind === 'shown' ? [fact.text] : [],
    );

  test('3 lists the basic functions in the order of the ROM', () => {
    expect(listing('CATALOG 3')).toEqual(JSON.parse(readFixture('catalogs.json')).cat3);
  });

  test('2 lists the headers, and after ENTER↑ every function under its own', () => {
    const modules = Object.entries(JSON.parse(readFixture('catalogs.json')).cat2);
    expect(listing('CATALOG 2')).toEqual([...modules.map(([header]) => header), '-YAMS']);
    const { facts } = drive(after('CATALOG 2 R/S'), ['ENTER'], { host: HOST });
    expect(facts.map(({ text }) => text)).toEqual([...modules.flat(2).slice(1), '-YAMS', 'ᵀYAMS']);
  });

  test('6 lists the assignments by key', () => {
    expect(listing('ASN "PI" SIN ASN "MOD" SHIFT LN ASN "YAMS" LN CATALOG 6')).toEqual([
      'YAMS      15',
      'MOD      -15',
      'PI        23',
    ]);
  });

  test.each([
    ['CATALOG 3 R/S', '+', false],
    ['CATALOG 3 R/S SST SST', '*', false],
    ['CATALOG 3 R/S SST SST BST', '-', false],
    ['CATALOG 3 R/S BST', '+', false],
    ['CATALOG 3 R/S SST R/S', '*', true],
    ['CATALOG 3 5', '-', true],
    ['CATALOG 3 R/S BACK', ' 0.0000', false],
    ['CATALOG 3 R/S 5', ' 5_', false],
    ['CATALOG 1 R/S SST', ' 0.0000', false],
    ['CATALOG 6', 'CAT EMPTY', false],
    ['1 CATALOG IND ST X', '+', true],
    ['CATALOG 3 R/S USER SST', '-', false],
    ['CATALOG 2 R/S SST ENTER', 'CLALMA', true],
    ['CATALOG 2 R/S SST ENTER R/S BST BST', 'XYZALM', false],
    ['CATALOG 2 R/S SST ENTER R/S SST ENTER', '-EXT FCN 2D', true],
    ['ASN "SIN" LN CATALOG 6 R/S 5 SST', 'SIN       15', false],
    ['ASN "SIN" LN CATALOG 6 R/S SHIFT C', 'CAT EMPTY', false],
    ['ASN "SIN" LN ASN "COS" 7 CATALOG 6 R/S SST SHIFT C', 'SIN       15', false],
  ])('%s shows "%s"', (script, text, moving) => {
    expect([shown(script), waitingFor(after(script))?.kind === 'entry']).toEqual([text, moving]);
  });
});

test('SHIFT ON shows the clock', () => {
  expect(shown('SHIFT ON')).toBe(' 3:04:05 PM');
});

test('the clock runs until a key is pressed', () => {
  const later = advance(after('7 CLOCK'), { ...HOST, now: HOST.now + 61_000 }, 0).calculator;
  expect(displayText(later)).toBe(' 3:05:06 PM');
  expect(shown('BACK', later)).toBe(' 7.0000');
  expect(waitingFor(after('BACK', later))).toBeNull();
});

describe('cues', () => {
  test.each([
    ['BEEP', [7, 5, 8, 7]],
    ['TONE 3', [3]],
    ['CF 26 BEEP', []],
    ['CF 26 ON ON TONE 0', [0]],
    ['ALPHA ABCDEFGHIJKLMNOPQRSTUVW', []],
    ['ALPHA ABCDEFGHIJKLMNOPQRSTUVWX', [7]],
    ['"ABCDEFGHIJKLMN" AVIEW', ['ABCDEFGHIJKL', 'BCDEFGHIJKLM']],
    ['"ABCDEFGHIJKLM" ALPHA', ['ABCDEFGHIJKL']],
    ['"ABCDEFGHIJKLM" ALPHA SHIFT', []],
    ['"A.B.C.D.E.F.G." AVIEW', []],
    ['ASN "MOD" SHIFT ENTER', ['ASN MOD -41']],
  ])('%s', (script, expected) => {
    const cues = run(script).facts.flatMap((fact) =>
      fact.kind === 'shown' ? [] : (fact.pitch ?? fact.frames ?? fact.text),
    );
    expect(cues).toEqual(expected);
  });
});

test.each([
  ['', 'SIN', 'SIN'],
  ['SHIFT', '1/X', 'Y↑X'],
  ['', 'ENTER', 'ENTER↑'],
  ['', 'CHS', 'CHS'],
  ['PRGM', 'SIN', '01 SIN'],
  ['PRGM LBL "T" PRGM ASN "T" LN USER', 'LN', 'ᵀT'],
  ['PRGM LBL "A" PRGM USER', 'SIGMA+', 'XEQ A'],
  ['PRGM SIN COS PRGM', 'SST', '02 COS'],
  ['PRGM SIN COS PRGM SHIFT', 'SST', '01 SIN'],
  ['ASN "YAMS" LN USER', 'LN', 'YAMS'],
  ['ALPHA SHIFT', 'R/S', 'AVIEW'],
  ['5', 'CHS', null],
  ['', '5', null],
  ['', 'STO', null],
  ['', 'BACK', null],
  ['', 'SHIFT', null],
  ['', 'ON', null],
  ['STO', 'SIN', null],
  ['ALPHA', 'SIN', null],
  ['ON', 'SIN', null],
  ['CATALOG 3', 'SST', null],
] as const)('after "%s", holding %s shows %s', (script, key, name) => {
  expect(preview(after(script), key)).toBe(name);
});

test('punctuation sits between the cells', () => {
  const cells = toCells('.A,:B');
  expect(cells).toHaveLength(12);
  expect(cells.slice(0, 5).map(({ character, mark }) => character + mark)).toEqual([
    ' .',
    'A,',
    ' :',
    'B',
    ' ',
  ]);
});

test('letters lead to their keys', () => {
  expect([...'BCFSYL+'].map(keyForLetter)).toEqual([
    '1/X',
    'SQRT',
    'X<>Y',
    '8',
    '*',
    'STO',
    undefined,
  ]);
  expect([...'3 ~'].map(keysForCharacter)).toEqual([['SHIFT', '3'], ['0'], undefined]);
});

test('a program cannot reach past SIZE', () => {
  expect(() => recall(CLEARED, 100)).toThrow('NONEXISTENT');
  expect(() => store(CLEARED, 100, 0)).toThrow('NONEXISTENT');
});

test('a pushed number ends the one being typed', () => {
  expect(shown('+', push(after('12'), 3))).toBe(' 15.0000');
});
