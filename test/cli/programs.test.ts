import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readRows } from '../fixtures/read.ts';
import { run } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content?) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const ROWS = readRows('program-running.jsonl');
const COUNT = file('count.txt', 'LBL "N"\nSTO 00\nLBL 01\nDSE 00\nGTO 01\n"DONE"\nAVIEW\nEND\n');
const HUGE = file('huge.txt', ' '.repeat(1_000_001));

describe('press --load', () => {
  test.each([
    ['GETKEY runs out', ({ family, keys }) => family === 'getkey' && keys.includes('WAIT')],
    ['a pause is a wait', ({ name }) => name === 'ALPHA pressed in a pause'],
    ['an alarm is recalled', ({ name }) => name === 'a repeating alarm'],
    ['a module is missing', ({ name }) => name === 'a missing module stops'],
  ])('answers as the ROM does when %s', (_, isWanted) => {
    const { raw, keys, pauses, display, annunciators, stack, alpha, registers } =
      ROWS.find(isWanted);
    const flags = ['--json', '--load', file('row.RAW', Buffer.from(raw, 'hex'))];
    const { stdout } = run(['press', ...flags, ...(pauses ? ['--pauses'] : []), keys]);
    expect(JSON.parse(stdout)).toEqual({ display, annunciators, stack, alpha, registers });
  });

  test('may be repeated, starts in the first file, and holds for every script', () => {
    const main = file('main.txt', '01 PSE\n02 XEQ "N"\n03 >"\\00\\C8"\n');
    const { stdout } = run(
      ['press', '--json', '--load', main, '--load', COUNT],
      '3 R/S\n\n1 XEQ "N"',
    );
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).alpha);
    expect(answers).toEqual(['DONE\\x00\\xC8', '', 'DONE']);
  });
});

test('--size makes room for a long program', () => {
  const long = file('long.txt', `${'+\n'.repeat(1600)}SIZE?\nEND`);
  expect(run(['press', '--size', '80', '--load', long, 'R/S']).stdout).toBe(' 80.0000\n');
});

test('a label that matches as typed wins, and any other name is read in capitals', () => {
  const labels = file(
    'case.txt',
    'LBL "Qa"\n1\nRTN\nLBL "QA"\n2\nRTN\nLBL a\n3\nRTN\nLBL A\n4\nEND',
  );
  const scripts = ['XEQ "Qa"', 'xeq Qa', 'XEQ "qa"', 'XEQ "a"', 'XEQ "A"', '41 STO 00 xeq "yams"'];
  const { stdout } = run(['press', '--load', labels], scripts.join('\n'));
  expect(stdout.trim().split(/\s+/)).toEqual(
    [...'11234'].map((it) => `${it}.0000`).concat('34264+-BCFYS'),
  );
});

test('each doubt and what was skipped are told on standard error', () => {
  const { stdout, stderr } = run([
    'convert',
    file('post.txt', 'My title\n01 86,400\n02 END\n'),
    '-',
  ]);
  expect([stdout, ...stderr.trim().split('\n')]).toEqual([
    '01 86.400\n02 END\n',
    expect.stringMatching(/post\.txt: line 2: .* read as 86\.400, but could be 86400$/),
    expect.stringContaining('“My title”'),
  ]);
});

test('WAIT with nothing to wait for goes on to the next alarm', () => {
  const { stdout } = run(['press', '"TEA" 0 ENTER 6.012150 ENTER 7 XYZALM ON WAIT']);
  expect(stdout.trim()).toBe('TEA');
});

test('convert turns a listing into a .raw file and back', () => {
  expect(run(['convert', file('in.txt', 'lbl "T"\r\n1e3\r\n'), file('out.raw')]).status).toBe(0);
  expect(readFileSync(file('out.raw'), 'hex')).toBe('c000f20054111b13c0000d');
  expect(run(['convert', file('out.raw'), '-']).stdout).toBe('01 LBL "T"\n02 1 E3\n03 END\n');
});

test.each([
  [
    /not stopped after 199,999 lines/,
    [
      'press',
      '--load',
      file('tones.txt', 'LBL 01\nTONE 1\nTONE 2\nGTO 01\nEND'),
      '--max-lines',
      '9000000',
      'R/S',
    ],
  ],
  [/not stopped after 1,000 lines/, ['press', '--load', COUNT, '--max-lines', '1000', '600 R/S']],
  [
    /big\.txt: line 1535: memory is full.*\(--size 90\)/,
    ['press', '--load', file('big.txt', '+\n'.repeat(1600))],
  ],
  [
    /cut\.raw: line 2: .* cut short/,
    ['convert', file('cut.raw', Buffer.of(0x40, 0x91)), file('no.txt')],
  ],
  [/cannot write .*: no such file/, ['convert', COUNT, file('nowhere/no.raw')]],
  [/--size takes a whole number from 0 to 319/, ['press', '--size', '320', '1']],
  [/limit is 200,000 bytes/, ['convert', HUGE, file('no.txt')]],
  [/limit is 84,000 bytes/, ['press', '--module', HUGE, '1']],
  [/will not write over/, ['convert', COUNT, COUNT]],
])('fails with one line: %s', (cause, args) => {
  const { stdout, stderr, status } = run(args);
  expect(stderr).toMatch(/^hp41-yams: .*\n$/);
  expect(stderr).toMatch(cause);
  expect([stdout, status, existsSync(file('no.txt'))]).toEqual(['', 1, false]);
});

test('convert will not write over its input under another name', () => {
  const listing = file('mine.txt', '1 ; My comment\nEND');
  symlinkSync(folder, file('link'), 'junction');
  expect(run(['convert', listing, file('link/mine.txt')]).stderr).toContain('will not write over');
});
