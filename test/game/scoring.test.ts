import { describe, expect, test } from 'vitest';
import { EMPTY_CARD, fill, placements, total, upperTotal } from '../../src/game/card.ts';
import { RULE_IDS, rulesById } from '../../src/variants/ruleSets.ts';

const THROWS = Array.from({ length: 6 ** 5 }, (_, number) =>
  [...number.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1),
);

// Counted on paper. A pattern has (ways to pick its faces) × (orders of its dice) throws.
const FIVE = 6;
const FOUR_AND_ONE = 6 * 5 * 5;
const THREE_AND_TWO = 6 * 5 * 10;
const THREE_ONE_ONE = 6 * 10 * 20;
const FIVE_IN_A_ROW = 2 * 120;
// Each of three runs with one face doubled, then 12346 and 13456.
const FOUR_IN_A_ROW = FIVE_IN_A_ROW + 3 * 4 * 60 + 2 * 120;
const THREE_OR_MORE = FIVE + FOUR_AND_ONE + THREE_AND_TWO + THREE_ONE_ONE;

// Turning every die over keeps each pattern, so the sum averages 17.5 within any of them.
const sumPlus = (count, premium) => ({ count, points: count * (17.5 + premium) });
const flat = (count, each) => ({ count, points: count * each });

const upper = Object.fromEntries(
  ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'].map((id, index) => [
    id,
    { count: 6 ** 5 - 5 ** 5, points: 5 * 6 ** 4 * (index + 1) },
  ]),
);

const yams = (five) => ({
  ...upper,
  plus: sumPlus(7776, 0),
  minus: sumPlus(7776, 0),
  threeOfAKind: sumPlus(THREE_OR_MORE, 10),
  fourOfAKind: sumPlus(FIVE + FOUR_AND_ONE, 20),
  fullHouse: sumPlus(FIVE + THREE_AND_TWO, 30),
  straight: sumPlus(FIVE_IN_A_ROW, 40),
  yams: five,
});

const yahtzee = (large) => ({
  ...upper,
  chance: sumPlus(7776, 0),
  threeOfAKind: sumPlus(THREE_OR_MORE, 0),
  fourOfAKind: sumPlus(FIVE + FOUR_AND_ONE, 0),
  fullHouse: flat(THREE_AND_TWO, 25),
  smallStraight: flat(FOUR_IN_A_ROW, 30),
  largeStraight: flat(FIVE_IN_A_ROW, large),
  yahtzee: flat(FIVE, 50),
});

// A face averages 3.5, and the higher of two different faces 14 / 3.
const matching = (count, dice) => ({ count, points: count * dice * 3.5 });
const TWO_PAIRS = 15 * 4 * 30 + THREE_AND_TWO;
const ANY_PAIR = 6 ** 5 - 720;

const household = (small, large) => ({
  ...upper,
  chance: sumPlus(7776, 0),
  threeOfAKind: matching(THREE_OR_MORE, 3),
  fourOfAKind: matching(FIVE + FOUR_AND_ONE, 4),
  smallStraight: flat(120, small),
  largeStraight: flat(120, large),
  yams: flat(FIVE, 50),
});

const EXPECTED = {
  'family-yams': { ...household(30, 40), fullHouse: flat(THREE_AND_TWO, 25) },
  yatzy: {
    ...household(15, 20),
    pair: { count: ANY_PAIR, points: (ANY_PAIR - TWO_PAIRS) * 7 + (TWO_PAIRS * 28) / 3 },
    twoPairs: matching(TWO_PAIRS, 4),
    fullHouse: sumPlus(THREE_AND_TWO, 0),
  },
  yams: yams(sumPlus(FIVE, 50)),
  'yams-63': yams(sumPlus(FIVE, 50)),
  'yams-flat': yams(flat(FIVE, 50)),
  'yams-63-flat': yams(flat(FIVE, 50)),
  yahtzee: yahtzee(40),
  yaht: yahtzee(35),
  'yaht-no-bonus': yahtzee(35),
  timex: yahtzee(40),
};

test.each(RULE_IDS)('every box of %s over all 7,776 throws', (id) => {
  const found = {};
  for (const dice of THROWS) {
    for (const { box, points } of placements(rulesById(id), EMPTY_CARD, dice)) {
      found[box.id] ??= { count: 0, points: 0 };
      found[box.id].count += points > 0 ? 1 : 0;
      found[box.id].points += points;
    }
  }
  expect(found).toEqual(EXPECTED[id]);
});

const diceOf = (text) => [...text].map(Number);

const offers = (id, dice, scores = {}) =>
  Object.fromEntries(
    placements(rulesById(id), { scores, extras: 0 }, diceOf(dice)).map(({ box, points }) => [
      box.id,
      points,
    ]),
  );

/** Plays moves written as `box:dice`. */
function played(id, moves) {
  const rules = rulesById(id);
  return moves.split(/\s+/).reduce((card, move) => {
    const [boxId, text] = move.split(':');
    const placement = placements(rules, card, diceOf(text)).find(({ box }) => box.id === boxId);
    return fill(rules, card, diceOf(text), placement);
  }, EMPTY_CARD);
}

const totalOf = (id, moves) => total(rulesById(id), played(id, moves));

test.each([
  ['yahtzee', '12334', 'smallStraight', 30],
  ['yahtzee', '12346', 'smallStraight', 30],
  ['yahtzee', '12356', 'smallStraight', 0],
  ['yahtzee', '33345', 'threeOfAKind', 18],
  ['yahtzee', '14444', 'fullHouse', 0],
  ['yams', '14444', 'fullHouse', 0],
  ['yahtzee', '33333', 'fourOfAKind', 15],
  ['yams', '33333', 'fourOfAKind', 35],
  ['yams', '33333', 'fullHouse', 45],
  ['timex', '33333', 'fullHouse', 0],
])('%s: %s in %s scores %i', (id, dice, box, points) => {
  expect(offers(id, dice)[box]).toBe(points);
});

describe('the forced joker', () => {
  const lower = {
    chance: 9,
    threeOfAKind: 0,
    fourOfAKind: 0,
    fullHouse: 0,
    smallStraight: 0,
    largeStraight: 0,
  };

  test.each([50, 0])('with %i in the box, takes its own upper box first', (score) => {
    expect(offers('yahtzee', '44444', { yahtzee: score })).toEqual({ fours: 20 });
  });

  test('then pays any lower box in full', () => {
    expect(offers('yahtzee', '44444', { yahtzee: 50, fours: 8 })).toEqual({
      chance: 20,
      threeOfAKind: 20,
      fourOfAKind: 20,
      fullHouse: 25,
      smallStraight: 30,
      largeStraight: 40,
    });
  });

  test('and at last puts a zero in an upper box', () => {
    const scores = { ...lower, yahtzee: 50, ones: 1, twos: 2, threes: 3, fours: 8 };
    expect(offers('yahtzee', '44444', scores)).toEqual({ fives: 0, sixes: 0 });
  });

  test.each(['yaht', 'timex'])('does not exist in %s', (id) => {
    expect(offers(id, '44444', { yahtzee: 50 })).toMatchObject({ ones: 0, largeStraight: 0 });
  });
});

describe('bonuses', () => {
  const sixty = 'sixes:66661 fives:55551 fours:44441';

  test.each([
    ['yams', 90],
    ['yams-flat', 90],
    ['yams-63', 60],
    ['yahtzee', 60],
  ])('60 in the upper boxes makes %s total %i', (id, points) => {
    expect(totalOf(id, sixty)).toBe(points);
  });

  test('the upper bonus is paid once', () => {
    expect(totalOf('yahtzee', `${sixty} threes:31111`)).toBe(63 + 35);
    expect(totalOf('yahtzee', `${sixty} threes:31111 twos:22211 ones:11122`)).toBe(72 + 35);
  });

  test('the 100 stays out of the upper total', () => {
    expect(upperTotal(played('yahtzee', 'yahtzee:11111 ones:11111'))).toBe(5);
    expect(totalOf('yahtzee', 'yahtzee:11111 ones:11111')).toBe(155);
  });

  test.each([
    ['yaht', 'yahtzee:11111 ones:11111', 155],
    ['yaht-no-bonus', 'yahtzee:11111 ones:11111', 55],
    ['yahtzee', 'yahtzee:11112 ones:11111', 5],
  ])('%s: %s totals %i', (id, moves, points) => expect(totalOf(id, moves)).toBe(points));
});

test.each([
  ['plus:43651 minus:44651', 19],
  ['minus:44651 plus:43651', 19],
  ['minus:43651 plus:43651', 19],
  ['plus:43651 minus:43651', 19],
  ['plus:44651 minus:43651', 39],
  ['minus:43651 plus:44651', 39],
])('minus counts only below plus: %s totals %i', (moves, points) => {
  expect(totalOf('yams', moves)).toBe(points);
});

const UPPER = 'ones:11111 twos:22222 threes:33333 fours:44444 fives:55555 sixes:66666';
const ALIKE = 'threeOfAKind:66666 fourOfAKind:66666';

test.each([
  [
    'yams',
    484,
    `${UPPER} ${ALIKE} fullHouse:66666 straight:23456 yams:66666 plus:66666 minus:66665`,
  ],
  [
    'timex',
    375,
    `${UPPER} ${ALIKE} fullHouse:66655 smallStraight:23456 largeStraight:23456 yahtzee:66666 chance:66666`,
  ],
  [
    'yahtzee',
    1575,
    `yahtzee:66666 ${UPPER} ${ALIKE} fullHouse:66666 smallStraight:66666 largeStraight:66666 chance:66666`,
  ],
])('the best card in %s totals %i', (id, points, moves) => expect(totalOf(id, moves)).toBe(points));
