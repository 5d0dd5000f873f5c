import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readRows } from '../fixtures/read.ts';
import { run } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { rules, mean } = readRows('house-rules.jsonl').find((row) => row.rules.name === 'Short');
const file = join(folder, 'short.json');
writeFileSync(file, JSON.stringify(rules));

test('press and solve take a rules file, on threads too', () => {
  expect(run(['press', '--rules', file, '41 STO 00 XEQ "YAMS"']).stdout).toBe('34264FSY\n');
  expect(run(['solve', '--rules', file, '--threads', '2']).stdout).toContain(`mean: ${mean}`);
});

test('a position names a file, or holds the rules', () => {
  const lines = [file, rules].map((it) =>
    JSON.stringify({ rules: it, card: {}, dice: '66666', throwsLeft: 0 }),
  );
  const [byName, inFull] = run(
    'advise --json',
    lines.join('\n// Again\n/* In full */\n'),
  ).stdout.split('\n');
  expect(JSON.parse(byName).moves[0].box).toBe('yams');
  expect(inFull).toBe(byName);
});

test('export says that it cannot, and a missing file is named', () => {
  const out = join(folder, 'short.raw');
  expect(run(['export', '--rules', file, out]).stderr).toContain('cannot play Short');
  expect(run('solve --rules absent.json').stderr).toContain('cannot read absent.json');
});
