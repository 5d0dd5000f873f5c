import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLE } from '../../src/formats/example.ts';
import { parseNumber } from '../../src/formats/number.ts';
import { spellValue } from '../../src/hp41/value.ts';
import { readFixture, readRows } from '../fixtures/read.ts';
import { sit } from '../support.ts';
import { nextSeed } from './battery.ts';

const example = JSON.parse(readFixture('seed-41.json'));

test.each([example, ...readRows('yams-games.jsonl')])('$rules from seed $seed', (game) => {
  const player = sit({ rules: game.rules });
  for (const { keys, display, flags } of game.steps) {
    player.press(keys.split(' '));
    expect({ keys, display: player.display, flags: player.flags }).toEqual({
      keys,
      display,
      flags,
    });
  }
  expect(player.flashes).toEqual(game.bonus ? ['BONUS'] : []);
  expect(player.display).toBe(`${game.total} PTS`);
  for (const [register, value] of Object.entries(game.registers)) {
    expect(player.register(Number(register)), `R${register}`).toBe(value);
  }
});

test('the example that we ship has the published keys', () => {
  expect(EXAMPLE.events).toEqual(example.steps.slice(1).flatMap(({ keys }) => keys.split(' ')));
});

test.each(readRows('generator.jsonl'))('the generator from $seed', ({ seed, r00, error }) => {
  let state = parseNumber(seed);
  // Where the ROM leaves exactly 6 in R00, the game stops rather than throw a 7.
  const refusal = error ?? (Number(r00[0]) === 6 ? 'DATA ERROR' : undefined);
  if (refusal) expect(sit().start(seed).display).toBe(refusal);
  else expect(r00.map(() => spellValue((state = nextSeed(state))))).toEqual(r00);
});

test('the keys in the README give the displays beside them', () => {
  const rows = [...readFileSync('README.md', 'utf8').matchAll(/^\| `(.+?)` +\| `(.+?)`/gm)];
  const player = sit();
  expect(rows).toHaveLength(4);
  for (const [, keys, display] of rows) expect(player.press(keys).display).toBe(display);
});
