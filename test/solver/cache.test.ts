import { expect, test } from 'vitest';
import { parseHouseRules } from '../../src/formats/houseRules.ts';
import type { Rules } from '../../src/game/rules.ts';
import { optimalMean } from '../../src/solver/advice.ts';
import { spellOut } from '../../src/solver/fingerprint.ts';
import { loadOrSolve } from '../../src/ui/coach/worker/solutionCache.ts';
import { houseRulesOf } from '../../src/variants/house.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';

type Entries = Map<string, { table: Float32Array }>;

const timex = rulesById('timex');

const cacheOf = (entries: Entries) => ({
  keys: async () => [...entries.keys()],
  get: async (key) => structuredClone(entries.get(key)),
  set: async (key, entry) => void entries.set(key, structuredClone(entry)),
  remove: async (keys) => keys.forEach((key) => entries.delete(key)),
});

async function load(openCache?, rules = timex) {
  const progress: number[] = [];
  const solution = await loadOrSolve(rules, (fraction) => progress.push(fraction), openCache);
  expect(progress.at(-1)).toBe(1);
  return { mean: optimalMean(solution).toFixed(4), solved: progress.length > 1 };
}

const SOLVED = { mean: '245.8708', solved: true };
const READ = { mean: '245.8708', solved: false };

const stocked: Entries = new Map();
await load(() => cacheOf(stocked));

test('a stored table is read back', async () => {
  expect(await load(() => cacheOf(stocked))).toEqual(READ);
});

test.each<[string, (entry: { table: Float32Array }) => unknown]>([
  ['a flipped bit', ({ table }) => (new Uint8Array(table.buffer)[4001]! ^= 1)],
  ['a short table', (entry) => (entry.table = entry.table.slice(1))],
  ['something else', (entry) => Object.assign(entry, { table: 'nonsense' })],
])('%s is solved again, and replaced', async (_, damage) => {
  const entries = structuredClone(stocked);
  entries.forEach(damage);
  expect(await load(() => cacheOf(entries))).toEqual(SOLVED);
  expect(await load(() => cacheOf(entries))).toEqual(READ);
});

test('changed rules and other solvers lose their tables, and other rules keep theirs', async () => {
  const entries = structuredClone(stocked).set('0123/yams/4567', { table: new Float32Array() });
  await load(() => cacheOf(entries), rulesById('yaht-no-bonus'));
  const richer = await load(() => cacheOf(entries), { ...timex, bonus: { from: 63, points: 36 } });
  expect(Number(richer.mean)).toBeGreaterThan(246);
  expect([...entries.keys()].map((key) => key.split('/')[1])).toEqual(['yaht-no-bonus', 'timex']);
});

test('it works with no IndexedDB, and with a full one', async () => {
  const full = { ...cacheOf(new Map()), set: () => Promise.reject(new Error('quota exceeded')) };
  expect(await load()).toEqual(SOLVED);
  expect(await load(() => full)).toEqual(SOLVED);
});

test('the key follows what the rules do, not what they are called', () => {
  const yahtzee = rulesById('yahtzee');
  const idleJoker: Rules = { ...yahtzee, joker: () => null };
  expect(new Set([...RULE_SETS, idleJoker].map(spellOut)).size).toBe(RULE_SETS.length + 1);
  expect(spellOut({ ...yahtzee, name: 'Kniffel' })).toBe(spellOut(yahtzee));
});

test('house rules keep each other’s tables, up to the eight that were used last', async () => {
  const entries = new Map();
  const withBonus = (points) =>
    parseHouseRules({
      ...houseRulesOf(timex, 'Ours'),
      boxes: [{ needs: 'chance', dice: 'all', points: 0, letter: 'C' }],
      bonus: { from: 63, points },
    });
  const isSolved = async (points) => (await load(() => cacheOf(entries), withBonus(points))).solved;
  const solved = [];
  for (const points of [1, 2, 1, 2, 3, 4, 5, 6, 7, 8, 1, 9, 1, 2])
    if (await isSolved(points)) solved.push(points);
  expect(solved).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 2]);
});
