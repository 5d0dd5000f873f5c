import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHouseRules } from '../../src/formats/houseRules.ts';
import { EMPTY_CARD, openBoxes, placements, total, fill } from '../../src/game/card.ts';
import { FACES, sum } from '../../src/game/dice.ts';
import { bestAgainstNext } from '../../src/match/grading.ts';
import { advise } from '../../src/solver/advice.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { isEndgame, solveEndgame } from '../../src/solver/endgame.ts';
import { boundedChance, boundedWinningChances } from '../../src/solver/possible.ts';
import { explainByPoints, reasonFor } from '../../src/solver/reasons.ts';
import { endsAfterKeeps } from '../../src/solver/turnEnds.ts';
import { fullEnglish } from '../../src/text/fullEnglish.ts';
import { french } from '../../src/text/french.ts';
import { partsInWords, reasonInWords } from '../../src/text/reasons.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';
import { readRows } from '../fixtures/read.ts';
import { randomGame } from './games.ts';
import { plainSolver } from './plainSolver.ts';
import { solved } from './solved.ts';

const [YAMS, TIMEX] = ['yams', 'timex'].map(rulesById);

/** Zeros everywhere but in the open boxes, apart from the given scores. */
function cardWith(rules, open, scores = {}) {
  const filled = rules.boxes.filter(({ id }) => !open.includes(id)).map(({ id }) => [id, 0]);
  return { scores: { ...Object.fromEntries(filled), ...scores }, extras: 0 };
}

const at = (card, dice, throwsLeft) => ({ card, dice: [...dice].map(Number), throwsLeft });

function endsAfter(rules, position, keep, aim) {
  const ends = endsAfterKeeps(solveEndgame(rules, position.card), position, aim);
  return ends([...keep].map(Number)).map(({ box, chance, points }) => [box, chance, points]);
}

const near = (rows) =>
  rows.map(([box, ...figures]) => [box, ...figures.map((it) => expect.closeTo(it, 9))]);

describe('how a turn ends', () => {
  const pair = { plus: 20, minus: 10 };

  test.each([
    [
      'four alike, two throws',
      cardWith(YAMS, ['yams'], pair),
      '44442',
      2,
      '4444',
      [
        ['yams', 25 / 36, 0],
        ['yams', 11 / 36, 70],
      ],
    ],
    [
      'an open straight, two throws',
      cardWith(TIMEX, ['largeStraight']),
      '23455',
      2,
      '2345',
      [
        ['largeStraight', 5 / 9, 40],
        ['largeStraight', 4 / 9, 0],
      ],
    ],
    [
      'two pairs, one throw',
      cardWith(TIMEX, ['fullHouse']),
      '22561',
      1,
      '22',
      [
        ['fullHouse', 196 / 216, 0],
        ['fullHouse', 20 / 216, 25],
      ],
    ],
    [
      'one die for Chance, two throws',
      cardWith(TIMEX, ['chance']),
      '66661',
      2,
      '6666',
      [['chance', 1, 28.25]],
    ],
    [
      'Minus, which must stay below 20',
      cardWith(YAMS, ['minus'], { plus: 20 }),
      '44456',
      1,
      '4445',
      [
        ['minus', 4 / 6, 0],
        ['minus', 2 / 6, 18.5],
      ],
    ],
  ])('by hand: %s', (name, card, dice, throwsLeft, keep, ends) => {
    const rules = 'plus' in card.scores ? YAMS : TIMEX;
    expect(endsAfter(rules, at(card, dice, throwsLeft), keep)).toEqual(near(ends));
  });

  test('with a target it follows the play for that, and for points once that is decided', () => {
    const position = at(cardWith(TIMEX, ['chance']), '66661', 2);
    // Only a six will do. After any other face the die is thrown again, and averages 3.5.
    expect(endsAfter(TIMEX, position, '6666', { target: 30 })).toEqual(
      near([['chance', 1, 24 + 1 + (5 / 6) * 3.5]]),
    );
    expect(endsAfter(TIMEX, position, '6666', { target: 31 })).toEqual(
      near([['chance', 1, 28.25]]),
    );
  });

  /** Plays every throw out with the plain solver's values. Gives the worth, and each end's chance. */
  function plainEnds(rules, toCome, card) {
    const known = new Map();
    const best = (options) => options.reduce((a, b) => (b.worth > a.worth + 1e-9 ? b : a));
    const remembered = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
    const stand = (dice) =>
      placements(rules, card, dice).map((placement) => {
        const after = fill(rules, card, dice, placement);
        const ends = { [`${placement.box.id} ${placement.points > 0}`]: 1 };
        return { worth: total(rules, after) + toCome(after), ends };
      });
    const keepsOf = (dice) =>
      dice.reduce((all, die) => all.flatMap((it) => [it, [...it, die]]), [[]]);

    return function after(held, throwsLeft) {
      return remembered(`${held} ${throwsLeft}`, () => {
        if (held.length === 5) {
          const keeps = throwsLeft > 1 ? keepsOf(held).filter(({ length }) => length < 5) : [];
          return best([...stand(held), ...keeps.map((keep) => after(keep, throwsLeft - 1))]);
        }
        const faces = FACES.map((face) => after([...held, face].sort(), throwsLeft));
        const ends = {};
        for (const [end, chance] of faces.flatMap((it) => Object.entries(it.ends)))
          ends[end] = (ends[end] ?? 0) + chance / 6;
        return { worth: sum(faces.map(({ worth }) => worth)) / 6, ends };
      });
    };
  }

  test.each(['yams', 'yahtzee'])('agrees with the plain solver in %s', (id) => {
    const rules = rulesById(id);
    const toCome = plainSolver(rules);
    const isLate = ({ card }) => [3, 4].includes(openBoxes(rules, card).length);
    const decisions = [...'abcdefgh']
      .flatMap((seed) => randomGame(rules, seed).decisions)
      .filter(({ position, move }) => 'keep' in move && isLate(position));
    expect(decisions.length).toBeGreaterThan(3);
    for (const { position, move } of decisions) {
      const plain = plainEnds(rules, toCome, position.card)(move.keep, position.throwsLeft).ends;
      const ends = endsAfter(rules, position, move.keep);
      expect(
        Object.fromEntries(ends.map(([box, chance, points]) => [`${box} ${points > 0}`, chance])),
      ).toEqual(Object.fromEntries(near(Object.entries(plain))));
    }
  });
});

describe('a reason', () => {
  const HOUSE = readRows('house-rules.jsonl').map(({ rules }) => parseHouseRules(rules));

  /** Whole tables take seconds each, so under most rules only the last turns are solved. */
  const WHOLE = ['yams', 'yahtzee', 'timex'];

  test.each([...RULE_SETS, ...HOUSE].map((rules) => [rules.name ?? rules.id, rules]))(
    'has parts that add up to the loss, and words in both languages: %s',
    (_, rules) => {
      const isWhole = WHOLE.includes(rules.id);
      const picks = fc.tuple(fc.nat(), fc.nat());
      const property = fc.property(
        fc.nat(),
        fc.constantFrom(6, 6, 2),
        picks,
        (seed, sides, [a, b]) => {
          const positions = randomGame(rules, `${seed}`, sides)
            .decisions.map(({ position }) => position)
            .filter(({ card }) => isWhole || isEndgame(rules, card));
          const solution = isWhole ? solved(rules) : solveEndgame(rules, positions[0].card);
          for (const position of positions) {
            const moves = advise(solution, position);
            const [better, worse] = [a, b]
              .map((pick) => moves[pick % moves.length])
              .sort((x, y) => y.expected - x.expected);
            const reason = explainByPoints(solution, position, { better, worse });
            const parts = Object.values(reason.parts);
            expect(sum(parts)).toBeCloseTo(better.expected - worse.expected, 3);
            expect(reason.parts[reason.lead]).toBe(Math.max(...parts));
            for (const text of [fullEnglish, french]) {
              expect(reasonInWords(rules, position, reason, text)).not.toMatch(
                /NaN|undefined|[ (]-\d/,
              );
              const [whole = 0, ...shown] = [
                ...partsInWords(reason, text).matchAll(/(−?)(\d+)[.,](\d)/g),
              ].map(([, minus, units, tenth]) => (minus ? -1 : 1) * Number(units + tenth));
              expect(sum(shown) + 0).toBe(whole);
            }
          }
        },
      );
      fc.assert(property, { seed: 41, numRuns: isWhole ? 12 : 4 });
    },
  );

  const why = (rules, position, comparison) =>
    reasonInWords(rules, position, reasonFor(solved(rules), position, comparison), fullEnglish);

  test('tells how often a keep makes its box', () => {
    const comparison = { better: { keep: [2, 3, 4, 5] }, worse: { keep: [3, 3] } };
    expect(why(YAMS, at(EMPTY_CARD, '23345', 2), comparison)).toMatch(
      /^Keeping 2 3 4 5 ends in Straight 56% of the time, for about 58 points; keeping 3 3 gets there only 2% /,
    );
  });

  test('tells what a box is worth later, as the table has it', () => {
    const card = cardWith(TIMEX, ['ones', 'chance']);
    const [both, ones, chance] = [['ones', 'chance'], ['ones'], ['chance']].map((open) =>
      plainSolver(TIMEX)(cardWith(TIMEX, open)),
    );
    expect(
      why(TIMEX, at(card, '11234', 0), { better: { box: 'ones' }, worse: { box: 'chance' } }),
    ).toBe(
      `Taking 11 in Chance uses up a box worth about ${Math.round(both - ones)} points in later turns. ` +
        `Taking 2 in Ones uses up one worth only about ${Math.round(both - chance)}.`,
    );
  });

  test('tells the chance of the bonus', () => {
    // With 63 needed and 45 held, three sixes earn it.
    const card = cardWith(TIMEX, ['sixes', 'chance'], { threes: 9, fours: 16, fives: 20 });
    expect(
      why(TIMEX, at(card, '66654', 0), { better: { box: 'sixes' }, worse: { box: 'chance' } }),
    ).toMatch(
      // A die shows a six within three throws 91 times in 216, so three of five do 35.5 in 100.
      /^After taking 18 in Sixes, the chance of the 35-point bonus is 100%; after taking 27 in Chance, it is about 35%\./,
    );
  });

  test('tells what a gamble is for', () => {
    const position = at(cardWith(TIMEX, ['fullHouse', 'yahtzee']), '66644', 2);
    const aim = { rivals: [cardWith(TIMEX, [], { fives: 20, chance: 25 })] };
    const comparison = bestAgainstNext(adviseFor(solved(TIMEX), position, aim), aim);
    expect(why(TIMEX, position, comparison)).toMatch(
      /^Keeping 6 6 6 plays for about 50 in Yahtzee, which comes 9% of the time and would make the chance of winning 100%\..* after taking 25 in Full house, which averages/,
    );
  });
});

describe('a chance as people are told it', () => {
  const open = ['ones', 'twos', 'threes', 'fours', 'fives', 'yahtzee'];
  const position = at(cardWith(TIMEX, open), '12346', 2);
  // Five alike in all six boxes, and the bonus.
  const highest = 75 + 35 + 50;

  test.each([
    [highest, true],
    [highest + 1, false],
  ])('of reaching %i is above 0: %s', (target, isPossible) => {
    expect(adviseFor(solved(TIMEX), position, { target })[0].chance).toBe(0);
    expect(boundedChance(solved(TIMEX), position, { target }) > 0).toBe(isPossible);
  });

  test('of winning is 0 for the hint just when it is for the live chance, whoever is to move', () => {
    const rivalWith = (chance) =>
      cardWith(TIMEX, [], {
        yahtzee: 50,
        largeStraight: 40,
        smallStraight: 30,
        fourOfAKind: 30,
        chance,
      });
    for (const [rival, isPossible] of [
      [rivalWith(9), true],
      [rivalWith(11), false],
    ]) {
      const cards = [position.card, rival];
      const chances = [
        boundedChance(solved(TIMEX), position, { rivals: [rival] }),
        boundedWinningChances(solved(TIMEX), cards, { seat: 0, position })[0],
        boundedWinningChances(solved(TIMEX), cards)[0],
        1 - boundedWinningChances(solved(TIMEX), cards)[1],
      ];
      expect(chances.map((it) => it > 0)).toEqual(Array(4).fill(isPossible));
    }
  });
});
