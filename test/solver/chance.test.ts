import { describe, expect, test } from 'vitest';
import { parsePosition } from '../../src/formats/position.ts';
import { EMPTY_CARD, openBoxes, total } from '../../src/game/card.ts';
import { sum } from '../../src/game/dice.ts';
import { advise, meanAt, withoutRating } from '../../src/solver/advice.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { prepareHeadToHead } from '../../src/solver/headToHead.ts';
import { solveEndgame } from '../../src/solver/endgame.ts';
import { forecast } from '../../src/solver/forecast.ts';
import { cellOf } from '../../src/solver/model.ts';
import { chooseMove } from '../../src/solver/players.ts';
import { mix } from '../../src/solver/spread.ts';
import { reviewChances, winningChances } from '../../src/solver/winning.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';
import { readRows } from '../fixtures/read.ts';
import { randomGame, recordGame, seededDie } from './games.ts';
import { solved } from './solved.ts';

const rules = rulesById('yahtzee');
const solution = solved(rules);

const label = (move) => ('box' in move ? move.box : move.keep.join(''));
const mean = (numbers) => sum(numbers) / numbers.length;

/** 100 points, with only Chance open. */
const scores = Object.fromEntries(
  rules.boxes.filter(({ id }) => id !== 'chance').map(({ id }) => [id, 0]),
);
const lastTurn = {
  scores: { ...scores, sixes: 30, smallStraight: 30, largeStraight: 40 },
  extras: 0,
};
const gamble = { card: lastTurn, dice: [6, 6, 5, 5, 4], throwsLeft: 1 };
const finished = (chance) => ({ ...lastTurn, scores: { ...lastTurn.scores, chance } });

const perfectGame = (seed) =>
  recordGame(rules, seededDie(seed), (position) => withoutRating(advise(solution, position)[0]));

describe('a target', () => {
  const rows = readRows('chances.jsonl');

  test.each(RULE_SETS.filter(({ id }) => rows.some((row) => row.rules === id)))(
    'has the chances that the independent solver gave for $id, without a table',
    ({ id }) => {
      for (const row of rows.filter((it) => it.rules === id)) {
        const { rules, position, target } = parsePosition(JSON.stringify(row));
        const moves = adviseFor(solveEndgame(rules, position.card), position, { target });
        for (const [rank, { box, keep, chance }] of row.moves.entries()) {
          expect(moves.find((move) => label(move) === (box ?? keep)).chance).toBeCloseTo(chance, 5);
          expect(moves[rank].chance).toBeCloseTo(chance, 5);
        }
      }
    },
  );

  test('is worth a gamble that costs points', () => {
    expect(advise(solution, gamble)[0]).toMatchObject({ box: 'chance' });
    const [best] = adviseFor(solution, gamble, { target: 127 });
    expect(best).toEqual({ keep: [5, 5, 6, 6], chance: 0.333333, expected: 125.5 });
  });

  test.each([0, 2000])('that is decided (%i) leaves the moves in the order of points', (target) => {
    for (const { position } of randomGame(rules, 'decided', 3).decisions) {
      const chance = target === 0 ? 1 : 0;
      const byPoints = advise(solution, position).map((move) => ({ ...move, chance }));
      expect(adviseFor(solution, position, { target })).toEqual(byPoints);
    }
  });

  test('needs no more of the table than the card can reach', () => {
    const late = ({ position }) => openBoxes(rules, position.card).length <= 4;
    for (const { position } of randomGame(rules, 'late', 2).decisions.filter(late)) {
      const { expected } = advise(solveEndgame(rules, position.card), position)[0];
      expect(expected).toBeCloseTo(advise(solution, position)[0].expected, 3);
    }
  });
});

test('a forecast is a whole distribution with the mean of the table, for any card', () => {
  for (const sides of [6, 6, 2]) {
    for (const { position } of randomGame(rules, `forecast ${sides}`, sides).decisions) {
      const cell = cellOf(solution.model, position.card);
      const { lowest, probabilities } = mix(forecast(solution, cell, 0));
      expect(sum([...probabilities])).toBeCloseTo(1, 5);
      const points = [...probabilities].map((probability, i) => probability * (lowest + i));
      expect(sum(points)).toBeCloseTo(meanAt(solution, cell.row, cell.column), 2);
    }
  }
});

describe('the champion', () => {
  const move = (rivals) => chooseMove('champion', rules, gamble, rivals, () => solution);

  test.each([
    ['banks a win', [25], { box: 'chance' }],
    ['takes a tie, which is worth more than a third and half a sixth', [26], { box: 'chance' }],
    ['gambles when behind', [27], { keep: [5, 5, 6, 6] }],
    ['minds the best of its rivals', [5, 27, 12], { keep: [5, 5, 6, 6] }],
    ['takes the points when all is lost', [31], { box: 'chance' }],
    ['takes the points when alone', [], { box: 'chance' }],
  ])('%s', async (_, chances, expected) => {
    expect(await move(chances.map(finished))).toEqual(expected);
  });

  test('plays against a card that no dice could give', async () => {
    const onHonour = { scores: { sixes: 7, yahtzee: 3 }, extras: 0 };
    expect(await move([onHonour])).toEqual({ box: 'chance' });
  });
});

describe('the chances of winning', () => {
  test('are level before the first throw, and follow the totals after the last', () => {
    for (const chance of winningChances(solution, [EMPTY_CARD, EMPTY_CARD, EMPTY_CARD])) {
      expect(chance).toBeCloseTo(1 / 3, 3);
    }
    expect(winningChances(solution, [20, 26, 26].map(finished))).toEqual([0, 0.5, 0.5]);
  });

  test('count on the best move of the seat that has thrown', () => {
    const cards = [finished(27), lastTurn, finished(20)];
    const chances = winningChances(solution, cards, { seat: 1, position: gamble });
    expect(chances).toEqual([expect.closeTo(0.75, 5), 0.25, 0]);
  });

  const turnsOf = (game, seat) =>
    [...new Set(game.decisions.map(({ position }) => position.card))].map((card) =>
      game.decisions.filter((it) => it.position.card === card).map((it) => ({ ...it, seat })),
    );

  test.each(['rotate', 'card'])('add up to 1 all through a review, in %s order', (order) => {
    const games = [perfectGame('a'), randomGame(rules, 'b'), perfectGame('c')];
    const turns = games.map(turnsOf);
    const decisions = (
      order === 'card' ? turns : turns[0].map((_, turn) => turns.map((own) => own[turn]))
    ).flat(2);
    const steps = reviewChances(solution, 3, decisions);
    for (const chances of steps) {
      expect(sum(chances)).toBeCloseTo(1, 3);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
    }
    const totals = games.map(({ card }) => total(rules, card));
    expect(steps.at(-1)).toEqual(totals.map((it) => Number(it === Math.max(...totals))));
  });

  test('follow the move that was made in a review, and not the best one', () => {
    const rival = { card: lastTurn, dice: [6, 6, 5, 5, 5], throwsLeft: 0 };
    const after = (move) =>
      reviewChances(solution, 2, [
        { seat: 0, position: rival, move: { box: 'chance' } },
        { seat: 1, position: gamble, move },
      ])[1];
    expect(after({ box: 'chance' })).toEqual([1, 0]);
    expect(after({ keep: [5, 5, 6, 6] })).toEqual([expect.closeTo(0.75, 5), 0.25]);
    expect(() => after({ box: 'sixes' })).toThrow('move 2 is against the rules');
  });
});

describe('a game head to head', () => {
  async function secondSeat(levels, games) {
    const playGame = await prepareHeadToHead(solution, levels, 'rotate');
    const throwDie = seededDie(levels.join());
    const results = Array.from({ length: games }, () => playGame(throwDie).wholeGame(1));
    const shares = results.map(({ result, luck }) => result - luck);
    const share = mean(shares);
    return { share, error: Math.sqrt(mean(shares.map((it) => (it - share) ** 2)) / games) };
  }

  test('of two perfect players is even, once the luck is out', async () => {
    const { share, error } = await secondSeat(['perfect', 'perfect'], 25);
    expect(error).toBeLessThan(0.02);
    expect(Math.abs(share - 0.5)).toBeLessThan(3 * error);
  });
});
