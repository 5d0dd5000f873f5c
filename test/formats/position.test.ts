import { expect, test } from 'vitest';
import { YAMS } from '../../src/game/yams.ts';
import { parsePosition } from '../../src/formats/position.ts';
import { RULE_SETS } from '../../src/variants/ruleSets.ts';
import { randomGame } from '../solver/games.ts';

const FIELDS = { rules: 'yams', card: { fullHouse: 0, minus: 12 }, dice: '24611', throwsLeft: 1 };
const lineWith = (changes: object) => JSON.stringify({ ...FIELDS, ...changes });

test.each([
  lineWith({}),
  lineWith({ rules: ' YAMS ', dice: 24611, throwsLeft: '1', extras: 0 }),
  lineWith({ dice: [2, 4, 6, 1, 1], moves: [{ box: 'ones' }], note: 'turn 3' }),
  lineWith({ dice: '2 4, 6-1 1', card: { 'Full house': '0', '-': 12, ones: null } }),
  '\uFEFF { "Rules": "yams", "CARD": {"FULLHOUSE": 0, " Minus": 12.0}, "dice": "24611", "throws_left": 1 } ',
])('reads %s', (line) => {
  expect(parsePosition(line)).toEqual({
    rules: YAMS,
    position: { card: { scores: FIELDS.card, extras: 0 }, dice: [2, 4, 6, 1, 1], throwsLeft: 1 },
  });
});

test.each(RULE_SETS)('accepts every turn of blindly played $id', (rules) => {
  for (const [game, sides] of [6, 6, 2, 1].entries()) {
    const { decisions } = randomGame(rules, `${game}`, sides);
    for (const { position } of decisions.filter(({ move }) => 'box' in move)) {
      const { scores, extras } = position.card;
      const line = JSON.stringify({ ...position, rules: rules.id, card: scores, extras });
      expect(parsePosition(line).position).toEqual(position);
    }
  }
});

const FULL_CARD = Object.fromEntries(YAMS.boxes.map((box) => [box.id, box.score([6, 6, 6, 6, 5])]));

test.each([
  ['{"rules":', /^position: not one line of JSON: it ends before its last/],
  ['[]', /^position: expected an object/],
  ['['.repeat(10_001), /^position: too long: the limit is 10,000 characters/],
  [lineWith({ extra: 1 }), /^extras: misspelt as "extra"/],
  [lineWith({ Dice: '11111' }), /^dice: given twice/],
  [lineWith({ rules: undefined }), /^rules: missing/],
  [lineWith({ rules: 'po\nker' }), /^rules: unknown rules "po ker"/],
  [lineWith({ card: [] }), /^card: expected an object/],
  [lineWith({ card: { chance: 20 } }), /^card: yams has no box "chance"/],
  [lineWith({ card: { ones: 1, Aces: 2 } }), /^card.ones: given twice/],
  [lineWith({ card: { twos: 3 } }), /^card.twos: no throw scores 3/],
  [lineWith({ card: { plus: 0 } }), /^card.plus: no throw scores 0/],
  [lineWith({ card: { ones: -1 } }), /^card.ones: expected a score, or 0 for a miss/],
  [lineWith({ card: { ones: 1.5 } }), /^card.ones: expected a score/],
  [lineWith({ card: { plus: 20, minus: 20 } }), /^card.minus: 20 is not below plus/],
  [lineWith({ card: { minus: 0 } }), /^card.minus: cannot be 0 while plus is open/],
  [lineWith({ card: { ...FULL_CARD, minus: 0 } }), /^card: every box is filled/],
  [lineWith({ dice: '1234' }), /^dice: expected five faces/],
  [lineWith({ dice: '12347' }), /^dice: expected five faces/],
  [lineWith({ dice: [12, 3, 4, 5] }), /^dice: expected five faces/],
  [lineWith({ dice: [12, 3, 4, 5, null] }), /^dice: expected five faces/],
  [lineWith({ dice: { toString: 1 } }), /^dice: expected five faces/],
  [lineWith({ dice: -12345 }), /^dice: expected five faces/],
  [lineWith({ throwsLeft: 3 }), /^throwsLeft: expected a whole number from 0 to 2/],
  [lineWith({ throwsLeft: undefined }), /^throwsLeft: missing/],
  [lineWith({ extras: 1 }), /^extras: yams has no bonus/],
  [lineWith({ rules: 'yaht', card: { yahtzee: 0, ones: 5 }, extras: 1 }), /^extras: none can/],
  [lineWith({ rules: 'yaht', card: { yahtzee: 50, ones: 5 }, extras: 2 }), /^extras: 2 is more/],
])('refuses bad position %#', (line, message) => {
  expect(() => parsePosition(line)).toThrow(SyntaxError);
  expect(() => parsePosition(line)).toThrow(message);
});
