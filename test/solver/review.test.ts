import { describe, expect, test } from 'vitest';
import { total } from '../../src/game/card.ts';
import { sum } from '../../src/game/dice.ts';
import {
  advise,
  optimalMean,
  perfectTurn,
  ratingOf,
  withoutRating,
} from '../../src/solver/advice.ts';
import { review } from '../../src/solver/review.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { randomGame, recordGame, seededDie } from './games.ts';
import { solved } from './solved.ts';

describe.each(['yams', 'yahtzee'])('%s', (id) => {
  const rules = rulesById(id);
  const solution = solved(rules);
  const blindGames = [6, 6, 6, 6, 3, 2, 1].map((sides, game) =>
    randomGame(rules, `${game}`, sides),
  );

  test('luck and skill add up exactly to the score less the mean', () => {
    for (const { decisions, card } of blindGames) {
      const { mean, score, luck, skill, expectedTotals } = review(solution, decisions);
      expect(mean).toBeCloseTo(optimalMean(solution), 4);
      expect(score).toBe(total(rules, card));
      expect(luck + skill).toBe(score - mean);
      expect(skill).toBeLessThan(0);
      const afterMoves = decisions.map(
        ({ position, move }) => ratingOf(move, advise(solution, position))!.expected,
      );
      expect(expectedTotals).toEqual([mean, ...afterMoves]);
    }
  });

  test("a throw's luck is what it gave, less the mean of all that it might have given", () => {
    const { decisions } = blindGames[0]!;
    const lucks = decisions.map(({ position: { card, dice, throwsLeft } }, i) => {
      const turn = perfectTurn(solution, card);
      const meanFrom = (held: readonly number[]): number =>
        held.length === 5
          ? turn.rate(held, throwsLeft)[0]!.expected
          : sum([1, 2, 3, 4, 5, 6].map((face) => meanFrom([...held, face]))) / 6;
      const previous = decisions[i - 1]?.move;
      return meanFrom(dice) - meanFrom(previous && 'keep' in previous ? previous.keep : []);
    });
    const luckOfFirst = (count: number) => review(solution, decisions.slice(0, count)).luck;
    lucks.forEach((thrown, i) =>
      expect(luckOfFirst(i + 1) - luckOfFirst(i)).toBeCloseTo(thrown, 3),
    );
  });

  test('a perfect game is all luck', () => {
    const { decisions } = recordGame(rules, seededDie('perfect'), (position) =>
      withoutRating(advise(solution, position)[0]!),
    );
    expect(review(solution, decisions).skill).toBe(0);
  });

  test('stopping early costs what the throws were worth', () => {
    const position = { ...blindGames[0]!.decisions[0]!.position, dice: [6, 6, 1, 6, 6] };
    expect(review(solution, [{ position, move: { box: 'ones' } }]).skill).toBeLessThan(-20);
  });

  test('a move against the rules is refused', () => {
    const position = { ...blindGames[0]!.decisions[0]!.position, dice: [1, 2, 3, 4, 5] };
    expect(() => review(solution, [{ position, move: { keep: [6] } }])).toThrow(/move 1/);
  });
});
