import { describe, expect, test } from 'vitest';
import { EXAMPLE } from '../../src/formats/example.ts';
import { EMPTY_CARD } from '../../src/game/card.ts';
import { spellValue } from '../../src/hp41/value.ts';
import { dailyTerms, dailyDate, dateOfDeal } from '../../src/match/daily.ts';
import { machineOf, positionOf } from '../../src/match/desk.ts';
import { factOf } from '../../src/match/facts.ts';
import {
  chaptersOf,
  movesToReview,
  recordingOf,
  takeBack,
  takeOver,
} from '../../src/match/history.ts';
import { adjust, bringBack, restoreRegisters, unfinishedGame } from '../../src/match/manage.ts';
import { placing, recordOf, scoresOf, statistics, topTen } from '../../src/match/records.ts';
import { timeLimitOf } from '../../src/match/situation.ts';
import { standings } from '../../src/match/turns.ts';
import { english } from '../../src/text/english.ts';
import { helpLine } from '../../src/text/guide.ts';
import { moveInWords } from '../../src/text/narration.ts';
import { keysForMove } from '../../src/yams/keystrokes.ts';
import { people, sit } from '../support.ts';

const two = { seats: people('Zoé', 'Bob') };

describe('seats', () => {
  test('turns rotate, each with its own card in the registers and its name on the LCD', () => {
    const player = sit(two).start(41);
    expect(player.flashes).toEqual(['ZOE']);
    player.press('R/S 4');
    expect([player.flashes, player.register(16), player.register(19)]).toEqual([['BOB'], 0, 13]);
    player.press('R/S Y');
    expect([player.flashes, player.register(16), player.register(10)]).toEqual([['ZOE'], 8, 0]);
  });

  test('or each seat plays its whole card', () => {
    const player = sit({ ...two, order: 'card' }).start(41);
    expect(player.playOn(12).desk.game.seat).toBe(0);
    expect(player.playOn(1).desk.game.seat).toBe(1);
  });

  test('the game ends on the winner’s total', () => {
    const player = sit({ seats: people('A', 'B', 'C') })
      .start(3)
      .playOn();
    const [first, second] = standings(player.desk.game);
    expect(first.score).toBeGreaterThan(second.score);
    expect([player.flashes[0], player.display]).toEqual([first.name, `${first.score} PTS`]);
  });

  test('equal scores share a rank', () => {
    const player = sit(two).start(0).playOn();
    expect(standings(player.desk.game).map(({ rank }) => rank)).toEqual([1, 1]);
    expect(helpLine(player.desk, english)).toMatch(/Zoé and Bob tie/);
  });

  test.each(['original', 'fair'])(
    'the same seed and keys give a computer the same %s dice',
    (dice) => {
      const shown = (level) => {
        const player = sit({ dice, seats: [{ name: 'A', level }] }).start(7);
        return EXAMPLE.events.map((key) => player.press([key]).display);
      };
      expect(new Set(shown(null)).size).toBeGreaterThan(30);
      expect(shown('perfect')).toEqual(shown(null));
    },
  );

  test.each([false, true])('a move can be pressed one key at a time (honour: %s)', (honour) => {
    const player = sit({ honour }).start(41).press('2');
    const pressed = [];
    for (const move of [{ keep: [4, 4] }, { box: 'fours' }]) {
      const counters = () => `${player.register(19)} ${player.display.slice(0, 5) === '34264'}`;
      for (const before = counters(); counters() === before;) {
        pressed.push(keysForMove(machineOf(player.desk), player.desk.game.setup, move)[0]);
        player.press(pressed.slice(-1));
      }
    }
    expect(pressed.join(' ')).toBe(`1 2 3 4 ENTER R/S 4${honour ? ' 1 2 R/S' : ''}`);
  });
});

test.each([
  '',
  'ON',
  '12',
  'STO',
  'SHIFT',
  'ALPHA "A"',
  'XEQ "YAMS" ON ON 41 STO 00 R/S',
  'ASN "SIN" XEQ USER',
  'CATALOG 3',
])('Play starts a game after: %s', (script) => {
  const player = sit().press(`41 STO 00 ${script}`);
  expect(player.press(['PLAY']).display).toBe('34264+-BCFYS');
});

describe('taking back', () => {
  const undone = (player) => sit({}, takeBack(player.desk));

  test.each(['original', 'fair'])(
    'returns to the same %s dice, which then fall the same',
    (dice) => {
      const player = sit({ dice }).start(5);
      const first = player.display;
      const second = player.press('134 ENTER').display;
      const again = undone(player);
      expect(again.display).toBe(first);
      expect(again.press('134 ENTER').display).toBe(second);
      expect(again.desk.game.players[0].exclusions).toEqual(['take-back']);
    },
  );

  test.each(['R/S', 'R/S 4'])('undoes %s, and keeps the other registers', (keys) => {
    const again = undone(sit().press('9 STO 50').start(41).press(keys));
    expect([16, 19, 20, 50].map(again.register)).toEqual([0, 13, 2, 9]);
  });

  test('passes over the computer’s moves', () => {
    const seats = [...people('A'), { name: 'B', level: 'club' }];
    const again = undone(sit({ seats }).start(41).press('R/S 4 1 ENTER R/S Y'));
    expect([again.display, again.desk.game.seat]).toEqual(['34264+-BCFYS', 0]);
  });

  test('keeps a letter that was changed meanwhile', () => {
    const player = sit().start(41).press('1 ENTER');
    player.desk = adjust(player.desk, { letters: { threeOfAKind: 'H' }, honour: false });
    expect(undone(player).display).toBe('34264+-HCFYS');
  });

  test('bars only the seat whose move it was', () => {
    const { players } = undone(sit(two).start(5).press('R/S 4 1 ENTER')).desk.game;
    expect(players.map(({ exclusions }) => exclusions)).toEqual([[], ['take-back']]);
  });

  test('has nothing to undo at the start', () => {
    const { desk } = sit().start(41);
    expect(takeBack(desk)).toBe(desk);
  });
});

test('a game taken over from the example plays on to 414, but not for the top ten', () => {
  const chapters = chaptersOf(recordingOf(EXAMPLE));
  expect(chapters).toHaveLength(38);
  const player = sit(
    {},
    takeOver(sit().press('STO').desk, chapters[35].after, 'mine', people(null)[0]),
  );
  expect(player.press('4 ENTER R/S S').display).toBe('414 PTS');
  expect(player.desk.game.players[0].exclusions).toContain('replay');
});

test('a game that is set aside comes back alone, on any calculator', () => {
  const game = unfinishedGame(sit().start(41).press('134 ENTER 2').desk);
  const player = sit({}, bringBack(sit().press('123 STO 50').desk, game)).press(['RESUME']);
  expect(player.press('13 ENTER').display).toBe('44644+-BCFYS');
  expect(player.register(50)).toBe(123);
});

test('XEQ "YAMS" hands over the game that is to be set aside', () => {
  const player = sit().start(41).press('134 ENTER ON ON').start(7);
  const { game } = factOf(player.facts, 'setAside').contents;
  expect(sit({}, bringBack(player.desk, game)).press(['RESUME']).display).toBe('24144+-BCFYS');
});

test('a timer starts with each throw, stop and box, and not with a mark or a refused key', () => {
  const player = sit().start(41);
  const timers = ['', '1', 'SIN', 'ENTER', 'R/S', '4'].map((key) =>
    timeLimitOf(player.press(key).desk),
  );
  expect(timers.map(({ ms }) => ms / 1000)).toEqual([41, 41, 41, 41, 10, 41]);
  expect(timers.map(({ id }) => timers.findIndex((it) => it.id === id))).toEqual([
    0, 0, 0, 3, 4, 5,
  ]);
});

test('the help line says when Plus has voided Minus', () => {
  const player = sit().start(41).press('R/S - R/S +');
  expect(helpLine(player.desk, english)).toMatch(/^You scored 17 in Plus\. Minus loses its 19/);
});

test('a move that scores nothing is called a zero', () => {
  const position = positionOf(sit().start(41).desk);
  const words = (box) => moveInWords(EXAMPLE.setup.rules, position, { box }, english);
  expect(['fours', 'yams'].map(words)).toEqual(['score Fours', 'take a zero in Yams']);
});

test('registers that statistics overwrote can be restored', () => {
  const player = sit().start(41).press('ON ON 1.5 SIGMA+ R/S');
  expect(player.display).toBe('DATA ERROR');
  const restored = sit({}, restoreRegisters(player.desk));
  expect(restored.display).toBe(' 1.0000');
  expect(restored.press('R/S').display).toBe('34264+-BCFYS');
});

test.each([
  [41, 'R/S 4 R/S Y', /^Hal scored 0 in Yams\. Pick/],
  [41, 'R/S 4', /^Ann scored 8 in Fours\. Hal is playing/],
  [41, 'R/S 4 R/S Y 1 ENTER', /^Pick/],
  [0, 'R/S 1 R/S 1', /^These dice throw only ones\. Pick/],
])('the help line gives the news: seed %s, %s', (seed, keys, line) => {
  const seats = [...people('Ann'), { name: 'Hal', level: 'club' }];
  expect(helpLine(sit({ seats }).start(seed).press(keys).desk, english)).toMatch(line);
});

test.each([
  [[4, 5], 'keep a four and a five'],
  [[1, 6, 6, 6], 'keep a one and three sixes'],
  [[], 'throw all five'],
])('keeping %j is put in words that are not keys', (keep, words) => {
  expect(moveInWords(EXAMPLE.setup.rules, { card: EMPTY_CARD }, { keep }, english)).toBe(words);
});

describe('review', () => {
  const moves = (player, seat = 0) =>
    movesToReview(chaptersOf(recordingOf(player.desk.game.log)), seat);

  test('takes one seat’s moves, with the throws that were left before R/S', () => {
    const found = moves(sit(two).start(5).playOn(), 1);
    expect(found.map(({ decision }) => decision.position.throwsLeft)).toEqual(Array(13).fill(2));
  });

  test('refuses unfinished, edited and mis-scored games', () => {
    expect(moves(sit().start(41).playOn(3))).toBeNull();
    expect(moves(sit().start(41).loadDice('66666').playOn())).toBeNull();
    expect(moves(sit({ honour: true }).start(41).press('R/S 4 4 R/S R/S').playOn())).toBeNull();
  });
});

describe('records', () => {
  const { game } = sit(two).start(5).playOn().desk;
  const record = (finishedAt, ...results) => ({
    ...recordOf(game, finishedAt),
    results: results.map(([name, score, won = false, ...exclusions]) => ({
      name,
      score,
      won,
      exclusions,
    })),
  });

  test('only the winner of several wins', () => {
    expect(recordOf(game, 0).results.map(({ won }) => won)).toEqual([true, false]);
    expect(recordOf(sit().start(5).playOn().desk.game, 0).results[0].won).toBe(false);
  });

  test('the top ten is the ten best unaided scores, the earlier first whatever its date', () => {
    const records = [
      record(99, ['Early', 111], ['Helped', 400, true, 'hint']),
      ...Array.from({ length: 12 }, (_, at) => record(at, ['A', 100 + at])),
    ];
    const top = topTen(scoresOf(records));
    expect(top.map(({ score }) => score)).toEqual([
      111, 111, 110, 109, 108, 107, 106, 105, 104, 103,
    ]);
    expect(top[0].name).toBe('Early');
  });

  test('a score knows its place, and the best before it', () => {
    const scores = scoresOf([
      record(1, ['A', 200], ['B', 250]),
      { ...record(2, ['A', 220]), id: 'new' },
    ]);
    expect(placing(scores, 'new', 'A')).toEqual({ place: 2, bestBefore: 200 });
  });

  test('each player has a best, high, low, average and wins', () => {
    const records = [record(1, ['A', 100], ['B', 150, true]), record(2, ['A', 300, true, 'hint'])];
    expect(statistics(scoresOf(records))[0]).toEqual({
      name: 'A',
      games: 2,
      best: 100,
      high: 300,
      low: 100,
      points: 400,
      average: 200,
      wins: 1,
    });
  });
});

test('the daily game follows the date', () => {
  expect(dailyTerms(new Date(2026, 11, 25, 23, 59))).toEqual(dailyTerms(new Date(2026, 11, 25)));
  expect(spellValue(dailyTerms(new Date(2026, 11, 25)).seed)).toBe('2.026122500E7');
  const player = sit({ dice: 'duplicate' }).start(20261225).playOn();
  expect(dailyDate(player.desk.game.log)).toBe('2026-12-25');
  expect(dailyDate(EXAMPLE)).toBeNull();
});

test.each([
  ['duplicate', 20280229, '2028-02-29'],
  ['duplicate', 20260229, null],
  ['duplicate', 20260200, null],
  ['duplicate', 20260431, null],
  ['fair', 20260200, null],
  ['fair', 20260201, null],
])('on %s dice, the seed %i is the daily game of %s', (dice, seed, date) => {
  expect(dailyDate(sit({ dice }).start(seed).desk.game.log)).toBe(date);
});

test('a record on fair dice, as the first release dealt the day, keeps its date', () => {
  const { game } = sit({ dice: 'fair' }).start(20261225).playOn().desk;
  expect(dateOfDeal(recordOf(game, 0), 1)).toBe('2026-12-25');
});
