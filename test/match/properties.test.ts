import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSave, parseSave } from '../../src/formats/stored/save.ts';
import { statusOf } from '../../src/match/desk.ts';
import { chaptersOf, recordingOf } from '../../src/match/history.ts';
import { liveKeys } from '../../src/match/situation.ts';
import { english } from '../../src/text/english.ts';
import { helpLine, spokenDisplay } from '../../src/text/guide.ts';
import { anyEvents, anyOptions, anySeed } from '../arbitraries.ts';
import { people, sit } from '../support.ts';

const RUNS = { seed: 41, numRuns: import.meta.env.MODE === 'long' ? 2000 : 60 };
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const UPPER = span(13, 18);

/** R22 and R23 are used only by rules with more than seven lower boxes. */
const lowerRegisters = ({ desk }) =>
  [...span(6, 12), 22, 23].slice(0, desk.game.setup.rules.boxes.length - UPPER.length);
const boxRegisters = (player) => [...lowerRegisters(player), ...UPPER];

function totalInRegisters(player) {
  const { bonus, extra } = player.desk.game.setup.rules;
  const add = (registers) =>
    registers.reduce((sum, at) => sum + Math.max(0, player.register(at)), 0);
  const upperBonus = add(UPPER) >= bonus.from ? bonus.points : 0;
  return add(boxRegisters(player)) + upperBonus + (extra ? 100 * player.register(21) : 0);
}

// What is checked after every key uses `assert`, since `expect` costs more than the key.
function assertDisplayFollowsRegisters(player) {
  if (statusOf(player.desk) !== 'running' || player.desk.game.scratch.question) return;
  const open = lowerRegisters(player).filter((at) => player.register(at) === 0);
  const { display } = player;
  assert.equal(display.slice(0, 5), span(1, 5).map(player.register).join(''));
  assert.equal(display.length, Math.min(5 + open.length, 12));
}

test('random keys: no box filled twice, and a display and total that agree with the registers', () => {
  let finished = 0;
  fc.assert(
    fc.property(anyOptions, anySeed, anyEvents, (options, seed, events) => {
      const player = sit({ ...options, seats: people('A') }).start(seed);
      const boxes = boxRegisters(player);
      for (const event of events) {
        const wasRunning = statusOf(player.desk) === 'running';
        const before = player.desk.calculator.registers;
        player.press([event]);
        assertDisplayFollowsRegisters(player);
        for (const describe of [helpLine, spokenDisplay]) {
          assert.doesNotMatch(describe(player.desk, english), /^$|undefined/);
        }
        assert(!liveKeys(player.desk).includes(undefined));
        if (!wasRunning) continue;
        const rewritten = boxes.filter((at) => before[at] && before[at] !== player.register(at));
        // The one box that changes twice is a minus that a later plus voids.
        assert.deepEqual(
          rewritten.filter((at) => at !== 9 || player.register(9) !== -1),
          [],
        );
        if (statusOf(player.desk) !== 'over') continue;
        expect(player.display).toBe(`${totalInRegisters(player)} PTS`);
        finished++;
      }
    }),
    RUNS,
  );
  expect(finished).toBeGreaterThan(10);
});

test('saving and restoring at random points ends in the same state as the unbroken game', () => {
  fc.assert(
    fc.property(
      anyOptions,
      anySeed,
      anyEvents,
      fc.infiniteStream(fc.nat(5)),
      (options, seed, events, coins) => {
        const broken = sit(options).start(seed);
        for (const event of events) {
          broken.press([event]);
          if (coins.next().value === 0) broken.desk = parseSave(makeSave(broken.desk)).desk;
        }
        expect(broken.desk).toEqual(sit(options).start(seed).press(events).desk);
      },
    ),
    RUNS,
  );
});

test('a game’s log plays it again to the same registers and cards', () => {
  fc.assert(
    fc.property(anyOptions, anySeed, anyEvents, (options, seed, events) => {
      const { desk } = sit(options).start(seed).press(events);
      fc.pre(statusOf(desk) === 'running');
      const again = chaptersOf(recordingOf(desk.game.log)).at(-1).after;
      expect(again.calculator.registers.slice(0, 21)).toEqual(
        desk.calculator.registers.slice(0, 21),
      );
      expect(again.game.players).toEqual(desk.game.players);
      expect(again.game.scratch.fair).toEqual(desk.game.scratch.fair);
    }),
    RUNS,
  );
});
