/** Statistical tests of a kind of dice, for the tests and for the figures in the manual. */
import { EMPTY_CARD } from '../../src/game/card.ts';
import { DIE_NUMBERS, FACES, hasAlike, hasThreeAndTwo, sum } from '../../src/game/dice.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { dailyTerms } from '../../src/match/daily.ts';
import { SOLO } from '../../src/match/game.ts';
import { throwDice } from '../../src/yams/generator.ts';
import { TURNS_LEFT } from '../../src/yams/layout.ts';
import { BLANK } from '../../src/yams/machine.ts';
import { loadCard, readPosition } from '../../src/yams/registers.ts';
import { spendThrow } from '../../src/yams/throwing.ts';
import { prepareGame } from '../../src/yams/yams.ts';

const ORDERED_THROWS = 6 ** 5;
const [TURNS, SEATS, THROWS] = [13, 2, 3];

/** Seeds that are as alike as they can be: the dates of daily games, from the start of 2027. */
export const dates = (days) =>
  Array.from({ length: days }, (_, day) => dailyTerms(new Date(2027, 0, 1 + day)).seed);

/** What R00 holds after one die is thrown from this seed, with the original generator. */
export function nextSeed(seed) {
  const calculator = { ...CLEARED, registers: [seed, 0] };
  const thrown = throwDice({ calculator, scratch: BLANK }, { ...SOLO, dice: 'original' }, [1]);
  return thrown.calculator.registers[0];
}

/** A game in which every seat throws all five dice three times, as `game[turn][seat][throw]`. */
export function dealGame(dice, seed) {
  const config = { ...SOLO, dice, seed };
  const seeded = { ...CLEARED, registers: CLEARED.registers.slice(0, 21).with(0, seed) };
  let machine = prepareGame(seeded, config);
  const turnOf = (seat, turn) => {
    const { registers } = loadCard(machine.calculator, SOLO.rules, EMPTY_CARD);
    const calculator = { ...seeded, registers: registers.with(TURNS_LEFT, TURNS - turn) };
    machine = { ...machine, calculator };
    return Array.from({ length: THROWS }, () => {
      ({ machine } = spendThrow(machine, { ...config, seat }, DIE_NUMBERS));
      return readPosition(machine.calculator, SOLO.rules).dice;
    });
  };
  return Array.from({ length: TURNS }, (_, turn) =>
    Array.from({ length: SEATS }, (_, seat) => turnOf(seat, turn)),
  );
}

/** A value of chi-squared as a number of standard deviations, after Wilson and Hilferty. */
function deviationOf(chiSquared, degreesOfFreedom) {
  const variance = 2 / (9 * degreesOfFreedom);
  return (Math.cbrt(chiSquared / degreesOfFreedom) - 1 + variance) / Math.sqrt(variance);
}

const cellOf = (faces) => faces.reduce((cell, face) => cell * 6 + face - 1, 0);

function countsOf(cells, cellCount) {
  const counts = Array(cellCount).fill(0);
  for (const cell of cells) counts[cell]++;
  return counts;
}

/** Pearson's chi-squared. */
const misfit = (counts, expectedIn) =>
  sum(counts.map((count, cell) => (count - expectedIn(cell)) ** 2 / expectedIn(cell)));

const unevenness = (cells) =>
  deviationOf(
    misfit(countsOf(cells, ORDERED_THROWS), () => cells.length / ORDERED_THROWS),
    ORDERED_THROWS - 1,
  );

/** Each die of one throw against each die of the other: 25 tables of six faces by six. */
function dependence(pairs) {
  const tables = DIE_NUMBERS.flatMap((one) =>
    DIE_NUMBERS.map((other) => {
      const counts = countsOf(
        pairs.map(([a, b]) => cellOf([a[one - 1], b[other - 1]])),
        36,
      );
      const row = (cell) => sum(counts.filter((_, it) => it - (it % 6) === cell - (cell % 6)));
      const column = (cell) => sum(counts.filter((_, it) => it % 6 === cell % 6));
      return misfit(counts, (cell) => (row(cell) * column(cell)) / pairs.length);
    }),
  );
  return deviationOf(sum(tables), tables.length * 25);
}

const hasRun = (dice, length) =>
  FACES.some(
    (low) =>
      FACES.filter((it) => it >= low && it < low + length && dice.includes(it)).length === length,
  );

const PATTERNS = {
  'five alike': (dice) => hasAlike(dice, 5),
  'four alike': (dice) => hasAlike(dice, 4) && !hasAlike(dice, 5),
  'three alike': (dice) => hasAlike(dice, 3) && !hasAlike(dice, 4),
  'a full house': hasThreeAndTwo,
  'five in a row': (dice) => hasRun(dice, 5),
  'four in a row': (dice) => hasRun(dice, 4),
};

const diceOf = (cell) => DIE_NUMBERS.map((at) => (Math.floor(cell / 6 ** (5 - at)) % 6) + 1);

function patternIn(cells, matches) {
  const isMatch = Array.from({ length: ORDERED_THROWS }, (_, cell) => matches(diceOf(cell)));
  const chance = isMatch.filter(Boolean).length / ORDERED_THROWS;
  const [count, expected] = [cells.filter((cell) => isMatch[cell]).length, cells.length * chance];
  return { deviation: (count - expected) / Math.sqrt(expected * (1 - chance)), count, expected };
}

const neighbours = (list) => list.slice(1).map((next, at) => [list[at], next]);

/**
 * For each test, by how many standard deviations the games are off what fair dice give. A pattern
 * also has its count, and the count to expect.
 */
export function runBattery(games) {
  const cells = games.flat(3).map(cellOf);
  const firstThrows = games.map((game) => game.map(([[first]]) => first));
  const pairs = {
    'throws of a turn': games.flat().flatMap(([throws]) => neighbours(throws)),
    turns: firstThrows.flatMap(neighbours),
    seats: games.flat().map((seats) => seats.map(([first]) => first)),
    seeds: neighbours(firstThrows).flatMap(([one, next]) => one.map((it, at) => [it, next[at]])),
  };
  return Object.fromEntries([
    ['all ordered throws', { deviation: unevenness(cells) }],
    ...Object.entries(PATTERNS).map(([name, matches]) => [name, patternIn(cells, matches)]),
    ...Object.entries(pairs).map(([name, it]) => [
      `between ${name}`,
      { deviation: dependence(it) },
    ]),
  ]);
}
