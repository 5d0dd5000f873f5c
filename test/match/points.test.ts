/** Real dice that are entered by their points. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeGameFile } from '../../src/formats/gameFile.ts';
import { parseGameFile } from '../../src/formats/recording.ts';
import { makeSave, parseSave } from '../../src/formats/stored/save.ts';
import { placements } from '../../src/game/card.ts';
import { payablePoints } from '../../src/game/claims.ts';
import { boxById } from '../../src/game/rules.ts';
import { correctEntry, entriesOf } from '../../src/match/correction.ts';
import { cardsOf, machineOf, positionOf } from '../../src/match/desk.ts';
import { chaptersOf, recordingOf, takeBack } from '../../src/match/history.ts';
import { resultOf } from '../../src/match/result.ts';
import { english } from '../../src/text/english.ts';
import { narrate } from '../../src/text/narration.ts';
import { RULE_SETS } from '../../src/variants/ruleSets.ts';
import { keysForPoints, keysToChoose } from '../../src/yams/keystrokes.ts';
import { readRows } from '../fixtures/read.ts';
import { people, sit } from '../support.ts';

const begun = (options = {}) => sit({ dice: 'real', ...options }).start(5);
const cardOf = (desk) => cardsOf(desk)[0];
const replayed = (log) => chaptersOf(recordingOf(log)).at(-1).after;
const from = (low, high) => Array.from({ length: high - low + 1 }, (_, at) => low + at);

test.each([
  ['yams', '', 'fours', [0, 4, 8, 12, 16, 20]],
  ['yams', '', 'straight', [0, 55, 60]],
  ['yams', '', 'yams', [0, 55, 60, 65, 70, 75, 80]],
  ['yams', '', 'plus', from(5, 30)],
  ['yams', '', 'minus', from(5, 30)],
  ['yams', '+ 12 R/S', 'minus', [0, ...from(5, 11)]],
  ['yahtzee', '', 'fullHouse', [0, 25]],
  ['yahtzee', '', 'threeOfAKind', [0, ...from(5, 30)]],
  // Five ones or sixes would now be a joker, and have to go in their upper box.
  ['yahtzee', 'Y 0 R/S', 'threeOfAKind', [0, ...from(6, 29)]],
  ['yatzy', '', 'pair', [0, 2, 4, 6, 8, 10, 12]],
])('in %s, after “%s”, %s offers only what it can pay', (rules, keys, box, offered) => {
  const { desk } = begun({ rules }).press(keys);
  const { setup } = desk.game;
  expect(payablePoints(setup.rules, cardOf(desk), boxById(setup.rules, box))).toEqual(offered);
});

test.each(RULE_SETS)('under $id, points give the very cards that the faces give', (rules) => {
  const face = fc.integer({ min: 1, max: 6 });
  const dice = fc.oneof(
    fc.array(face, { minLength: 5, maxLength: 5 }),
    face.map((it) => Array(5).fill(it)),
  );
  const { length } = rules.boxes;
  const turn = fc.record({ dice, choice: fc.nat(), hasFaces: fc.constantFrom(false, false, true) });
  fc.assert(
    fc.property(fc.array(turn, { minLength: length, maxLength: length }), (turns) => {
      const [byFaces, mixed] = [begun({ rules }), begun({ rules })];
      for (const { dice, choice, hasFaces } of turns) {
        const open = placements(rules, cardOf(byFaces.desk), dice);
        // The extra bonus and the joker need their box filled early.
        const { box, points } =
          open.find((it) => it.box.letter === 'Y') ?? open[choice % open.length];
        for (const player of hasFaces ? [byFaces, mixed] : [byFaces])
          player.press(dice.map(String)).move({ box: box.id });
        if (!hasFaces) {
          expect(payablePoints(rules, cardOf(mixed.desk), box)).toContain(points);
          mixed.press(keysToChoose(machineOf(mixed.desk), mixed.desk.game.setup, box));
          mixed.press(keysForPoints(machineOf(mixed.desk), points));
          if (mixed.display === '5 ALIKE? Y/N') mixed.press(new Set(dice).size === 1 ? 'Y' : 'N');
        }
        expect(cardOf(mixed.desk)).toEqual(cardOf(byFaces.desk));
      }
      const { log, players } = mixed.desk.game;
      expect(cardOf(replayed(parseGameFile(makeGameFile(log))))).toEqual(cardOf(byFaces.desk));
      expect(players[0].exclusions).toEqual([]);
    }),
    { numRuns: 6, seed: 41 },
  );
});

describe('on the keys', () => {
  test('R/S asks for a box, which a letter or a name also gives by itself', () => {
    const player = begun();
    const shown = ['R/S', '4', '12', 'R/S'].map((keys) => player.press(keys).display);
    expect(shown).toEqual(['BOX? _', 'PTS?', 'PTS? 12_', '_____+-BCFYS']);
    player.press('S 0 ENTER 66 ALPHA SIN XEQ BACK BACK 8 COS ALPHA 18 R/S');
    expect(cardOf(player.desk).scores).toEqual({ fours: 12, straight: 0, sixes: 18 });
  });

  test.each([
    ['R/S 4 13 R/S', 'No throw scores 13 in Fours. Try again.'],
    ['+ 0 R/S', 'No throw scores 0 in Plus. Try again.'],
    ['R/S 4 8 R/S R/S 4', 'Fours is already filled. Choose another box.'],
    ['R/S 7', 'Press the key of a box, or ← to go back.'],
  ])('%s is refused, also on honour', (keys, refusal) => {
    for (const honour of [false, true]) expect(begun({ honour }).press(keys).refusal).toBe(refusal);
  });

  test('a sum that is too high for Minus scores nothing there', () => {
    expect(cardOf(begun().press('+ 20 R/S - 20 R/S').desk).scores).toEqual({ plus: 20, minus: 0 });
  });

  test.each([
    ['yahtzee', 'Y 50 R/S R/S 4 20 R/S', false, 1],
    ['yahtzee', 'Y 50 R/S F 25 R/S', false, 0],
    ['yahtzee', 'Y 50 R/S R/S 4 8 R/S F 25 R/S', true, 0],
    ['yahtzee', 'Y 50 R/S R/S 4 8 R/S F 0 R/S', false, 0],
    ['yahtzee', 'Y 50 R/S R/S 6 6 R/S B 30 R/S', false, 1],
    ['yahtzee', 'Y 0 R/S R/S 4 8 R/S F 25 R/S', false, 0],
    ['yaht', 'Y 50 R/S F 0 R/S', true, 0],
    ['timex', 'Y 50 R/S + 20 R/S', false, 0],
  ])('in %s, %s asks about five alike: %s', (rules, keys, asks, extras) => {
    const { display, desk } = begun({ rules }).press(keys);
    expect([display === '5 ALIKE? Y/N', cardOf(desk).extras]).toEqual([asks, extras]);
  });

  test('every question outlasts saving, and ← backs out of it', () => {
    const player = begun({ rules: 'yaht' }).press('Y 50 R/S');
    for (const keys of ['R/S', 'F', 'F 0 R/S']) {
      const { display } = player.press(keys);
      player.desk = parseSave(makeSave(player.desk)).desk;
      expect([player.display, player.press('BACK').display]).toEqual([display, '_____+BCFSL']);
    }
  });
});

test('such a turn is taken back whole, and told in a replay', () => {
  const { desk } = begun({ seats: people('Ann', 'Bob') }).press('R/S 4 12 R/S F 48 R/S');
  expect(narrate(chaptersOf(recordingOf(desk.game.log)).at(-1), english)).toBe(
    'Bob: 48 in Full house, for a total of 48.',
  );
  const undone = takeBack(desk);
  expect([undone.game.seat, cardsOf(undone).map(({ scores }) => scores)]).toEqual([
    1,
    [{ fours: 12 }, {}],
  ]);
});

test.each([
  ['R/S 4 12 R/S', '_____'],
  ['34264 . 134 ENTER R/S 4 12 R/S', '_4__4'],
])('after %s, Take back leads to the dice %s', (keys, dice) => {
  expect(sit({}, takeBack(begun().press(keys).desk)).display).toBe(`${dice}+-BCFYS`);
});

test.each(['R/S 4 12 R/S', '34264 . 134 ENTER R/S 4 12 R/S'])('%s rules out a verdict', (keys) => {
  const player = begun({ seats: people('Ann', 'Bob') }).press(keys);
  while (positionOf(player.desk)) player.press('12345').playOn(1);
  const judged = resultOf(player.desk.game).finishers.filter(({ decisions }) => decisions);
  expect(judged.map(({ name }) => name)).toEqual(['Bob']);
});

describe('a correction', () => {
  const BLANK = [0, 0, 0, 0, 0];
  function corrected(desk, wrongBox, change) {
    const wrong = entriesOf(desk.game).find(({ box }) => box === wrongBox);
    return correctEntry(desk, wrongBox, { ...wrong, ...change });
  }
  const to = (points, more) => ({ dice: BLANK, claim: { points }, ...more });

  test.each([
    ['other points', 'R/S 4 12 R/S', to(16), 'R/S 4 16 R/S'],
    ['another box', 'R/S 4 12 R/S', to(12, { box: 'threes' }), 'R/S 3 12 R/S'],
    ['faces', 'R/S 4 12 R/S', { dice: [4, 4, 1, 4, 4], claim: undefined }, '44144 4'],
    ['points for faces', '44144 4', to(8), 'R/S 4 8 R/S'],
    ['points for a stop', '44144 . R/S 4', to(8), 'R/S 4 8 R/S'],
  ])('to %s gives the game that was meant', (_, wrong, change, right) => {
    const later = ' F 48 R/S 12345 S 66';
    const desk = corrected(begun().press(wrong + later).desk, 'fours', change);
    expect(desk.game.log).toEqual(begun().press(right + later).desk.game.log);
  });

  test('of Plus voids Minus, and brings it back', () => {
    const lowered = corrected(begun().press('+ 20 R/S - 15 R/S').desk, 'plus', to(14));
    expect(cardOf(lowered).scores).toEqual({ plus: 14, minus: 0 });
    expect(cardOf(corrected(lowered, 'plus', to(20))).scores).toEqual({ plus: 20, minus: 15 });
  });

  test('guesses neither the sum behind a 0 in Minus, nor the dice behind points', () => {
    const { desk } = begun().press('+ 12 R/S - 0 R/S');
    expect(corrected(desk, 'plus', to(22))).toBe('needsSum');
    expect(corrected(desk, 'plus', to(12, { box: 'minus' }))).toBe('needsFaces');
    const withSum = corrected(desk, 'minus', to(18));
    expect(cardOf(corrected(withSum, 'plus', to(22))).scores).toEqual({ plus: 22, minus: 18 });
  });

  test('of the box for five alike gives or takes the extra bonuses after it', () => {
    const played = 'Y 50 R/S R/S 4 20 R/S F 25 R/S Y';
    const { desk } = begun({ rules: 'yahtzee' }).press(played);
    const struck = corrected(desk, 'yahtzee', to(0));
    expect([cardOf(desk).extras, cardOf(struck).extras]).toEqual([2, 0]);
  });

  test('is refused if it leaves a joker with no upper box filled', () => {
    const { desk } = begun({ rules: 'yahtzee' }).press('Y 50 R/S R/S 4 8 R/S F 25 R/S Y');
    expect(corrected(desk, 'fours', to(8, { box: 'chance' }))).toBe('joker');
  });
});

// Each was keyed at random into its release, slips and refused keys included. The first release had
// no real dice, so its faces were stored in R01 to R05.
test.each(['v1', 'v2', 'v3'])('real dice of the release in %s replay to their cards', (folder) => {
  const games = readRows(`${folder}/real-dice-cards.jsonl`);
  expect(games).not.toEqual([]);
  for (const { game, cards } of games)
    expect(cardsOf(replayed(parseGameFile(JSON.stringify(game))))).toEqual(cards);
});
