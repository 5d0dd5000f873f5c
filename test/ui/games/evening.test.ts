/** The same people, game after game: their names, their colours and their tally. */
import { expect, test } from 'vitest';
import { eveningOf } from '../../../src/match/evening.ts';
import { scoresOf, statistics } from '../../../src/match/records.ts';
import { withName } from '../../../src/ui/games/seats.ts';
import { newGame, playNextGame } from '../../../src/ui/games/start.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { columnsOf } from '../../../src/ui/scorecard/columns.ts';
import { people } from '../../support.ts';
import { pass, startGame, visit } from '../harness.ts';
import { agreeing, deskOf, recordsOf } from '../stored.ts';

const HOUR = 3_600_000;
const TABLE = 'rules=timex&dice=real&seats=Ann,Bob';

/** Everyone strikes out all but Chance, where each gets the points given for them. */
async function finish(tab, points) {
  const { seats } = deskOf(tab).game.setup;
  for (const key of '123456BCFYSL') seats.forEach(() => tab.press(`R/S ${key} 0 R/S`));
  for (const { name } of seats) tab.press(`+ ${points[name]} R/S`);
  await pass();
}

async function playWith(tab, points) {
  await newGame(tab.page, undefined, { seats: people(...Object.keys(points)) });
  await finish(tab, points);
}

const eveningIn = async (tab) => eveningOf(await recordsOf(tab), deskOf(tab).game.id);

function coloursIn({ page }) {
  const { players, colours } = columnsOf(page);
  return Object.fromEntries(players().map(({ name }, seat) => [name, colours()[seat]]));
}

test('the evening counts the same people’s games, until they stop for the night', async () => {
  const tab = await startGame(TABLE);
  await finish(tab, { Ann: 30, Bob: 10 });
  expect(await eveningIn(tab)).toBeNull();
  await playWith(tab, { Ann: 5, Bob: 6, Cy: 7 });
  await pass(3 * HOUR);
  await playWith(tab, { BOB: 12, ann: 11 });
  await pass(3 * HOUR);
  await playWith(tab, { Ann: 8, Bob: 9 });
  expect(await eveningIn(tab)).toEqual({
    games: 3,
    players: [
      { name: 'Bob', wins: 2, points: 31 },
      { name: 'Ann', wins: 1, points: 49 },
    ],
  });
  await pass(9 * HOUR);
  await playWith(tab, { Ann: 8, Bob: 9 });
  expect(await eveningIn(tab)).toBeNull();
});

test('a person keeps their colour through a rematch, a reload, and others coming and going', async () => {
  const first = await startGame(`${TABLE},Cy`);
  await finish(first, { Ann: 5, Bob: 6, Cy: 7 });
  playNextGame(first.page);
  const tab = await first.reload();
  expect(Object.entries(coloursIn(tab)).join(' ')).toBe('Bob,1 Cy,2 Ann,0');
  await agreeing(tab, newGame(tab.page, undefined, { seats: people('CY', 'Di', 'bob') }));
  expect(coloursIn(tab)).toEqual({ CY: 2, Di: 0, bob: 1 });
  await agreeing(tab, newGame(tab.page, undefined, { seats: people('Di', 'Ann', 'Bob') }));
  expect(coloursIn(tab)).toEqual({ Di: 2, Ann: 0, Bob: 1 });
});

test('names that differ only in their capitals are one person in the records', async () => {
  const tab = await startGame(TABLE);
  await finish(tab, { Ann: 30, Bob: 10 });
  await playWith(tab, { ann: 20 });
  expect(statistics(scoresOf(await recordsOf(tab)))).toMatchObject([
    { name: 'ann', games: 2, best: 30 },
    { name: 'Bob', games: 1 },
  ]);
  const book = tab.use(createRecordBook);
  await pass();
  expect([book.people(), book.personsScores().map(({ score }) => score)]).toEqual([
    ['ann', 'Bob'],
    [30, 20],
  ]);
});

test('nor can they have two seats, though one person may change their own capitals', async () => {
  expect((await visit('?seats=Zoé,ZOÉ')).notices()).toEqual([
    expect.stringContaining('two players cannot both be called ZOÉ'),
  ]);
  expect(withName(people('Ann', 'Bob'), 1, 'ann')).toEqual(people('Bob', 'ann'));
  expect(withName(people('ann', 'Bob'), 0, 'Ann')).toEqual(people('Ann', 'Bob'));
});
