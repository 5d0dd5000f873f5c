/** What a lower box needs and pays, as data, so that it can be both scored and put in words. */
import { countOf, FACES, hasThreeAndTwo, sum, type Dice } from './dice.ts';

/** Gives the dice that make a pattern (the highest, if there is a choice), or null if none do. */
type Matcher = (dice: Dice) => Dice | null;

const facesWith = (count: number, dice: Dice): number[] =>
  FACES.filter((face) => countOf(dice, face) >= count);

function alike(count: number, dice: Dice): Dice | null {
  const face = facesWith(count, dice).at(-1);
  return face ? Array<number>(count).fill(face) : null;
}

function twoPairs(dice: Dice): Dice | null {
  const faces = facesWith(2, dice);
  return faces.length === 2 ? [...faces, ...faces] : null;
}

const firstOf =
  (...runs: Dice[]): Matcher =>
  (dice) =>
    runs.find((run) => run.every((face) => dice.includes(face))) ?? null;

const run = (low: number, high: number): Dice => FACES.slice(low - 1, high);

const anything: Matcher = (dice) => dice;

const MATCHERS = {
  pair: (dice) => alike(2, dice),
  twoPairs,
  threeAlike: (dice) => alike(3, dice),
  fourAlike: (dice) => alike(4, dice),
  fiveAlike: (dice) => alike(5, dice),
  fullHouse: (dice) => (hasThreeAndTwo(dice) ? dice : null),
  fullHouseOrFive: (dice) => (hasThreeAndTwo(dice) ? dice : alike(5, dice)),
  fourInARow: firstOf(run(3, 6), run(2, 5), run(1, 4)),
  fiveInARow: firstOf(run(2, 6), run(1, 5)),
  oneToFive: firstOf(run(1, 5)),
  twoToSix: firstOf(run(2, 6)),
  chance: anything,
  plus: anything,
  minus: anything,
} satisfies Record<string, Matcher>;

export type Need = keyof typeof MATCHERS;

export const NEEDS = Object.keys(MATCHERS) as readonly Need[];

export const COUNTED_DICE = ['none', 'matching', 'all'] as const;

export interface Scoring {
  readonly needs: Need;
  readonly points: number;
  /** The dice whose sum is added to the points. */
  readonly dice: (typeof COUNTED_DICE)[number];
}

/** What a box pays for its matching dice. A joker makes all five match. */
export const payout = (scoring: Scoring, dice: Dice, matching = dice): number =>
  scoring.points + sum({ none: [], matching, all: dice }[scoring.dice]);

export function scoreBy(scoring: Scoring, dice: Dice): number {
  const matching = MATCHERS[scoring.needs](dice);
  return matching ? payout(scoring, dice, matching) : 0;
}

export const sumPlus = (points: number, needs: Need): Scoring => ({ needs, points, dice: 'all' });

export const flat = (points: number, needs: Need): Scoring => ({ needs, points, dice: 'none' });

export const sumOfMatching = (needs: Need): Scoring => ({ needs, points: 0, dice: 'matching' });
