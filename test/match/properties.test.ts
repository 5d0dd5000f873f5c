import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCells } from '../../src/hp41/display.ts';
import { makeSave, parseSave } from '../../src/formats/save.ts';
import { helpLine, liveKeys, spokenDisplay } from '../../src/match/guide.ts';
import { chaptersOf, recordingOf } from '../../src/match/history.ts';
import { statusOf } from '../../src/match/table.ts';
import { anyEvents, anyOptions, anySeed } from '../arbitraries.ts';
import { people, sit } from '../support.ts';

const RUNS = { seed: 41, numRuns: 120 };
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

function totalInRegisters(player) {
  const { bonus, extra } = player.table.game.setup.rules;
  const add = (registers) =>
    registers.reduce((sum, at) => sum + Math.max(0, player.register(at)), 0);
  const upperBonus = add(span(13, 18)) >= bonus.from ? bonus.points : 0;
  return add(span(6, 18)) + upperBonus + (extra ? 100 * player.register(21) : 0);
}

test('random keys: 12 cells, no box filled twice, and a total that agrees with the registers', () => {
  let finished = 0;
  fc.assert(
    fc.property(anyOptions, anySeed, anyEvents, (options, seed, events) => {
      const player = sit({ ...options, seats: people('A') }).start(seed);
      for (const event of events) {
        const wasRunning = statusOf(player.table) === 'running';
        const before = span(6, 18).map(player.register);
        player.press([event]);
        // A mark between cells takes none, unless it follows another or stands first.
        expect(player.display.replace(/(?<=[^.,:])[.,:]/g, '').length).toBeLessThanOrEqual(12);
        expect(toCells(player.display).length).toBeLessThanOrEqual(12);
        expect(helpLine(player.table) && spokenDisplay(player.table)).not.toMatch(/^$|undefined/);
        expect(liveKeys(player.table)).not.toContain(undefined);
        if (!wasRunning) continue;
        const rewritten = span(6, 18).filter(
          (at) => before[at - 6] && before[at - 6] !== player.register(at),
        );
        // The one box that changes twice is a minus that a later plus voids.
        expect(rewritten.filter((at) => at !== 9 || player.register(9) !== -1)).toEqual([]);
        if (statusOf(player.table) !== 'over') continue;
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
          if (coins.next().value === 0) broken.table = parseSave(makeSave(broken.table, 0)).table;
        }
        expect(broken.table).toEqual(sit(options).start(seed).press(events).table);
      },
    ),
    RUNS,
  );
});

test('a game’s log plays it again to the same registers and cards', () => {
  fc.assert(
    fc.property(anyOptions, anySeed, anyEvents, (options, seed, events) => {
      const { table } = sit(options).start(seed).press(events);
      fc.pre(statusOf(table) === 'running');
      const again = chaptersOf(recordingOf(table.game.log)).at(-1).after;
      expect(again.calculator.registers.slice(0, 21)).toEqual(
        table.calculator.registers.slice(0, 21),
      );
      expect(again.game.players).toEqual(table.game.players);
      expect(again.run.fair).toEqual(table.run.fair);
    }),
    RUNS,
  );
});
