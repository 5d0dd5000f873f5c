import { expect, test } from 'vitest';
import { EMPTY_CARD, total } from '../../src/game/card.ts';
import { sum } from '../../src/game/dice.ts';
import type { Rules } from '../../src/game/rules.ts';
import { optimalMean } from '../../src/solver/advice.ts';
import { LEVELS, type Level } from '../../src/solver/levels.ts';
import { playGame } from '../../src/solver/play.ts';
import { chooseMove, strategyAt } from '../../src/solver/players.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';
import { seededDie } from './games.ts';
import { solved } from './solved.ts';

const yaht = rulesById('yaht');
const yahtSolution = solved(yaht);

function noTable(): never {
  throw new Error('asked for the table');
}

async function measure(level: Level, rules: Rules, games: number) {
  const player = await strategyAt(level, rules, level === 'perfect' ? () => yahtSolution : noTable);
  const throwDie = seededDie(level);
  const scores = Array.from({ length: games }, () =>
    total(rules, playGame(rules, player, throwDie)),
  );
  const mean = sum(scores) / games;
  return { mean, error: Math.sqrt(sum(scores.map((score) => (score - mean) ** 2))) / games };
}

test.each([
  ['perfect', optimalMean(yahtSolution)],
  ['club', 235],
] as const)('%s lies within three standard errors of %d under yaht', async (level, target) => {
  const { mean, error } = await measure(level, yaht, 3000);
  expect(Math.abs(mean - target)).toBeLessThan(3 * error);
});

test.each(RULE_SETS)('club beats beginner under $id, and neither needs a table', async (rules) => {
  const beginner = await measure('beginner', rules, 300);
  const club = await measure('club', rules, 300);
  expect(beginner.mean).toBeGreaterThan(rules.id === 'family-yams' ? 170 : 190);
  expect(club.mean).toBeGreaterThan(beginner.mean + 10);
});

test.each(LEVELS)(
  '%s takes five of a kind at once, and draws to an open straight',
  async (level) => {
    const move = (dice: number[]) =>
      chooseMove(
        level,
        yaht,
        { card: EMPTY_CARD, dice, throwsLeft: 2 },
        [EMPTY_CARD],
        () => yahtSolution,
      );
    expect(await move([4, 4, 4, 4, 4])).toEqual({ box: 'yahtzee' });
    expect(await move([5, 3, 2, 4, 2])).toEqual({ keep: [2, 3, 4, 5] });
  },
);
