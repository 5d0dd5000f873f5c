import { describe, expect, test } from 'vitest';
import { makeListing, parseListing } from '../../src/formats/programs/listing.ts';
import { moduleWarning, withPrograms } from '../../src/formats/programs/load.ts';
import { spellInstruction } from '../../src/formats/programs/quoting.ts';
import { makeRaw, parseRaw } from '../../src/formats/programs/raw.ts';
import { programs } from '../../src/hp41/program/programs.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { problems } from '../../src/text/en/problems.ts';
import { readRows } from '../fixtures/read.ts';

const read = (hex) => parseRaw(Buffer.from(hex.replaceAll(' ', ''), 'hex')).map(spellInstruction);
const hexOf = (instructions) => Buffer.from(makeRaw(instructions)).toString('hex').toUpperCase();

test('the lines and the bytes of the ROM turn into each other', () => {
  for (const { lines, bytes } of readRows('program-bytes.jsonl')) {
    expect(hexOf(parseListing(lines.join('\n')))).toBe(`${bytes}C0000D`);
    expect(read(bytes)).toEqual([...lines, 'END']);
  }
});

describe('a .raw file', () => {
  const PLAIN = 'C000F20054 15 B200 D0000F C0000D';
  const padded = (hex) => hex.replaceAll(' ', '').padEnd(512, '0');

  test.each([
    ['as we write it', PLAIN],
    ['with links, jumps, a key and a status', 'C601F22354 0000 15 B2A1 D4128F C40309'],
    ['with a null after each number', 'C000F20054 1500 B200 D0000F C0000D'],
    ['without END', 'C000F20054 15 B200 D0000F'],
    ['with a checksum and padding', padded(`${PLAIN} 79`)],
    ['with padding alone', padded(PLAIN)],
  ])('is read %s', (_, hex) => {
    expect(read(hex)).toEqual(['LBL "T"', '5', 'GTO 01', 'GTO 15', 'END']);
  });

  test('may hold several programs, the last of one line', () => {
    expect(read('40 C0000D 41')).toEqual(['+', 'END', '-', 'END']);
  });

  test.each([
    ['', 'there is no program here'],
    ['0000', 'there is no program here'],
    ['40 F34142', /^line 2: the file is cut short/],
    ['40 C0000D 41 42 91', /^line 3 of program 2: the file is cut short/],
    ['40 1F F141', /^line 2: the byte 1F is no instruction/],
    ['40 9C0C', /^line 2: “FIX 12” is a synthetic instruction/],
    ['1C', /^line 1: “-” is a synthetic instruction/],
    [padded(`${PLAIN} 78`), 'checksum'],
    [Buffer.from('01 LBL "T"\n02 END\n').toString('hex'), 'this is a listing'],
    ['40'.repeat(200_001), 'the limit is 200,000 bytes'],
  ])('is refused (%#)', (hex, message) => expect(() => read(hex)).toThrow(message));
});

describe('loading', () => {
  const load = (text, calculator = CLEARED, replaced = undefined) =>
    withPrograms(calculator, parseListing(text), replaced);

  test('adds a program, or replaces one', () => {
    const two = load('COS', load('SIN'));
    const listed = (calculator) => programs(calculator).map((it) => makeListing(it.instructions));
    expect(listed(load('TAN', two, 0))).toEqual([
      '01 TAN\n02 END\n',
      '01 COS\n02 END\n',
      '01 END\n',
    ]);
  });

  // 219 registers and four more bytes hold 1,534 lines of one byte and their END.
  test('names the first line for which there is no room', () => {
    expect(programs(load('+\n'.repeat(1534)))[0].bytes).toBe(1537);
    expect(() => load('+\n'.repeat(1550))).toThrow(/^line 1535: .* 3 registers short/);
  });

  test('refuses a synthetic register that the calculator lacks', () => {
    expect(() => load('RCL M\nX<> d\nSTO b')).toThrow(/^line 3: “STO b” is a synthetic/);
  });

  test('warns of another module’s function', () => {
    expect(moduleWarning(parseListing('ALENG'))).toBeUndefined();
    expect(moduleWarning(parseListing('3\nXROM 29,08'))(problems)).toMatch(
      /^line 2: XROM 29,08 belongs to a plug-in module/,
    );
  });
});
