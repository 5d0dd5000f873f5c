/** Two browsers that share nothing but links agree on every duel. */
import { describe, expect, test, vi } from 'vitest';
import { total } from '../../../src/game/card.ts';
import { tallyWith } from '../../../src/match/duel.ts';
import { resultOf, resultOfDuel } from '../../../src/match/result.ts';
import { createBestMoves } from '../../../src/ui/coach/bestMoves.ts';
import { openedDuelOf, playForFriend, playReturnGame } from '../../../src/ui/games/challenges.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { createSending } from '../../../src/ui/games/sending.ts';
import { playNextGame } from '../../../src/ui/games/start.ts';
import { deleteDuel, readDuels } from '../../../src/ui/records/duels.ts';
import { columnsOf } from '../../../src/ui/scorecard/columns.ts';
import { pickedCellOf } from '../../../src/ui/scorecard/pickedCell.ts';
import { rename } from '../../../src/ui/scorecard/saveCorrection.ts';
import { celebrationOf } from '../../../src/ui/turn/celebrations.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { pass, visit } from '../harness.ts';
import {
  agreeing,
  askForHint,
  backupOf,
  deskOf,
  fill,
  recordsOf,
  setAsideIn,
  restore,
  startAnotherGame,
  takeOverAt,
} from '../stored.ts';

const question = (tab) => tab.page.dialogs.confirmation()?.text;
const shownDuel = (tab) => tab.page.dialogs.current() === 'duel' && openedDuelOf(tab.page).duel();
const duelsIn = async ({ browser }) => (await readDuels(browser.database)).duels;
const tally = async (tab, name) => Object.values(tallyWith(await duelsIn(tab), name));
const cardsIn = (tab) => columnsOf(tab.page).cards();

/** The boxes in order, or from the bottom up, which scores otherwise. */
async function finish(tab, backwards = false) {
  const { boxes } = tab.page.screen.setup().rules;
  for (const box of backwards ? boxes.toReversed() : boxes) chooseBox(tab.page, box);
  await pass(10);
  return tab;
}

async function played(query = '') {
  const tab = await visit(query);
  playNextGame(tab.page);
  await pass();
  return finish(tab);
}

async function messageFrom(tab, name, result = resultOf(deskOf(tab).game)) {
  tab.page.preferences.remember({ sender: name });
  const sending = tab.use(createSending, () => result);
  await vi.waitFor(() => expect(sending.message()).toBeDefined());
  return sending.message();
}

const linkFrom = async (...sender) => (await messageFrom(...sender)).split('\n').at(-1);

/** In a new tab of that browser, once the link has been read. */
async function open(link, { browser } = {}) {
  const tab = await visit(link, { browser });
  await vi.waitFor(() => expect(question(tab) ?? tab.notices()[0] ?? !tab.url.hash).toBeTruthy());
  await pass();
  return tab;
}

async function accept(link, earlier) {
  const tab = await open(link, earlier);
  await tab.answer(true);
  return tab;
}

async function renameFirstSeat(tab) {
  pickedCellOf(tab.page).pick(0);
  await agreeing(tab, rename(tab.page, pickedCellOf(tab.page).picked(), 'Benny'));
  await pass(1000);
}

async function duel() {
  const ann = await played();
  const challenge = await linkFrom(ann, 'Ann');
  const ben = await finish(await accept(challenge), true);
  return { ann, ben, challenge, answer: await linkFrom(ben, 'Ben') };
}

test('the friend’s card comes turn by turn, also after a reload and a take-back', async () => {
  const ann = await played();
  const ben = await accept(await linkFrom(ann, 'Ann'));
  const annsBoxes = (tab) => Object.keys(cardsIn(tab)[1].scores);
  expect([columnsOf(ben.page).players()[1].name, annsBoxes(ben)]).toEqual(['Ann', []]);
  ben.press('1 ENTER');
  expect(annsBoxes(ben)).toEqual([]);
  fill(ben, 6, 8);
  const later = await ben.reload();
  expect(annsBoxes(later)).toEqual(['ones', 'twos']);
  await agreeing(later, takeBackMove(later.page));
  expect(annsBoxes(later)).toEqual(['ones']);
  await finish(later);
  expect(cardsIn(later)[1]).toEqual(cardsIn(ann)[0]);
});

test('only the winner of a duel is cheered, and a game alone is not', async () => {
  const { ann, ben, answer } = await duel();
  const [bens, anns] = cardsIn(ben).map((card) => total(deskOf(ben).game.setup.rules, card));
  const cid = await open(answer);
  await cid.answer('other');
  await cid.answer(true);
  await finish(cid);
  expect([ann, ben, cid].map(({ page }) => celebrationOf(page)?.words)).toEqual(
    bens > anns ? [undefined, 'You win!', undefined] : [undefined, undefined, 'You win!'],
  );
});

test('a duel and its return game count once on both sides, however often a link is opened', async () => {
  const { ann, ben, challenge, answer } = await duel();
  for (const tab of [ann, ann]) expect(shownDuel(await open(answer, tab)).friend.name).toBe('Ben');
  for (const link of [challenge, answer])
    expect(shownDuel(await open(link, ben)).friend.name).toBe('Ann');

  const again = await visit('', ann);
  await playForFriend(again.page, deskOf(ann).game.setup.rules, 'Ben');
  const second = await finish(await accept(await linkFrom(await finish(again), 'ANN'), ben), true);
  await open(await linkFrom(second, 'Ben'), ann);

  const [anns, bens] = [await tally(ann, 'Ben'), await tally(ben, 'Ann')];
  expect([anns[0] + anns[1] + anns[2], anns]).toEqual([2, [bens[1], bens[0], bens[2]]]);
  const elsewhere = await visit();
  for (const tab of [again, again]) await restore(elsewhere, await backupOf(tab));
  expect(await duelsIn(elsewhere)).toEqual(await duelsIn(ann));
});

test('a card that is changed after the end replaces the first, in whichever order they come', async () => {
  const { ann, ben, answer } = await duel();
  await agreeing(ben, takeBackMove(ben.page));
  await finish(ben);
  const later = await linkFrom(ben, 'Ben');
  for (const link of [answer, later, answer]) await open(link, ann);
  expect(await duelsIn(ann)).toMatchObject([{ friend: { aids: ['take-back'] } }]);
  expect(await duelsIn(ben)).toMatchObject([{ own: { aids: ['take-back'] } }]);
});

test('a challenger’s card that is changed after the answer replaces the first on both sides', async () => {
  const { ann, ben, answer } = await duel();
  await open(answer, ann);
  await agreeing(ann, takeBackMove(ann.page));
  ann.press('12345 ENTER');
  await finish(ann);
  const bensTab = await open(await linkFrom(ann, 'Ann'), ben);
  await open(await linkFrom(bensTab, 'Ben'), ann);
  const { choices } = resultOf(deskOf(ann).game).finishers[0].duelist;
  expect(await duelsIn(ann)).toMatchObject([{ own: { choices } }]);
  expect(await duelsIn(ben)).toMatchObject([{ friend: { choices } }]);
});

test('a duel that was sent stays as it is when a backup brings another ending', async () => {
  const [ben, away] = [await accept(await linkFrom(await played(), 'Ann')), await visit()];
  await restore(away, await backupOf(ben));
  await finish(away);
  const sent = await duelsIn(await finish(ben, true));
  await restore(ben, await backupOf(away));
  await pass(1000);
  await renameFirstSeat(ben);
  expect(await duelsIn(ben)).toEqual(sent);
});

test('a friend keeps their name when their link without one is opened again', async () => {
  const { ann, ben, answer } = await duel();
  const nameless = await linkFrom(ben, null);
  for (const link of [nameless, answer, nameless]) await open(link, ann);
  expect(await duelsIn(ann)).toMatchObject([{ friend: { name: 'Ben' } }]);
});

test('a link that comes again with a name names the rival', async () => {
  const ann = await played();
  const ben = await open(await linkFrom(ann, 'Ann'), await accept(await linkFrom(ann, null)));
  expect(await duelsIn(await finish(ben))).toMatchObject([{ friend: { name: 'Ann' } }]);
});

test('a duel that was deleted stays so when a name in its game is corrected', async () => {
  const { ben } = await duel();
  await deleteDuel(ben.browser.database, (await duelsIn(ben))[0]);
  await renameFirstSeat(ben);
  expect(await duelsIn(ben)).toEqual([]);
});

test('an offer that waits in a second tab does not deal the dice again', async () => {
  const link = await linkFrom(await played(), 'Ann');
  const waiting = await open(link);
  const ben = await finish(await accept(link, waiting));
  await waiting.answer(true);
  await pass(1000);
  expect([shownDuel(waiting).friend.name, deskOf(waiting).game.id]).toEqual([
    'Ann',
    deskOf(ben).game.id,
  ]);
});

test('an answer with edited registers says so, and promises no cards', async () => {
  const ben = await accept(await linkFrom(await played(), 'Ann'));
  ben.press('ON ON 7 CHS STO 13 12 STO 19 R/S');
  const message = await messageFrom(await finish(ben), 'Ben');
  expect(message).toMatch(/edited registers[^]*Can you do better/);
  expect(question(await open(message.split('\n').at(-1)))).toMatch('Played with edited registers.');
});

test('a link that is opened again in mid-game goes on with that game, even from aside', async () => {
  const link = await linkFrom(await played(), 'Ann');
  const ben = await accept(link);
  fill(ben, 0, 2);
  const { id } = deskOf(ben).game;
  const again = await open(link, ben);
  expect([question(again), again.notices(), deskOf(again).game.id]).toEqual([undefined, [], id]);
  await startAnotherGame(again);
  const back = await accept(link, ben);
  await pass(100);
  expect([deskOf(back).game.id, Object.keys(cardsIn(back)[1].scores).length]).toEqual([id, 2]);
});

test('an answer that reaches another browser counts only for one who owns to the card', async () => {
  const { answer } = await duel();
  const [annElsewhere, cid] = [await accept(answer), await open(answer)];
  expect(shownDuel(annElsewhere).own.name).toBe('Ann');
  await cid.answer('other');
  expect([question(cid), await duelsIn(cid)]).toEqual([expect.stringMatching('^Ben scored'), []]);
});

test('a sender who opens their own link is told so, and has no duel', async () => {
  const ann = await played();
  expect(question(await open(await linkFrom(ann, 'Ann'), ann))).toMatch('sent from this browser');
  expect(await duelsIn(ann)).toEqual([]);
});

test('so is one who has taken the last box back', async () => {
  const ann = await played();
  const link = await linkFrom(ann, 'Ann');
  await agreeing(ann, takeBackMove(ann.page));
  const again = await open(link, ann);
  expect(again.notices()).toEqual([expect.stringMatching('sent from this browser')]);
  expect(await duelsIn(await finish(again))).toEqual([]);
});

test('a replay that is taken over is played under one’s own name, and enters no tally', async () => {
  const [ann, ben] = [await played('?seats=Ann'), await visit('?seats=Ben')];
  await agreeing(ben, takeOverAt(ben, deskOf(ann).game.log, 2));
  const shown = shownDuel(await open(await linkFrom(ann, 'Ann'), await finish(ben)));
  expect([shown.own.name, shown.friend.name, await tally(ben, 'Ann')]).toEqual([
    'Ben',
    'Ann',
    [0, 0, 0],
  ]);
});

test('taking over the replay of a duel is no duel', async () => {
  const { ben } = await duel();
  const cid = await visit();
  await agreeing(cid, takeOverAt(cid, deskOf(ben).game.log, 2));
  await finish(cid);
  expect([deskOf(cid).game.stage.kind, await duelsIn(cid)]).toEqual(['over', []]);
});

test.each([
  [
    'a hint',
    '',
    (tab) =>
      askForHint(tab)
        .then(() => tab.use(createBestMoves))
        .then(() => pass(10)),
  ],
  ['dice that were known', '?seed=41&dice=duplicate', () => {}],
])('the offer tells of %s', async (aid, query, help) => {
  const ann = await visit(query);
  playNextGame(ann.page);
  await pass();
  await help(ann);
  expect(question(await open(await linkFrom(await finish(ann), 'Ann')))).toMatch(
    `Played with ${aid}.`,
  );
});

test('after a game of several people, there is no message until the sender says who they are', async () => {
  const tab = await visit('?seats=Ann,Ben');
  playNextGame(tab.page);
  await pass();
  for (const box of tab.page.screen.setup().rules.boxes)
    [0, 1].forEach(() => chooseBox(tab.page, box));
  const result = resultOf(deskOf(tab).game);
  const sending = tab.use(createSending, () => result);
  await pass(100);
  expect(sending.message()).toBeUndefined();
  sending.chooseSeat(1);
  await vi.waitFor(() => expect(sending.message()).toMatch('#challenge'));
  const bens = total(result.rules, cardsIn(tab)[1]);
  expect(question(await open(sending.message().split('\n').at(-1)))).toMatch(`Ben scored ${bens} `);
});

describe('after a game of Gran and Ann', () => {
  async function sentBy(...seats) {
    const family = await visit('?seats=Gran,Ann');
    playNextGame(family.page);
    await pass();
    for (const box of family.page.screen.setup().rules.boxes)
      [0, 1].forEach(() => chooseBox(family.page, box));
    const links = [];
    for (const seat of seats) {
      const sending = family.use(createSending, () => resultOf(deskOf(family).game));
      sending.chooseSeat(seat);
      await vi.waitFor(() => expect(sending.message()).toMatch('#challenge'));
      links.push(sending.message().split('\n').at(-1));
    }
    return { family, links };
  }
  const seated = (tab) => deskOf(tab).game.setup.seats.map(({ name }) => name);

  test('Ann plays her own return game, whoever sent last', async () => {
    const { family, links } = await sentBy(1, 0);
    const tab = await open(await linkFrom(await finish(await accept(links[0])), 'Ben'), family);
    await playReturnGame(tab.page, shownDuel(tab));
    expect(seated(tab)).toEqual(['Ann']);
  });

  test.each([
    [[1], 'Ann'],
    [[], null],
  ])('today’s game is played by whoever sent last (%j)', async (seats, name) => {
    const { family } = await sentBy(...seats);
    await family.use(createDaily).play();
    expect(seated(family)).toEqual([name]);
  });

  test('their game stays the first on both seats’ dice when a friend’s backup comes', async () => {
    const { family, links } = await sentBy(1);
    await restore(family, await backupOf(await finish(await accept(links[0]))));
    const excluded = (await recordsOf(family)).map(({ results }) => results[0].exclusions);
    expect(excluded).toEqual([[], ['used-seed']]);
  });

  test('each seat’s dice are new to a friend, and known where they were played', async () => {
    const { family, links } = await sentBy(0, 1);
    const ben = await finish(await accept(links[1], await finish(await accept(links[0]))));
    expect((await duelsIn(ben)).map(({ own }) => own.aids)).toEqual([[], []]);
    const atHome = await finish(await accept(links[1], family));
    expect(deskOf(atHome).game.players[0].exclusions).toEqual(['used-seed']);
  });
});

describe('today’s game', () => {
  async function startToday() {
    const tab = await visit();
    await tab.use(createDaily).play();
    await pass();
    return tab;
  }

  test('has the HP-41 for a rival, whose card waits for the player’s', async () => {
    const tab = await startToday();
    expect(columnsOf(tab.page).players()[1]).toEqual({ name: 'HP-41', level: 'perfect' });
    fill(tab, 0, 3);
    await pass(10);
    expect(Object.keys(cardsIn(tab)[1].scores)).toHaveLength(3);
  });

  test.each([
    [0, 'the daily game of 25 December 2026. Playing it is your one try for today.'],
    [-1, 'the daily game of 25 December 2026. That day has not come here yet'],
  ])(
    'is named in its link, which asks before it spends a try (%i days on)',
    async (days, words) => {
      const link = await linkFrom(await finish(await startToday()), 'Ann');
      vi.setSystemTime(Date.now() + days * 24 * 3600_000);
      const ben = await open(link);
      expect(question(ben)).toMatch(words);
      await ben.answer(false);
      expect([...ben.browser.database.items.keys()]).toEqual([]);
    },
  );

  test('is a duel at once between two who have both played it, and counts once', async () => {
    const [ann, ben] = [await finish(await startToday()), await finish(await startToday(), true)];
    const [anns, bens] = [await linkFrom(ann, 'Ann'), await linkFrom(ben, 'Ben')];
    await open(bens, ann);
    const compared = await open(anns, ben);
    await open(await linkFrom(compared, 'Ben', resultOfDuel(shownDuel(compared))), ann);
    const [[hers, ...more], [his]] = [await duelsIn(ann), await duelsIn(ben)];
    expect([hers.own.choices, hers.friend.choices, more]).toEqual([
      his.friend.choices,
      his.own.choices,
      [],
    ]);
  });

  test('that is played again for fun changes neither friend’s tally', async () => {
    const [ann, ben] = [await finish(await startToday()), await finish(await startToday(), true)];
    await open(await linkFrom(ben, 'Ben'), ann);
    await open(await linkFrom(ann, 'Ann'), ben);
    const tallies = () => Promise.all([tally(ann, 'Ben'), tally(ben, 'Ann')]);
    const before = await tallies();
    await agreeing(ann, ann.use(createDaily).play());
    await pass(1000);
    const second = await open(await linkFrom(await finish(ann, true), 'Ann'), ben);
    const back = await open(await linkFrom(second, 'Ben', resultOfDuel(shownDuel(second))), ann);
    expect(shownDuel(back).own.choices).toEqual(shownDuel(second).friend.choices);
    expect(await tallies()).toEqual(before);
  });

  test('counts its first try, also if the second was answered first', async () => {
    const ann = await finish(await startToday());
    const first = await linkFrom(ann, 'Ann');
    await agreeing(ann, ann.use(createDaily).play());
    await pass(1000);
    const ben = await finish(await accept(await linkFrom(await finish(ann, true), 'Ann')), true);
    await open(await linkFrom(ben, 'Ben'), ann);
    const later = await open(first, ben);
    await open(await linkFrom(later, 'Ben', resultOfDuel(shownDuel(later))), ann);
    const [[won, lost, tied], anns] = [await tally(ben, 'Ann'), await tally(ann, 'Ben')];
    expect([won + lost + tied, anns]).toEqual([1, [lost, won, tied]]);
  });

  test('that is set aside is not dealt again when the player declines to go on with it', async () => {
    const link = await linkFrom(await finish(await startToday()), 'Ann');
    const ben = await startToday();
    await startAnotherGame(ben);
    const tab = await open(link, ben);
    await tab.answer(false);
    void tab.page.notices.all()[0].action.run();
    await pass(100);
    await tab.answer(false);
    expect([question(tab), tab.notices().length]).toEqual([undefined, 1]);
  });

  test('is still one game when a friend joins it in only one of two browsers', async () => {
    const link = await linkFrom(await finish(await startToday()), 'Ann');
    const [ben, away] = [await startToday(), await visit()];
    await restore(away, await backupOf(ben));
    const joined = await open(link, ben);
    await restore(joined, await backupOf(await finish(away)));
    expect([(await recordsOf(ben)).length, setAsideIn(ben)]).toEqual([1, []]);
  });

  test('keeps a friend who joined it after a backup was saved', async () => {
    const link = await linkFrom(await finish(await startToday()), 'Ann');
    const ben = await startToday();
    const backup = await backupOf(ben);
    const joined = await open(link, ben);
    await restore(joined, backup);
    expect(deskOf(joined).game.setup.friend.name).toBe('Ann');
  });

  test('that is under way gets a friend’s link for its rival, and stays the first try', async () => {
    const link = await linkFrom(await finish(await startToday()), 'Ann');
    const ben = await startToday();
    fill(ben, 0, 2);
    const joined = await finish(await open(link, ben));
    expect(deskOf(joined).game.id).toBe(deskOf(ben).game.id);
    expect(await duelsIn(ben)).toMatchObject([{ own: { aids: [] }, friend: { name: 'Ann' } }]);
  });
});
