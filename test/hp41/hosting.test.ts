/** What a host relies on: its module, the passing of time, and programs as wholes. */
import { describe, expect, test } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { atRest, withinModule } from '../../src/hp41/calculator.ts';
import { annunciators, displayText } from '../../src/hp41/display/display.ts';
import { raisedFlags } from '../../src/hp41/flags.ts';
import { advance, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import {
  goToLocation,
  loadPrograms,
  presentLocation,
  programs,
  removeProgram,
  replaceProgram,
} from '../../src/hp41/program/programs.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { drive } from './drive.ts';
import { toInstruction, withListing } from './recordedLines.ts';
import { listingOf } from './rows.ts';
import { after, HOST, isAtRest, run, shown } from './run.ts';

const CALLED = { kind: 'called', label: 'YAMS' };
const CONTINUED = { kind: 'continued' };
const COPIED = { kind: 'copied', label: 'YAMS' };

const started = (listing: string) => run('R/S', withListing(listing)).calculator;

describe("the host's module", () => {
  test.each([
    ['LBL A|7', 'R/S', [], ' 7.0000'],
    ['LBL A|7', 'XEQ "YAMS" R/S', [CALLED, CONTINUED], ' 0.0000'],
    ['LBL A|7', 'XEQ "YAMS" USER SIGMA+', [CALLED], ' 1.0000'],
    ['LBL A|7', 'XEQ "YAMS" PRGM PRGM R/S', [CALLED], ' 7.0000'],
    ['LBL A|7', 'XEQ "YAMS" GTO . 000 R/S', [CALLED], ' 7.0000'],
    ['LBL A|7', 'GTO . . R/S', [CONTINUED], ' 0.0000'],
    ['LBL "YAMS"|7', 'XEQ "YAMS"', [], ' 7.0000'],
    ['5|XEQ "YAMS"|7', 'R/S', [CALLED], ' 5.0000'],
    ['5|GTO "YAMS"|7', 'R/S', [CALLED], ' 5.0000'],
    ['7', 'COPY "YAMS"', [COPIED], ' 0.0000'],
    ['7', 'GTO "YAMS" COPY ALPHA ALPHA', [COPIED], ' 0.0000'],
    ['LBL "YAMS"', 'COPY "YAMS"', [], 'RAM'],
    ['7', 'CLP "YAMS"', [], 'ROM'],
    ['7', 'ASN "YAMS" LN USER PRGM LN', [], '01 XEQᵀYAMS'],
  ])('with %s in memory, %s', (listing, script, expected, text) => {
    const { calculator, facts } = drive(withListing(listing), parseScript(script), { host: HOST });
    expect(facts.filter(({ kind }) => /called|continued|copied/.test(kind))).toEqual(expected);
    expect(displayText(calculator)).toBe(text);
  });

  test('gets R/S once the host has put the pointer there, whatever is in memory', () => {
    expect(run('R/S', withinModule(withListing('LBL "YAMS"|7'))).facts).toEqual([CONTINUED]);
  });
});

describe('time passing', () => {
  test.each([
    ['7', null],
    ['CATALOG 3', { kind: 'entry', ms: 270 }],
    ['GETKEY', { kind: 'key', ms: 10_000 }],
    ['-2.5 GETKEYX', { kind: 'key', ms: 2500 }],
    ['R/S', { kind: 'pause', ms: 1200 }],
  ])('after %s the calculator waits for %j', (script, wait) => {
    expect(waitingFor(after(script, withListing('PSE')))).toEqual(wait);
  });

  test('an endless loop runs in slices, and the goose flies on', () => {
    const { calculator, lines } = advance(started('LBL 01|GTO 01'), HOST, 9);
    expect([
      lines,
      displayText(calculator),
      annunciators(calculator),
      waitingFor(calculator),
    ]).toEqual([9, '     ⊱', ['PRGM'], { kind: 'lines' }]);
  });

  test.each([
    ['R/S', ' 0.0000', null],
    ['ON', '', null],
    ['SIN', '⊱', { kind: 'lines' }],
  ] as const)('%s in mid-run shows "%s"', (key, text, wait) => {
    const { calculator } = press(started('LBL 01|GTO 01'), key, HOST);
    expect([displayText(calculator), waitingFor(calculator)]).toEqual([text, wait]);
  });

  test('a slice breaks off where there is something to show or to sound', () => {
    const first = advance(started('5|VIEW X|TONE 89|6'), HOST, 100);
    const second = advance(first.calculator, HOST, 100);
    expect([first.lines, first.facts]).toEqual([2, [{ kind: 'shown', text: ' 5.0000' }]]);
    expect([second.lines, second.facts]).toEqual([1, [{ kind: 'tone', pitch: 89 }]]);
  });

  test('a run leaves the calculator that it began with as it was', () => {
    const calc = started('5|STO 00|SF 01|"A"|XEQ 01|LBL 01|STOP');
    const before = JSON.stringify(calc);
    expect(advance(calc, HOST, 100).calculator.registers[0]).toBe(5);
    expect(JSON.stringify(calc)).toBe(before);
  });
});

test.each(['1 2', 'STO IND', 'XEQ ALPHA A', 'PRGM 5', 'CATALOG 3', 'SHIFT', 'R/S', 'ON'])(
  'after %s a calculator is brought to rest with its flags as they are',
  (script) => {
    const calc = after(`SF 24 CF 26 ${script}`, withListing('GETKEY'));
    expect([isAtRest(calc), isAtRest(atRest(calc))]).toEqual([false, true]);
    expect(raisedFlags(atRest(calc))).toEqual(raisedFlags(calc));
  },
);

describe('programs as wholes', () => {
  const two = withListing('LBL "U"|X↑2|LBL "V"', withListing('LBL "T"|1|2'));
  const lines = (listing: string) => listing.split('|').map(toInstruction);

  test('are listed with their labels and bytes', () => {
    expect(programs(two).map(({ labels, bytes }) => [labels, bytes])).toEqual([
      [['T'], 11],
      [['U', 'V'], 14],
      [[], 3],
    ]);
    expect(presentLocation(two)).toEqual({ program: 1, line: 0 });
  });

  test('have places to go to', () => {
    const moved = goToLocation(two, { program: 0, line: 3 });
    expect([presentLocation(moved), shown('PRGM', moved)]).toEqual([
      { program: 0, line: 3 },
      '03 2',
    ]);
  });

  test('are loaded after one that was keyed and has no END', () => {
    expect(listingOf(withListing('COS', after('PRGM SIN')))).toEqual(['SIN', 'END', 'COS', 'END']);
  });

  test('are replaced and removed, and a label takes its key with it', () => {
    const assigned = after('ASN "T" LN USER', two);
    const { calculator } = replaceProgram(assigned, 0, lines('LBL "T"|9'));
    expect(shown('LN', calculator)).toBe(' 9.0000');
    expect(listingOf(removeProgram(calculator, 0))).toEqual(['LBL "U"', 'X↑2', 'LBL "V"', 'END']);
    expect(shown('1 LN', removeProgram(calculator, 0))).toBe(' 0.0000');
  });

  test('say by how much they do not fit', () => {
    const full = Array(219 * 7 + 1).fill(toInstruction('+'));
    expect(loadPrograms(CLEARED, full)).toHaveProperty('calculator');
    expect(loadPrograms(CLEARED, [...full, ...lines('+')])).toEqual({ registersShort: 1 });
  });
});
