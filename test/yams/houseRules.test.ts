import { describe, expect, test } from 'vitest';
import { parseHouseRules } from '../../src/formats/houseRules.ts';
import { parseKeymap } from '../../src/formats/keymap.ts';
import { EMPTY_CARD, fill, openBoxes, placements, total } from '../../src/game/card.ts';
import { UPPER_BOXES } from '../../src/game/rules.ts';
import { NEEDS, scoreBy } from '../../src/game/scoring.ts';
import { cardsOf } from '../../src/match/desk.ts';
import { advise } from '../../src/solver/advice.ts';
import { LEVELS } from '../../src/solver/levels.ts';
import { chooseMove } from '../../src/solver/players.ts';
import { solve } from '../../src/solver/solve.ts';
import { EXAMPLES } from '../../src/variants/draft.ts';
import { houseRulesOf } from '../../src/variants/house.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { roleOf } from '../../src/yams/layout.ts';
import { freeLetters, lettersUnder } from '../../src/yams/letters.ts';
import { randomGame } from '../solver/games.ts';
import { plainSolver } from '../solver/plainSolver.ts';
import { readRows } from '../fixtures/read.ts';
import { sit } from '../support.ts';

const house = (boxes, bonus = { from: 63, points: 35 }) =>
  parseHouseRules({
    version: 1,
    name: 'Ours',
    bonus,
    boxes: boxes.map((box) => ({ needs: 'chance', points: 0, dice: 'all', ...box })),
  });

test.each([
  ['pair', '66255', 12],
  ['pair', '33366', 12],
  ['twoPairs', '33366', 18],
  ['twoPairs', '33336', 0],
  ['threeAlike', '44444', 12],
  ['fourAlike', '44444', 16],
  ['fullHouse', '44444', 0],
  ['fullHouseOrFive', '44444', 20],
  ['fourInARow', '12345', 14],
  ['fourInARow', '12346', 10],
  ['oneToFive', '23456', 0],
  ['twoToSix', '65432', 20],
])('the matching dice of %s in %s add up to %i', (needs, dice, points) => {
  expect(scoreBy({ needs, points: 0, dice: 'matching' }, [...dice].map(Number))).toBe(points);
});

test("the editor's example meets each need", () => {
  const missed = NEEDS.filter(
    (needs) => !scoreBy({ needs, points: 1, dice: 'none' }, EXAMPLES[needs]),
  );
  expect(missed).toEqual([]);
});

test('Yatzy shows seven letters, has 15 turns, and keeps its last two boxes in R22 and R23', () => {
  const player = sit({ rules: 'yatzy' }).start(41);
  expect([player.display, player.desk.calculator.registers[19]]).toEqual(['34264PDBCSLF', 15]);
  player.press('R/S +').loadDice('66666').press('R/S Y').loadDice('55221').press('R/S P');
  const { registers } = player.desk.calculator;
  expect([6, 19, 22, 23].map((at) => registers[at])).toEqual([10, 12, 19, 50]);
  expect(player.press('R/S D R/S B').display.slice(5)).toBe('CSLF');
});

test('the eighth letter moves into view', () => {
  expect(sit({ rules: 'yatzy' }).start(41).press('R/S P').display.slice(5)).toBe('DBCSLF+');
});

test.each(freeLetters(UPPER_BOXES.map(({ letter }) => letter)))('%s chooses its box', (letter) => {
  const player = sit({ rules: house([{ letter }]) })
    .start(41)
    .press(`R/S ${letter}`);
  expect(player.desk.calculator.registers[6]).toBe(19);
});

test.each([
  ['CHANCE', 'chance'],
  ['CHANCE 2', 'chance2'],
  ['MEM', 'chance3'],
])('typing %s fills %s', (typed, box) => {
  const rules = house([{ letter: 'A' }, { letter: 'B' }, { letter: 'C', name: 'Mémé' }]);
  const { facts } = sit({ rules }).start(41).press(`R/S "${typed}"`);
  expect(facts).toContainEqual(expect.objectContaining({ kind: 'filled', box }));
});

test("a released keymap's letter gives way only under rules where its key is taken", () => {
  const { letters } = parseKeymap({ letters: { fullHouse: 'P', threeOfAKind: 'H' } });
  expect(lettersUnder(rulesById('yams'), letters)).toEqual(letters);
  expect(lettersUnder(rulesById('yatzy'), letters)).toEqual({ threeOfAKind: 'H' });
  const chain = { fullHouse: 'G', fourOfAKind: 'F' };
  expect(lettersUnder(rulesById('family-yams'), chain)).toEqual({});
});

const AT_THE_LIMITS = house(
  [
    { letter: '+', needs: 'plus', points: 500 },
    { letter: '-', needs: 'minus', points: 495 },
    { letter: 'Y', needs: 'fiveAlike', points: 500 },
  ],
  { from: 105, points: 500 },
);
const solution = solve(AT_THE_LIMITS);

test('the solver holds the highest numbers that a file may', () => {
  const toCome = plainSolver(AT_THE_LIMITS);
  const late = ['a', 'b', 'c', 'd']
    .flatMap((seed) => randomGame(AT_THE_LIMITS, seed).decisions)
    .filter(({ position }) => openBoxes(AT_THE_LIMITS, position.card).length <= 4);
  for (const { position } of late) {
    const moves = advise(solution, position);
    for (const placement of placements(AT_THE_LIMITS, position.card, position.dice)) {
      const next = fill(AT_THE_LIMITS, position.card, position.dice, placement);
      const { expected } = moves.find(({ box }) => box === placement.box.id);
      expect(expected).toBeCloseTo(total(AT_THE_LIMITS, next) + toCome(next), 2);
    }
  }
});

test.each(LEVELS)('the %s computer has a legal move in every position', async (level) => {
  for (const { position } of randomGame(AT_THE_LIMITS, level).decisions) {
    const move = await chooseMove(
      level,
      AT_THE_LIMITS,
      position,
      [EMPTY_CARD],
      async () => solution,
    );
    const same = ({ box, keep }) => box === move.box && `${keep}` === `${move.keep?.toSorted()}`;
    expect(advise(solution, position).some(same)).toBe(true);
  }
});

describe('rules of version 2', () => {
  const [, , GROWING, YACHT] = readRows('house-rules-2.jsonl').map((row) => row.rules);
  const UPPER = '11123 1 22213 2 33312 3 44412 4 55552 5 66612 6';
  const played = (house, keys) =>
    sit({ rules: parseHouseRules(house), dice: 'real' })
      .start(5)
      .press(keys);
  const totalOf = ({ desk }) => total(desk.game.setup.rules, cardsOf(desk)[0]);

  test('an upper total of 68 earns nothing with no bonus, and 38 with 30 from 60 and 1 a point', () => {
    expect([YACHT, GROWING].map((house) => totalOf(played(house, UPPER)))).toEqual([68, 106]);
  });

  test('R21 counts each further five alike, even beside Baillard’s registers', () => {
    const house = { ...houseRulesOf(rulesById('yams'), 'Ours'), version: 2, fiveAlikeAgain: 25 };
    const player = played(house, '11111 1 22222 Y 33333 3 44444 +');
    expect([player.register(21), totalOf(player)]).toEqual([2, 5 + 60 + 15 + 20 + 2 * 25]);
    expect(roleOf(player.desk.game.setup.rules, 21)).toEqual({ kind: 'extras' });
  });
});
