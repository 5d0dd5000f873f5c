import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { sum } from '../../src/game/dice.ts';
import { readRows } from '../fixtures/read.ts';
import { MAIN, run } from './run.ts';

const rows = readRows('optimal-play.jsonl').filter((row) => row.rules === 'timex');

describe('solve', () => {
  test.each([1, 3])('prints the mean and the time, with no progress in a pipe: %i', (threads) => {
    const { stdout, stderr, status } = run(`solve --rules yahtzee --threads ${threads}`);
    expect(stdout).toMatch(/^Optimal mean: 254\.5877\nTime: \d+\.\d\d s/);
    expect([stderr, status]).toEqual(['', 0]);
  });
});

describe('advise', () => {
  // One conversation, because each new process has to solve the rules again.
  test('answers each line before the next is written, up to a bad one, which it names', async () => {
    const child = spawn(process.execPath, [MAIN, 'advise', '--json']);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const [errors, exit] = [text(child.stderr), once(child, 'exit')];
    for (const row of rows) {
      child.stdin.write(`${JSON.stringify(row)}\r\n\r\n`);
      const [best] = row.moves;
      const { moves } = JSON.parse((await answers.next()).value);
      const expected = expect.closeTo(best.expected, 3);
      expect(moves).toContainEqual(expect.objectContaining({ ...best, expected }));
      for (const { keep, ends } of moves) {
        const chances = ends?.map(({ chance }) => chance);
        expect(chances && sum(chances)).toEqual(
          keep === undefined ? undefined : expect.closeTo(1, 9),
        );
      }
    }
    child.stdin.write('{"rules":"timex"}\n');
    expect(await errors).toBe(`hp41-yams: line ${2 * rows.length + 1}: card: missing\n`);
    expect([(await answers.next()).done, (await exit)[0]]).toEqual([true, 1]);
  });

  test('warns of a target that is no score, and answers without it', () => {
    const lines = ['yahtzee', -1, [250]].map((target) => JSON.stringify({ ...rows[0], target }));
    const { stdout, stderr, status } = run('advise --json', lines.join('\n'));
    expect(stderr).toMatch(/^(hp41-yams: line [123]: "target" is ignored.*\n){3}$/);
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).moves[0]);
    const best = { ...rows[0].moves[0], expected: expect.any(Number) };
    expect(answers).toMatchObject([best, best, best]);
    expect(status).toBe(0);
  });

  test('gives chances for a target, and sorts by them', () => {
    const [row] = readRows('chances.jsonl');
    const { moves } = JSON.parse(run('advise --json', JSON.stringify(row)).stdout);
    expect(moves.slice(0, 2)).toMatchObject(
      row.moves.slice(0, 2).map((move) => ({ ...move, expected: expect.any(Number) })),
    );
    expect(run('advise', JSON.stringify(row)).stdout).toMatch(
      /exact chances of 189 or more\n.*Chance\n +Keep 3 .* 62\.02%\n/,
    );
  });

  test('has a form for people', () => {
    const { stdout } = run('advise', '{"rules":"timex","card":{},"dice":"66666","throwsLeft":1}');
    expect(stdout).toMatch(/6 6 6 6 6, 1 throw left\n.*\n +Fill Yahtzee +\d+\.\d\d +0\.00\n/);
    expect(stdout).toMatch(
      /Keep 6 6 6 6 .*Throw all five.*\nWhy: Taking 50 in Yahtzee is \d+ above /s,
    );
  });
});

describe('simulate', () => {
  test('counts every game in its histogram', () => {
    const report = run('simulate --rules timex --games 200 --seed 1').stdout;
    const counts = [...report.matchAll(/^ *\d+-\d+ +(\d+)/gm)].map(([, count]) => Number(count));
    expect(counts.reduce((a, b) => a + b)).toBe(200);
    expect(report).toMatch(/^Mean: 2[345]\d\.\d\d\nStandard deviation: [34]\d\..*level perfect/s);
  });

  test('plays head to head from both seats, and rates every turn of them', () => {
    const report = run('simulate --rules timex --games 10 --against beginner').stdout;
    expect(report).toMatch(/^First seat: \d+\.\d\d% won, standard error \d.*\nSecond seat: /);
    expect(report).toContain('at level champion in each seat against beginner');
    const counts = [...report.matchAll(/^ +(\d+) .*%$/gm)].map(([, count]) => Number(count));
    expect(counts.reduce((a, b) => a + b)).toBe(2 * 10 * 26);
  });

  test('repeats for one seed', () => {
    const play = (seed) => run(`simulate --games 20 --level beginner --seed ${seed}`).stdout;
    const report = play(1);
    expect(play(1)).toBe(report);
    expect(play(2).split('\n')[0]).not.toBe(report.split('\n')[0]);
  });
});

test.each([
  ['solve --rules poker', 'unknown rules "poker"'],
  ['solve --threads 0', '--threads'],
  ['solve --fast', '--fast'],
  ['advise no-such-file', 'no-such-file'],
  ['advise one two', 'one file'],
  ['simulate --games 1.5', '--games'],
  ['simulate --level expert', 'unknown level "expert"'],
  ['simulate --against nobody', 'unknown level "nobody"'],
  ['simulate --against club --order random', 'unknown order "random"'],
  ['simulate --order card', '--against'],
])('%s fails with one line', (command, cause) => {
  const { stdout, stderr, status } = run(command);
  expect(stderr).toContain(cause);
  expect([stdout, stderr.trim().split('\n').length, status]).toEqual(['', 1, 1]);
});
