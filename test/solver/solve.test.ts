import { describe, expect, test } from 'vitest';
import { parseHouseRules } from '../../src/formats/houseRules.ts';
import { parsePosition } from '../../src/formats/position.ts';
import { fill, openBoxes, placements, total } from '../../src/game/card.ts';
import { scoreAlike } from '../../src/game/likeness.ts';
import type { Rules } from '../../src/game/rules.ts';
import { YAMS } from '../../src/game/yams.ts';
import { advise, bestMean, meanAt, optimalMean, perfectTurn } from '../../src/solver/advice.ts';
import { cellOf } from '../../src/solver/model.ts';
import { solve } from '../../src/solver/solve.ts';
import { turnMean, type RatedMove } from '../../src/solver/turn.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';
import { readRows } from '../fixtures/read.ts';
import { randomGame } from './games.ts';
import { plainSolver } from './plainSolver.ts';
import { solved } from './solved.ts';

const MEANS: Record<string, string> = {
  yams: '310.8089',
  'yams-63': '308.7626',
  'yams-flat': '304.2092',
  'yams-63-flat': '302.2006',
  yahtzee: '254.5877',
  yaht: '249.9895',
  'yaht-no-bonus': '241.7885',
  timex: '245.8708',
};

/** Nothing that ships mixes these features, so this shows that the solver follows the value. */
const HOUSE_RULES: Rules = {
  ...rulesById('yahtzee'),
  id: 'house',
  bonus: { from: 20, points: 70, perPointOver: 3 },
  extra: { box: 'fourOfAKind', points: 15 },
};

const label = (move: RatedMove) => ('box' in move ? move.box : move.keep.join(''));

const oddPositions = (rules: Rules) =>
  [6, 6, 6, 6, 6, 6, 3, 3, 2, 2, 2, 1].flatMap((sides, game) =>
    randomGame(rules, `${game}`, sides).decisions.map(({ position }) => position),
  );

const HOUSE_ROWS = ['house-rules.jsonl', 'house-rules-2.jsonl'].flatMap(readRows);
const LIKE_BUILT_IN = ['Yams', 'Family Yams', 'Yatzy', 'Yaht'];

test.each(HOUSE_ROWS)('$rules.name has its known mean', ({ rules, mean }) => {
  const house = parseHouseRules(rules);
  const builtIn = RULE_SETS.find((it) => scoreAlike(it, house));
  expect(builtIn !== undefined).toBe(LIKE_BUILT_IN.includes(rules.name));
  expect(Math.abs(optimalMean(solved(builtIn ?? house)) - mean)).toBeLessThan(0.001);
});

describe.each(Object.keys(MEANS).map(rulesById))('$id', (rules) => {
  test('has the known optimal mean', () => {
    expect(optimalMean(solved(rules)).toFixed(4)).toBe(MEANS[rules.id]);
  });

  test('rates the reference positions as the independent solver did', () => {
    const rows = readRows('optimal-play.jsonl').filter((row) => row.rules === rules.id);
    expect(rows).toHaveLength(20);
    for (const row of rows) {
      const moves = advise(solved(rules), parsePosition(JSON.stringify(row)).position);
      for (const [rank, { box, keep, expected }] of row.moves.entries()) {
        const same = moves.find((move) => label(move) === (box ?? keep));
        expect(same?.expected).toBeCloseTo(expected, 3);
        expect(moves[rank]?.expected).toBeCloseTo(expected, 3);
      }
    }
  });
});

describe.each([...RULE_SETS, HOUSE_RULES])('$id, after blind play', (rules) => {
  test('offers the legal boxes, and each different keep once', () => {
    for (const position of oddPositions(rules)) {
      const { card, dice, throwsLeft } = position;
      const keeps = Array.from({ length: throwsLeft > 0 ? 31 : 0 }, (_, bits) =>
        dice.filter((_, i) => bits & (1 << i)).sort(),
      ).map((keep) => keep.join(''));
      const boxes = placements(rules, card, dice).map(({ box }) => box.id);
      const offered = advise(solved(rules), position).map(label);
      expect(offered.sort()).toEqual([...new Set(keeps), ...boxes].sort());
    }
  });

  test('has a table entry that equals its turn played out', () => {
    const solution = solved(rules);
    for (const { card } of oddPositions(rules)) {
      const { row, column } = cellOf(solution.model, card);
      const entry = solution.table[row * solution.model.upper.states.length + column]!;
      expect(total(rules, card) + entry).toBeCloseTo(perfectTurn(solution, card).mean, 3);
    }
  });

  test('agrees with the plain solver over the last five turns', () => {
    const toCome = plainSolver(rules);
    const late = oddPositions(rules).filter(({ card }) => openBoxes(rules, card).length <= 5);
    for (const position of late) {
      const { card, dice } = position;
      const moves = advise(solved(rules), position);
      for (const placement of placements(rules, card, dice)) {
        const next = fill(rules, card, dice, placement);
        const rated = moves.find((move) => label(move) === placement.box.id);
        expect(rated?.expected).toBeCloseTo(total(rules, next) + toCome(next), 3);
      }
    }
  });
});

test.each([...RULE_SETS, HOUSE_RULES])(
  '$id has in every column the value of that turn worked out alone',
  (rules) => {
    const solution = solved(rules);
    const { model } = solution;
    const rows = model.lower.states.length;
    // That is every lane of every batch, and every copy. The rows take turns.
    model.upper.states.forEach((_, column) => {
      const row = rows - 1 - (column % rows);
      const alone = turnMean(model, { row, column }, bestMean(solution));
      expect(meanAt(solution, row, column)).toBeCloseTo(alone, 3);
    });
  },
);

test('progress rises to exactly 1', () => {
  const fractions: number[] = [];
  solve(rulesById('timex'), (fraction) => fractions.push(fraction));
  expect(fractions.length).toBeGreaterThan(50);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test('a card that no dice could give is refused, not guessed at', () => {
  const position = { card: { scores: { sixes: 7 }, extras: 0 }, dice: [1, 2, 3, 4, 5] };
  expect(() => advise(solved(YAMS), { ...position, throwsLeft: 2 })).toThrow(/upper scores/);
});
