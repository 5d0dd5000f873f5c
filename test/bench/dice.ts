/** How fair the generators are. */
import seedrandom from 'seedrandom';
import { randomSeed } from '../../src/ui/platform/random.ts';
import { dates, dealGame, nextSeed, runBattery } from '../yams/battery.ts';
import type { Figure } from './figure.ts';

const SEEDS = 200;

/** The cycle that each seed falls into, as the list of its states. */
function cycles() {
  const cycleOf = new Map();
  return Array.from({ length: SEEDS }, (_, index) => {
    const path = new Set();
    let state = index + 1;
    for (; !cycleOf.has(state) && !path.has(state); state = nextSeed(state)) path.add(state);
    const cycle = cycleOf.get(state) ?? [...path].slice([...path].indexOf(state));
    for (const visited of path) cycleOf.set(visited, cycle);
    return cycle;
  });
}

function sharesOfFaces(draws) {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    let state = seed;
    for (let draw = 0; draw < draws; draw++) counts[Math.floor((state = nextSeed(state)))]++;
  }
  return counts.map((count) => `${((100 * count) / (SEEDS * draws)).toFixed(2)}%`);
}

const GAMES = 36_500;

/** The original generator sticks on many numbers as large as dates, so it gets the page's own seeds. */
function seedsFor(dice) {
  const random = seedrandom('battery');
  return dice === 'original' ? dates(GAMES).map(() => randomSeed(random)) : dates(GAMES);
}

const batteryFigures = (dice) =>
  Object.entries(runBattery(seedsFor(dice).map((seed) => dealGame(dice, seed)))).map(
    ([test, { deviation, count, expected }]) => ({
      name: `${dice} dice, ${test}`,
      value: `${deviation.toFixed(1)}${count ? ` (${(count / expected).toFixed(3)} times)` : ''}`,
    }),
  );

export async function benchDice(): Promise<Figure[]> {
  const lengths = [...new Set(cycles())].map((cycle) => cycle.length).sort((a, b) => b - a);
  return [
    { name: `Cycle lengths, seeds 1 to ${SEEDS}`, value: lengths.join(', ') },
    { name: 'Ones to sixes, 5,000 draws from each', value: sharesOfFaces(5000).join(', ') },
    ...['fair', 'duplicate', 'original', 'loaded'].flatMap(batteryFigures),
  ];
}
