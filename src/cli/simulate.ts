import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { total } from '../game/card.ts';
import { FACES, sum } from '../game/dice.ts';
import type { Rules } from '../game/rules.ts';
import { ORDERS } from '../match/game.ts';
import { LEVELS } from '../solver/levels.ts';
import { playGame, type ThrowDie } from '../solver/play.ts';
import { strategyAt, type Strategy } from '../solver/players.ts';
import { solve, type Solution } from '../solver/solve.ts';
import { playHeadToHead } from './headToHead.ts';
import { wholeNumber } from './flags.ts';
import { progressBar } from './progress.ts';
import { nameOfRules, readRules, RULES_FLAG, solvingBar } from './rules.ts';

const MAX_GAMES = 10_000_000;
const BIN_POINTS = 20;
const LONGEST_BAR = 40;

export async function simulateCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      rules: RULES_FLAG,
      games: { type: 'string', default: '1000' },
      level: { type: 'string' },
      against: { type: 'string' },
      order: { type: 'string' },
      seed: { type: 'string', default: '41' },
    },
  });
  const rules = await readRules(values.rules);
  const games = wholeNumber('games', values.games, 1, MAX_GAMES);
  const against = values.against === undefined ? null : oneOf('level', LEVELS, values.against);
  const level = oneOf('level', LEVELS, values.level ?? (against ? 'champion' : 'perfect'));
  const order = oneOf('order', ORDERS, values.order ?? 'rotate');
  if (values.order && !against) throw new Error('--order needs --against');

  const solved = (): Solution => solve(rules, solvingBar(rules));
  const random = seedrandom(values.seed);
  const throwDie = (): number => 1 + Math.floor(random() * FACES.length);
  const report = against
    ? await playHeadToHead(solved(), { level, against, order, games }, throwDie)
    : playAlone(rules, await strategyAt(level, rules, solved), games, throwDie);

  const played = games === 1 ? '1 game' : `${games.toLocaleString('en')} games`;
  const rival = against ? ` in each seat against ${against}` : '';
  console.log([...report, ''].join('\n'));
  console.log(
    `${played} of ${nameOfRules(rules)} at level ${level}${rival}, from seed ${values.seed}`,
  );
}

function oneOf<T extends string>(what: string, words: readonly T[], text: string): T {
  const word = words.find((known) => known === text.trim().toLowerCase());
  if (!word) throw new RangeError(`unknown ${what} "${text}": use one of ${words.join(', ')}`);
  return word;
}

function playAlone(rules: Rules, strategy: Strategy, games: number, throwDie: ThrowDie): string[] {
  const onProgress = progressBar('Playing');
  const scores = Array.from({ length: games }, (_, game) => {
    const card = playGame(rules, strategy, throwDie);
    onProgress((game + 1) / games);
    return total(rules, card);
  }).sort((a, b) => a - b);
  return [...summary(scores), '', ...histogram(scores)];
}

function summary(sorted: readonly number[]): string[] {
  const games = sorted.length;
  const mean = sum(sorted) / games;
  const squares = sum(sorted.map((score) => (score - mean) ** 2));
  const deviation = Math.sqrt(squares / Math.max(games - 1, 1));
  return [
    `Mean: ${mean.toFixed(2)}`,
    `Standard deviation: ${deviation.toFixed(2)}`,
    `Standard error: ${(deviation / Math.sqrt(games)).toFixed(2)}`,
    `Lowest ${sorted[0]}, median ${sorted[Math.floor(games / 2)]}, highest ${sorted.at(-1)}`,
  ];
}

function histogram(sorted: readonly number[]): string[] {
  const bins = sorted.map((score) => Math.floor(score / BIN_POINTS));
  const [first = 0, last = 0] = [bins[0], bins.at(-1)];
  const counts = Array.from(
    { length: last - first + 1 },
    (_, i) => bins.filter((bin) => bin === first + i).length,
  );
  const tallest = Math.max(...counts);
  return counts.map((count, i) => {
    const from = (first + i) * BIN_POINTS;
    const range = `${from}-${from + BIN_POINTS - 1}`;
    const bar = '#'.repeat(Math.ceil((count / tallest) * LONGEST_BAR));
    return `${range.padStart(9)} ${String(count).padStart(8)} ${bar}`.trimEnd();
  });
}
