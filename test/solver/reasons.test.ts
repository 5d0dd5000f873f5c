import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHouseRules } from '../../src/formats/houseRules.ts';
import { EMPTY_CARD, fill, openBoxes, placements, total, upperBonus } from '../../src/game/card.ts';
import { FACES, hasAlike, sum, THROWS } from '../../src/game/dice.ts';
import { advise, perfectTurn, withoutRating } from '../../src/solver/advice.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { isEndgame, solveEndgame } from '../../src/solver/endgame.ts';
import { playTurn } from '../../src/solver/play.ts';
import { reasonFor } from '../../src/solver/reasons.ts';
import { outlookAfter } from '../../src/solver/reasons/outlook.ts';
import { french } from '../../src/text/french.ts';
import { english } from '../../src/text/english.ts';
import { reasonInWords } from '../../src/text/reasons.ts';
import { RULE_SETS, rulesById } from '../../src/variants/ruleSets.ts';
import { readRows } from '../fixtures/read.ts';
import { at, cardWith, randomGame, seededDie } from './games.ts';
import { solved } from './solved.ts';

const [YAMS, YAHTZEE, TIMEX] = ['yams', 'yahtzee', 'timex'].map(rulesById);

describe('the real reason', () => {
  const withYahtzee = (open, yahtzee) => cardWith(YAHTZEE, open, { yahtzee });
  const lower = ['plus', 'minus', 'straight'];
  const moveOf = (move) => (/^\d*$/.test(move) ? { keep: [...move].map(Number) } : { box: move });

  // prettier-ignore
  test.each([
    [YAMS, at(EMPTY_CARD, '24151', 0), 'ones', 'plus', /^With 13 in Plus, Minus must be 12 or less, or it scores nothing\./],
    [YAMS, at(EMPTY_CARD, '24151', 2), '5', 'plus', /With 13 in Plus, Minus must be 12 or less/],
    [YAMS, at(EMPTY_CARD, '66554', 0), 'plus', 'minus', /With 26 in Minus, Plus must be 27 or more, or those points are lost/],
    [YAMS, at(cardWith(YAMS, ['plus', 'ones'], { minus: 22 }), '11226', 0), 'ones', 'plus', /^Taking 12 in Plus wipes out the 22 in Minus/],
    [YAMS, at(cardWith(YAMS, ['plus', 'fives'], { minus: 26 }), '66665', 0), 'plus', 'fives', /saves the 26 in Minus/],
    [YAMS, at(cardWith(YAMS, lower.slice(1), { plus: 20 }), '66554', 0), 'straight', 'minus', /26 is not below the 20 in Plus/],
    [YAMS, at(EMPTY_CARD, '64533', 1), '3456', '33', /^Keeping 3 4 5 6 plays for Straight \(17% chance of 60 points\)\. Keeping 3 3 plays for Threes \(42% /],
    [YAMS, at(EMPTY_CARD, '23345', 2), '2345', '33', /^Keeping 2 3 4 5 plays for Straight \(56% chance of 55 or more\)/],
    [YAHTZEE, at(withYahtzee(['twos', 'fours'], 50), '66663', 2), '6666', '', /^Keeping 6 6 6 6 plays for the 100-point extra bonus \(31% chance of five alike\)/],
    [YAHTZEE, at(withYahtzee(['ones', 'largeStraight'], 0), '44446', 1), '4444', '6', /^Keeping 4 4 4 4 plays for a joker worth 40 in Large straight \(17% /],
    [YAHTZEE, at(withYahtzee(['ones', 'twos'], 50), '44444', 1), 'ones', '4444', /five alike also earn the 100-point extra bonus/],
    [YAHTZEE, at(EMPTY_CARD, '11246', 0), 'ones', 'yahtzee', /With a zero in Yahtzee, five alike can never earn the 100-point/],
    // A chance is that of one who plays for the goal to the end: two tries at a four.
    [YAHTZEE, at(EMPTY_CARD, '23566', 2), '66', '2356', /Large straight \(31% chance of 40 points\)/],
    [YAMS, at(EMPTY_CARD, '12355', 1), '1235', '235', /^Keeping 1 2 3 5 plays for Straight \(17% .* falls to 11%/],
    // Both keeps are measured by three dice, and a bonus that outweighs the scores says so.
    [YAHTZEE, at(EMPTY_CARD, '63453', 2), '33', '56', /^Keeping 3 3 plays for Threes \(\d+% chance of 9 or more\).* Sixes \(\d+% chance of 18 or more\)/],
    [YAHTZEE, at(cardWith(YAHTZEE, ['ones', 'twos', 'fours', 'sixes', 'fourOfAKind'], { threes: 9, fives: 15 }), '66665', 0), 'sixes', 'fourOfAKind', /But the chance of the 35-point bonus/],
    [YAHTZEE, at(cardWith(YAHTZEE, ['fourOfAKind', 'yahtzee', 'largeStraight']), '53343', 2), '333', '345', /Large straight can wait: .* 4 of a kind seldom comes/],
    // Three of five dice show a six within three throws 35.5 times in 100.
    [TIMEX, at(cardWith(TIMEX, ['sixes', 'chance'], { threes: 9, fours: 16, fives: 20 }), '66654', 0), 'sixes', 'chance', /35-point bonus is 100% after taking 18 in Sixes, and about 35% otherwise/],
    // Played for alone, Chance averages 23.3 and Ones 2.1.
    [TIMEX, at(cardWith(TIMEX, ['ones', 'chance']), '11234', 0), 'ones', 'chance', /^Taking 2 in Ones is about what .* Taking 11 in Chance is 12 below the 23 /],
  ])('is given in case %#', (rules, position, better, worse, words) => {
    const reason = reasonFor(solved(rules), position, { better: moveOf(better), worse: moveOf(worse) });
    expect(reasonInWords(rules, position, reason, english).why).toMatch(words);
  });

  test('for a gamble is what it needs, what it plays for and what it costs', () => {
    const position = at(cardWith(TIMEX, ['fullHouse', 'yahtzee']), '66644', 2);
    const aim = { rivals: [cardWith(TIMEX, [], { fives: 20, chance: 25 })] };
    const moves = { better: moveOf('666'), worse: moveOf('fullHouse'), aim };
    const reason = reasonFor(solved(TIMEX), position, moves);
    expect(reasonInWords(TIMEX, position, reason, english)).toEqual({
      why: expect.stringMatching(/^Winning takes 46 more points\..* plays for Yahtzee \(9\.3% /),
      outcome: expect.stringMatching(/keeping 6 6 6 ends the game \d+\.\d points lower/),
    });
  });
});

test('a chance of nothing has no sign in French', () => {
  expect(french.chances.closePercent(-0)).toMatch(/^0\s%$/);
});

/** What the rules alone say of a position. Nothing here uses the solver. */
function byTheRules(rules, { card, throwsLeft }) {
  const offers = new Map(THROWS.map((dice) => [`${dice}`, placements(rules, card, dice)]));
  const pays = (id, dice) => offers.get(`${dice}`).find(({ box }) => box.id === id)?.points ?? 0;
  const keepsOf = (dice) =>
    dice.reduce((all, die) => all.flatMap((it) => [it, [...it, die]]), [[]]);

  /** The mean of a figure of the last dice, when any later keep is picked to make it least or most. */
  function extreme(pick, figure, keep) {
    const known = new Map();
    function after(held, left) {
      const key = `${held} ${left}`;
      if (known.has(key)) return known.get(key);
      if (held.length < 5)
        known.set(key, sum(FACES.map((face) => after([...held, face].sort(), left))) / 6);
      else
        known.set(
          key,
          left > 1 ? pick(...keepsOf(held).map((it) => after(it, left - 1))) : figure(held),
        );
      return known.get(key);
    }
    return after(keep, throwsLeft);
  }

  return {
    pays,
    /** With a joker, no box pays more than some plain throw does. */
    most: (id) => Math.max(...THROWS.map(rules.boxes.find((box) => box.id === id).score)),
    /** With one throw left the two are equal. */
    chanceRange: (isMet, keep) =>
      [Math.min, Math.max].map((pick) => extreme(pick, (dice) => Number(isMet(dice)), keep)),
  };
}

function expectWithin(figure, [least, most]) {
  expect(figure).toBeGreaterThanOrEqual(least - 1e-9);
  expect(figure).toBeLessThanOrEqual(most + 1e-9);
}

function checkFigures(rules, position, reason) {
  const { pays, most, chanceRange } = byTheRules(rules, position);
  const isMet = (goal) => (dice) =>
    'box' in goal
      ? pays(goal.box, dice) >= goal.least && pays(goal.box, dice) <= (goal.most ?? Infinity)
      : hasAlike(dice, 5);
  const [{ goals: goalsOfBetter } = {}] = reason.arguments.filter((it) => it.kind === 'playsFor');
  const checkChance = (chance, goal, keep) => {
    const range = chanceRange(isMet(goal), keep);
    // Five alike is no joker where its own upper box is open.
    expectWithin(chance, ['box' in goal || goal.earnsExtra ? range[1] : 0, range[1]]);
  };

  function inAnyFaces(goal) {
    const box = rules.boxes.find(({ id }) => id === goal.box);
    return box && !box.face && !THROWS.every(box.score) ? { ...goal, least: 1, most: null } : goal;
  }

  for (const told of reason.arguments) {
    const box = told.kind === 'stillHolds' ? reason.worse.box : (told.box ?? told.move?.box);
    for (const figure of box ? [told.mean, told.points, told.most] : [])
      if (figure != null && told.kind !== 'voids') expectWithin(figure, [0, most(box)]);
    if (told.move?.box)
      expect(told.move.points).toBe(pays(told.move.box, position.dice.toSorted()));
    for (const chance of told.chances ?? []) expectWithin(chance, [0, 1]);
    for (const both of told.together ?? []) expectWithin(both, [0, most('plus') + most('minus')]);
    for (const goal of told.goals ?? []) checkChance(goal.chance, goal, told.move.keep);
    if (told.kind === 'lessLikely')
      told.chances.forEach((it, i) =>
        checkChance(it, inAnyFaces(goalsOfBetter[i]), reason.worse.keep),
      );
    if (told.kind === 'stillHolds' || told.kind === 'isSureOf') {
      const isHeld = (dice) => pays(box, dice) >= told.points;
      expect(chanceRange(isHeld, reason.better.keep)[1]).toBeCloseTo(1, 9);
    }
  }
}

function checkArgument(rules, position, reason, why) {
  const { card, dice, throwsLeft } = position;
  const { pays, chanceRange } = byTheRules(rules, position);
  const nameOf = (id) => english.rules.boxName(rules.boxes.find((box) => box.id === id));
  const { better, worse, gain } = reason;
  const canScore = (keep) =>
    THROWS.some(
      (it) =>
        keep.every((face) => it.includes(face)) &&
        openBoxes(rules, card).some(({ id }) => pays(id, it) > 0),
    );

  // A keep is spoken of by a prize that it can win, and no zero is named but one that is taken now.
  const goals = reason.arguments.flatMap((it) => it.goals ?? []);
  for (const goal of goals) {
    expect(goal.chance).toBeGreaterThan(0);
    if ('box' in goal) expect(goal.least).toBeGreaterThan(0);
    else if (goal.earnsExtra) expect(card.scores[rules.extra.box]).toBeGreaterThan(0);
    else expect(goal.joker.points).toBeGreaterThan(0);
  }
  if (better.points !== 0 && worse.points !== 0) expect(why).not.toMatch(/zero/);
  if (better.keep && gain >= 1 && canScore(better.keep))
    expect(reason.arguments[0]).toMatchObject({ kind: 'playsFor', move: better });

  for (const move of [better, worse].filter(({ box }) => box && gain >= 1)) {
    const placement = placements(rules, card, dice).find(({ box }) => box.id === move.box);
    const after = fill(rules, card, dice, placement);
    const low = rules.pair?.low;
    const isVoided = low && after.scores[low] === 0 && card.scores[low] !== 0;
    const isCramped =
      move === worse &&
      move.box === rules.pair?.high &&
      !(low in card.scores) &&
      move.points <= 14 &&
      better.box !== low &&
      gain >= 10 &&
      !isEndgame(rules, card);
    if (isVoided || isCramped)
      expect(why).toMatch(new RegExp(`(?=.*${nameOf(low)})(?=.*${nameOf(rules.pair.high)})`));
    if (move === better && placement.points > placement.box.score(dice))
      expect(why).toMatch(/joker/);
    if (move === better && worse.keep && after.extras > card.extras)
      expect(why).toMatch(/extra bonus/);
  }
  if (better.keep && throwsLeft === 1 && card.scores[rules.extra?.box] > 0) {
    const fiveAlike = ({ keep }) =>
      keep ? chanceRange((it) => hasAlike(it, 5), keep)[0] : Number(hasAlike(dice, 5));
    const inExtras = (fiveAlike(better) - fiveAlike(worse)) * rules.extra.points;
    if (gain >= 1 && inExtras >= Math.max(gain / 2, 2)) expect(why).toMatch(/extra bonus/);
  }
}

const HOUSE = ['house-rules.jsonl', 'house-rules-2.jsonl'].flatMap((file) =>
  readRows(file).map(({ rules }) => parseHouseRules(rules)),
);

/** Whole tables take seconds each, so under most rules only the last turns are solved. */
const WHOLE = [YAMS, YAHTZEE];

const figuresIn = (words) =>
  new Set(
    words
      .replace(/(\d),(\d)/g, '$1.$2')
      .replace(/[34] of a kind/g, '')
      .match(/\d+(\.\d)?/g),
  );

test.each([...RULE_SETS, ...HOUSE].map((rules) => [rules.name ?? rules.id, rules]))(
  'every figure agrees with the rules, and a move is argued for by what it plays for: %s',
  (_, rules) => {
    const isWhole = WHOLE.includes(rules);
    const game = fc.record({
      seed: fc.nat(),
      sides: fc.constantFrom(6, 6, 2),
      margin: fc.integer({ min: -25, max: 25 }),
    });
    const property = fc.property(game, ({ seed, sides, margin }) => {
      const decisions = randomGame(rules, `${seed}`, sides).decisions.filter(
        ({ position }) => isWhole || isEndgame(rules, position.card),
      );
      const solution = isWhole ? solved(rules) : solveEndgame(rules, decisions[0].position.card);
      for (const { position, move } of decisions) {
        const [best] = advise(solution, position);
        const comparisons = [{ better: withoutRating(best), worse: move }];
        if (openBoxes(rules, position.card).length <= 3) {
          const aim = {
            target: Math.max(Math.round(best.expected) + margin, total(rules, position.card) + 1),
          };
          const [better, ...others] = adviseFor(solution, position, aim).map(withoutRating);
          comparisons.push(...others.slice(0, 2).map((worse) => ({ better, worse, aim })));
        }
        for (const comparison of comparisons) {
          const reason = reasonFor(solution, position, comparison);
          const [inEnglish, inFrench] = [english, french].map((text) =>
            Object.values(reasonInWords(rules, position, reason, text)).join(' '),
          );
          expect(`${inEnglish} ${inFrench}`).not.toMatch(/NaN|undefined|null|Infinity|[ (]-\d/);
          expect(figuresIn(inFrench)).toEqual(figuresIn(inEnglish));
          checkFigures(rules, position, reason);
          checkArgument(rules, position, reason, inEnglish);
        }
      }
    });
    fc.assert(property, { seed: 41, numRuns: import.meta.env.MODE === 'long' ? 25 : 1 });
  },
);

test.each([
  [
    YAMS,
    cardWith(YAMS, ['fours', 'sixes', 'plus', 'minus', 'fullHouse'], { threes: 9, fives: 20 }),
  ],
  [
    YAHTZEE,
    cardWith(YAHTZEE, ['twos', 'fives', 'fullHouse', 'largeStraight'], {
      yahtzee: 50,
      fours: 16,
      sixes: 24,
    }),
  ],
])('the outlook is what simulated perfect play scores, in case %#', (rules, card) => {
  const GAMES = 3000;
  const [solution, die, open] = [solved(rules), seededDie('outlook'), openBoxes(rules, card)];
  const turns = new Map();
  const finished = Array.from({ length: GAMES }, () =>
    open.reduce((now) => {
      const key = JSON.stringify(now);
      if (!turns.has(key)) turns.set(key, perfectTurn(solution, now));
      return playTurn(rules, now, die, (dice, left) => turns.get(key).rate(dice, left)[0]);
    }, card),
  );
  const meanOf = (figure) => sum(finished.map(figure)) / GAMES;
  const outlook = outlookAfter(solution, card, perfectTurn(solution, card).endings());
  for (const { id } of open)
    expect(Math.abs(outlook.scoreIn(id) - meanOf(({ scores }) => scores[id]))).toBeLessThan(1);
  expect(
    Math.abs(outlook.bonusChance - meanOf((it) => Number(upperBonus(rules, it) > 0))),
  ).toBeLessThan(0.03);
  expect(Math.abs(outlook.extraPoints - meanOf(({ extras }) => extras * 100))).toBeLessThan(2);
});
