/** Module files, and listings that name their functions. */
import { describe, expect, test } from 'vitest';
import {
  machineCodeWarnings,
  parseModuleFile,
  withModulePlugged,
} from '../../src/formats/modules/image.ts';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { makeRaw } from '../../src/formats/programs/raw.ts';
import { makeListing } from '../../src/formats/programs/spelling.ts';
import { withPrinter } from '../../src/hp41/modules/plugging.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { problems } from '../../src/text/en/problems.ts';
import { modFile, OUR_PAC, ourPacFile, romFile, wordsOf } from '../hp41/moduleImage.ts';
import { shown } from '../hp41/run.ts';

const WORDS = wordsOf(OUR_PAC);
const read = (bytes) => parseModuleFile('pac.rom', bytes);
const plugged = (...files) => files.map(read).reduce(withModulePlugged, CLEARED);
const inWords = (phrases) => phrases.map((phrase) => phrase(problems));

describe('a module file', () => {
  test('has the same functions as .MOD and as .ROM, and says which cannot run', () => {
    const modules = [ourPacFile('Caf\xE9 <b>'), romFile(WORDS)].map(read);
    expect(modules.map(({ title }) => title)).toEqual(['Café <b>', 'OUR PAC 1A']);
    for (const module of modules) {
      expect(module.functions.map(({ name }) => name).join()).toBe(
        'OUR PAC 1A,CUBE,TWICE,ASK,BACK,SECRET,PEEK',
      );
      expect(inWords(machineCodeWarnings(module))).toEqual([
        'PEEK is machine code, and cannot run here',
      ]);
    }
  });

  test('tells machine code with a long name from a heading', () => {
    const module = read(romFile(wordsOf({ machineCode: ['-MORE FCNS', 'LONG NAME'] })));
    expect(inWords(machineCodeWarnings(module))).toEqual([expect.stringMatching(/^LONG NAME is/)]);
  });

  test('with no title at all goes by its name', () => {
    expect(read(romFile(wordsOf({ title: '', programs: ['LBL "A1"'] }))).title).toBe('pac.rom');
  });

  test('may list its upper page first, lead into it from the lower, and have a second bank', () => {
    const words = wordsOf({ ...OUR_PAC, start: 0x1000 });
    const pages = [
      { words: words.slice(0x1000), position: 0x3f },
      { words: Array(0x1000).fill(1), position: 0x3f, bank: 2 },
      { words: words.slice(0, 0x1000), position: 0x2f },
    ];
    expect(shown('3 XEQ "TWICE"', plugged(modFile('Two pages', pages)))).toBe(' 54.0000');
  });

  const endOfLast = WORDS.findLastIndex((word) => word === 0x20d);
  test.each([
    [Buffer.alloc(0), 'the file is empty'],
    [ourPacFile().subarray(0, 300), 'cut short: it has 300 of its 729 bytes'],
    [ourPacFile().subarray(0, 5000), 'cut short: it has 5,000 of its 5,917 bytes'],
    [romFile(WORDS).subarray(0, 4097), 'cut short: it has 4,097 of its 8,192 bytes'],
    [Buffer.concat([ourPacFile(), Buffer.alloc(9)]), 'too long: it has 5,926 bytes'],
    [Buffer.alloc(84_001), 'the limit is 84,000 bytes'],
    [Buffer.from('<!doctype html><title>Not found</title>'), 'this is not a module'],
    [romFile(WORDS).swap16(), 'this is not a module'],
    [Buffer.from('MOD2'), 'only MOD1'],
    [modFile('Memory', []), 'no functions'],
    [romFile(wordsOf({})), 'no functions'],
    [romFile(wordsOf({ xrom: 25, machineCode: ['ALENG'] })), 'no functions'],
    [romFile(WORDS.with(4, 0x210)), 'XROM 05,01 is on a page that this file lacks'],
    [romFile(WORDS.with(5, WORDS[5] + 9)), 'the program of XROM 05,01 is damaged'],
    [romFile(WORDS.with(endOfLast, 0x00d)), 'the program of XROM 05,05 is damaged'],
  ])('is refused, case %#', (bytes, cause) => {
    expect(() => read(bytes)).toThrow(cause);
  });

  test('is not plugged in twice, nor as a fifth', () => {
    expect(() => plugged(ourPacFile(), ourPacFile())).toThrow('already in port 1');
    expect(() => plugged(...[...'ABCDE'].map((title) => ourPacFile(title)))).toThrow(
      'all four ports',
    );
  });
});

describe('a listing', () => {
  const { slots } = withPrinter(
    plugged(ourPacFile(), romFile(wordsOf({ xrom: 6, programs: ['LBL "CUBE"'] }))),
    'man',
  );
  const hexOf = (text, options?) =>
    Buffer.from(makeRaw(parseListing(text, options).instructions)).toString('hex');

  test.each(['XROM "CUBE"', 'xrom "cube"', 'XROMᵀCUBE', 'XROM CUBE', 'CUBE', 'XROM 05,01'])(
    'may name a plugged program as %s',
    (line) => {
      expect(hexOf(`1\n${line}\nEND`, { slots })).toBe('11a141c0000d');
    },
  );

  test('may not while the module is missing', () => {
    expect(() => hexOf('1\nXROM "CUBE"\nEND')).toThrow('module that is not plugged in');
  });

  test('is written with the names that lead back to the same functions', () => {
    const text =
      '01 XROM "CUBE"\n02 XROM 06,01\n03 XROM "PEEK"\n04 PRΣ\n05 XROM "PRPLOT"\n06 XROM 07,01\n07 END\n';
    expect(makeListing(parseListing(text, { slots }).instructions, slots)).toBe(text);
  });

  test.each([
    ['PRA', {}, ['line 1: PRA (XROM 29,08) needs the printer, which is not attached']],
    ['PRA', { slots }, []],
    ['PEEK', { slots }, ['line 1: PEEK is machine code, and cannot run here']],
  ])('with %s warns of what would stop it', (line, options, warnings) => {
    expect(inWords(parseListing(`${line}\nEND`, options).warnings)).toEqual(warnings);
  });
});
