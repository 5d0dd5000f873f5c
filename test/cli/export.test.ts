import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readRows } from '../fixtures/read.ts';
import { run } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { rules, steps, total } = readRows('yams-games.jsonl').find(({ seed }) => seed === '2026');
const script = steps.map(({ keys }) => keys).join(' ');

test.each(['yams.raw', 'yams.txt'])('export writes %s, which plays its rules', (name) => {
  const file = join(folder, name);
  expect(run(['export', '--rules', rules, file]).status).toBe(0);
  expect(readFileSync(file, 'latin1').startsWith('01 LBL "YAMS"\n')).toBe(name === 'yams.txt');
  expect(run(['press', '--load', file, script]).stdout).toBe(`${total} PTS\n`);
});

test('export refuses other rules, and writes nothing', () => {
  const file = join(folder, 'yahtzee.raw');
  const { status, stderr } = run(['export', '--rules', 'yahtzee', file]);
  expect([status, existsSync(file)]).toEqual([1, false]);
  expect(stderr).toMatch(/^hp41-yams: the HP-41 program cannot play Yahtzee: .*yams-63.*\n$/);
});

test('COPY "YAMS" makes a copy that can be edited, and XEQ runs that', () => {
  const edit = 'COPY "YAMS" PRGM GTO . 0 6 1 BACK ALPHA SHIFT XEQ SIN ALPHA PRGM';
  expect(run(['press', `${edit} 41 STO 00 XEQ "YAMS"`]).stdout).toBe('34264+-HCFYS\n');
});

test('COPY makes no second YAMS to hide the first', () => {
  const editedThenCopied =
    'SIZE 021 COPY "YAMS" PRGM GTO . 0 6 1 BACK ALPHA SHIFT XEQ SIN ALPHA PRGM GTO .. R/S ON ON COPY ""';
  const { stdout } = run(['press', `41 STO 00 ${editedThenCopied} 41 STO 00 XEQ "YAMS"`]);
  expect(stdout).toBe('34264+-HCFYS\n');
});
