import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { yamsProgram } from '../../src/formats/programs/yams.ts';
import { openBoxes } from '../../src/game/card.ts';
import { FACES, handfuls } from '../../src/game/dice.ts';
import { boxById } from '../../src/game/rules.ts';
import { YAMS, YAMS_FAMILY } from '../../src/game/yams.ts';
import { KEY_NAMES } from '../../src/hp41/keys.ts';
import { encode } from '../../src/hp41/program/encode.ts';
import { lcdOf, positionOf, statusOf, withRegisters } from '../../src/match/desk.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { editionIn } from '../../src/yams/edition.ts';
import { registerOf } from '../../src/yams/layout.ts';
import { digitKeys, keyOf } from '../../src/yams/letters.ts';
import { listing } from '../../src/yams/listing.ts';
import { anySeed } from '../arbitraries.ts';
import { readFixture, readRows } from '../fixtures/read.ts';
import { sit } from '../support.ts';
import { sitWithListing, WAIT } from './withListing.ts';

const GAMES = [JSON.parse(readFixture('seed-41.json')), ...readRows('yams-games.jsonl')];
const LOWER = YAMS.boxes.slice(FACES.length);
const PLAIN = { rules: YAMS, letters: {} };

const shown = ({ facts }) => facts.flatMap((fact) => (fact.kind === 'shown' ? fact.text : []));
const isWaiting = ({ desk }) => lcdOf(desk).annunciators.includes('PRGM');

/** N is on ENTER↑, and V, W, X and Z on the upper boxes' keys. Q and U share theirs with - and +. */
const anyLetters = fc
  .shuffledSubarray([...'ABCDEFGHIJKLMOPRSTY+-'], { minLength: 7, maxLength: 7 })
  .map((letters) => Object.fromEntries(LOWER.map(({ id }, at) => [id, letters[at]])));

test.each(GAMES)('shows every step of $rules from seed $seed', (game) => {
  const player = sitWithListing({ rules: game.rules });
  for (const { keys, display, flags } of game.steps) {
    player.press(keys.split(' '));
    expect([keys, player.display, player.flags]).toEqual([keys, display, flags]);
  }
  expect(player.desk.game).toBeNull();
  expect(shown(player).includes('BONUS')).toBe(game.bonus);
  for (const [register, value] of Object.entries(game.registers)) {
    expect(player.register(Number(register)), `R${register}`).toBe(value);
  }
});

test('agrees with the built-in game after every key of random games', () => {
  const options = fc.record({
    rules: fc.constantFrom(...YAMS_FAMILY.map(({ id }) => id)),
    letters: fc.oneof(fc.constant({}), anyLetters),
  });
  // ON ends play, and the other two are extras of the built-in game.
  const anyKey = fc.constantFrom(...KEY_NAMES.filter((key) => !/^(ON|ALPHA|BACK)$/.test(key)));
  // A number picks one of the open boxes.
  const anyMove = fc.oneof(
    { weight: 2, arbitrary: fc.nat(12) },
    { weight: 5, arbitrary: fc.constantFrom(...FACES.flatMap(digitKeys), 'ENTER', 'ENTER', 'R/S') },
    { weight: 2, arbitrary: anyKey },
  );
  const modes = fc.subarray(['SCI 3', 'SF 21', 'SF 25', 'CF 28', 'SF 08', 'SF 09', '7 STO 12']);
  const look = ({ display, flags, desk }) => [
    display,
    flags,
    desk.calculator.registers.slice(0, 21),
  ];

  fc.assert(
    fc.property(options, modes, anySeed, fc.infiniteStream(anyMove), (chosen, set, seed, moves) => {
      const [builtIn, copy] = [sit(chosen), sitWithListing(chosen)];
      const both = (keys) => expect(look(copy.press(keys))).toEqual(look(builtIn.press(keys)));
      both(`${set.join(' ')} ${seed} STO 00 XEQ "YAMS"`);
      while (statusOf(builtIn.desk) !== 'over') {
        const move = moves.next().value;
        const open = openBoxes(YAMS, positionOf(builtIn.desk).card);
        both([typeof move === 'number' ? keyOf(open[move % open.length], chosen.letters) : move]);
      }
      both('R/S');
    }),
    { numRuns: 30, seed: 41 },
  );
});

test('scores every throw in every box', () => {
  const started = sitWithListing().start(1).press('ON ON').desk;
  for (const dice of handfuls(5)) {
    const calculator = withRegisters(started.calculator, [1, ...dice]);
    const choosing = sit({}, { ...started, calculator }).press('R/S R/S').desk;
    const scored = (box) =>
      sit({}, choosing)
        .press([keyOf(box, {})])
        .register(registerOf(YAMS, box));
    expect(YAMS.boxes.map(scored), dice.join('')).toEqual(
      YAMS.boxes.map((box) => box.score(dice) || -1),
    );
  }
});

describe('on the keys', () => {
  test.each([
    ['ALPHA', true],
    ['BACK', false],
    ['R/S ALPHA', true],
    ['R/S BACK', true],
  ])('whether %s sounds the wrong-key tone is %s', (script, sounds) => {
    expect(sitWithListing().start(41).press(script).cued('tone')).toBe(sounds);
  });

  test('ALPHA and ← change nothing, and SHIFT does not change a key', () => {
    const player = sitWithListing().start(41).press('1 ALPHA 3 SHIFT 4 BACK ENTER');
    expect(player.display).toBe('24144+-BCFYS');
    expect(player.press('R/S ALPHA BACK SHIFT B').display).toMatch(/^\d{5}\+-CFYS$/);
  });

  test('a filled box is refused with a tone', () => {
    const player = sitWithListing().start(41).press('R/S + R/S');
    const before = player.desk.calculator.registers;
    expect(player.press('+').cued('tone')).toBe(true);
    expect(player.desk.calculator.registers).toEqual(before);
  });

  test('the display blinks when a box is to be chosen', () => {
    const player = sitWithListing().start(41);
    expect(shown(player.press('1 3 4 ENTER'))).toEqual(['24144+-BCFYS']);
    expect(shown(player.press('1 3 ENTER'))).toEqual(['44644+-BCFYS', '44644+-BCFYS']);
  });

  test('the dice stand after 41 seconds, and it halts after 10 more', () => {
    const player = sitWithListing().start(41).press('1');
    expect(player.desk.calculator.input.mode.wait.ms).toBe(41_000);
    player.press([WAIT]);
    expect([player.register(20), player.desk.calculator.input.mode.wait.ms]).toEqual([0, 10_000]);
    player.press([WAIT]);
    expect([player.display, isWaiting(player)]).toEqual(['34264+-BCFYS', false]);
    expect(player.press('0 1/X').display).toBe('DATA ERROR');
    expect(player.press('SCI 2 "HELLO" R/S 4').register(16)).toBe(8);
  });

  test('ON switches off, and R/S goes on afterwards', () => {
    const player = sitWithListing().start(41).press('ON');
    expect(player.desk.calculator.on).toBe(false);
    expect(player.press('ON 2 ENTER 3 * R/S 1 3 4 ENTER').display).toBe('24144+-BCFYS');
  });

  test('a later Plus that is no higher voids Minus', () => {
    const player = sitWithListing().start(41).loadDice('66665').press('R/S -');
    expect(player.register(9)).toBe(29);
    player.loadDice('66656').press('R/S +');
    expect([player.register(8), player.register(9)]).toEqual([29, -1]);
  });
});

describe('the listing', () => {
  const bytes = (edition) => encode(yamsProgram(edition));

  test('fits in 500 bytes, and reads back, with any rules and letters', () => {
    fc.assert(
      fc.property(fc.constantFrom(...YAMS_FAMILY), anyLetters, (rules, letters) => {
        expect(bytes({ rules, letters }).length).toBeLessThanOrEqual(500);
        expect(editionIn(listing({ rules, letters }))).toEqual({ rules, letters });
        const asText = listing({ rules, letters }).join('\n');
        expect(yamsProgram({ rules, letters })).toEqual(parseListing(asText).instructions);
      }),
      { numRuns: 20 },
    );
  });

  test('never has two numbers in a row, which would be keyed as one', () => {
    const isNumber = yamsProgram(PLAIN).map(({ kind }) => kind === 'number');
    expect(isNumber.some((is, at) => is && isNumber[at + 1])).toBe(false);
  });

  test('is refused for other rules', () => {
    expect(() => yamsProgram({ rules: rulesById('timex'), letters: {} })).toThrow(
      'the HP-41 program cannot play Timex Yahtzee: its rule sets are yams, yams-63, yams-flat, yams-63-flat',
    );
  });
});

describe('the manual', () => {
  const manual = readFileSync(new URL('../../docs/owners/listing.md', import.meta.url), 'utf8');
  const lines = listing(PLAIN);
  const quoted = (text) =>
    [...text.matchAll(/`(\d{2,3}) ([^`]+)`/g)].map(([, number, line]) => [Number(number), line]);
  const row = (name) => quoted(manual.split('\n').find((line) => line.startsWith(`| ${name}`)));
  const changesFor = (edition) =>
    listing({ ...PLAIN, ...edition }).flatMap((line, at) =>
      line === lines[at] ? [] : [[at + 1, lines[at]]],
    );

  test('gives its size', () => {
    expect(manual).toContain(
      `${lines.length} lines and ${encode(yamsProgram(PLAIN)).length} bytes`,
    );
  });

  test('names the lines that differ between rule sets', () => {
    expect(row('The bonus')).toEqual(changesFor({ rules: rulesById('yams-63') }));
    expect(row('A flat')).toEqual(changesFor({ rules: rulesById('yams-flat') }));
  });

  test.each(LOWER)('names the two lines of the letter $letter', ({ id, letter }) => {
    expect(row(`The letter ${letter}`)).toEqual(changesFor({ letters: { [id]: 'H' } }));
  });

  test('names the line with the points for a yams', () => {
    const [[number, line]] = row('The points');
    const edited = editionIn(lines.with(number - 1, '100'));
    expect(lines[number - 1]).toBe(line);
    expect(boxById(edited.rules, 'yams').score([6, 6, 6, 6, 6])).toBe(130);
  });
});
