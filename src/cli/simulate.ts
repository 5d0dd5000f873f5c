import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { total } from '../game/card.ts';
import { FACES, sum } from '../game/dice.ts';
import { YAMS } from '../game/yams.ts';
import { LEVELS, type Level } from '../solver/levels.ts';
import { playGame } from '../solver/play.ts';
import { strategyAt } from '../solver/players.ts';
import { solve } from '../solver/solve.ts';
import { rulesById } from '../variants/ruleSets.ts';
import { wholeNumber } from './flags.ts';
import { progressBar } from './progress.ts';

const MAX_GAMES = 10_000_000;
const BIN_POINTS = 20;
const LONGEST_BAR = 40;

export async function simulate(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      rules: { type: 'string', default: YAMS.id },
      games: { type: 'string', default: '1000' },
      level: { type: 'string', default: 'perfect' },
      seed: { type: 'string', default: '41' },
    },
  });
  const rules = rulesById(values.rules);
  const games = wholeNumber('games', values.games, 1, MAX_GAMES);
  const level = parseLevel(values.level);

  const strategy = await strategyAt(level, rules, () =>
    solve(rules, progressBar(`Solving ${rules.id}`)),
  );
  const random = seedrandom(values.seed);
  const throwDie = (): number => 1 + Math.floor(random() * FACES.length);
  const onProgress = progressBar('Playing');
  const scores = Array.from({ length: games }, (_, game) => {
    const card = playGame(rules, strategy, throwDie);
    onProgress((game + 1) / games);
    return total(rules, card);
  }).sort((a, b) => a - b);

  console.log([...summary(scores), '', ...histogram(scores), ''].join('\n'));
  const played = games === 1 ? '1 game' : `${games.toLocaleString('en')} games`;
  console.log(`${played} of ${rules.id} at level ${level}, from seed ${values.seed}`);
}

function parseLevel(text: string): Level {
  const level = LEVELS.find((known) => known === text.trim().toLowerCase());
  if (!level) throw new RangeError(`unknown level "${text}": use one of ${LEVELS.join(', ')}`);
  return level;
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
