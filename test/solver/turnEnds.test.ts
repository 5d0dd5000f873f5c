import { describe, expect, test } from 'vitest';
import { openBoxes, placements, total, fill } from '../../src/game/card.ts';
import { FACES, sum } from '../../src/game/dice.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { solveEndgame } from '../../src/solver/endgame.ts';
import { boundedChance, boundedWinningChances } from '../../src/solver/possible.ts';
import { endsAfterKeeps } from '../../src/solver/turnEnds.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { at, cardWith, randomGame } from './games.ts';
import { plainSolver } from './plainSolver.ts';
import { solved } from './solved.ts';

const [YAMS, TIMEX] = ['yams', 'timex'].map(rulesById);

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
