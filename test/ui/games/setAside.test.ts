/** Games that are set aside, carried in a backup, or shared. */
import { describe, expect, test, vi } from 'vitest';
import { makeGameFile } from '../../../src/formats/gameFile.ts';
import { termsOf } from '../../../src/match/challenge.ts';
import { endGame, unfinishedGame } from '../../../src/match/manage.ts';
import { challengeLink, gameToShare, replayLink } from '../../../src/ui/games/links.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { replayOf } from '../../../src/ui/replay/replay.ts';
import { watchText } from '../../../src/ui/replay/sources.ts';
import { changeSettings } from '../../../src/ui/session/changeSettings.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { readFixture } from '../../fixtures/read.ts';
import { pass, startGame, visit } from '../harness.ts';
import {
  agreeing,
  backupOf,
  deskOf,
  fill,
  recordsOf,
  restore,
  seedsSetAside,
  setAsideIn,
  startAnotherGame,
} from '../stored.ts';

const resume = (tab, at = 0) =>
  agreeing(tab, tab.use(createSetAsideList).resume(setAsideIn(tab)[at]));

/** A browser in which these games were begun, a day apart. The last is in hand. */
async function withGames(...seeds) {
  const tab = await visit();
  for (const seed of seeds) {
    vi.setSystemTime(Date.now() + 86_400_000);
    await startAnotherGame(tab, seed);
  }
  return tab;
}

test('1,000 nearly finished games fit in half of a browser’s five megabytes', async () => {
  const tab = await startGame();
  const { session } = tab.page;
  for (const box of tab.page.screen.setup().rules.boxes.slice(1)) {
    tab.press('1 2 3 ENTER 4 5 ENTER');
    chooseBox(tab.page, box);
  }
  const late = deskOf(tab);
  tab.browser.storage.quota = 2_500_000;
  const listed = vi.spyOn(tab.browser.storage, 'key');
  for (let count = 0; count < 1000; count++) {
    const game = { ...unfinishedGame(late), id: String(count).padEnd(16, '-') };
    session.change(() => ({ desk: endGame(late), setAside: [{ game, edited: null }] }));
  }
  expect(listed).not.toHaveBeenCalled();
  const ids = setAsideIn(tab).map(({ game }) => Number.parseInt(game.id));
  expect(ids).toEqual(Array.from({ length: 1000 }, (_, at) => 999 - at));
});

describe('Continue', () => {
  test('brings back only the game, which goes on at once as it was left', async () => {
    const tab = await withGames(41, 8);
    tab.press('ON ON 123 STO 50');
    await changeSettings(tab.page, { keymap: 'three-on-h', honour: true });
    await resume(tab);
    const { calculator, game } = deskOf(tab);
    expect([tab.display(), calculator.registers[50]]).toEqual(['34264+-BCFYS', 123]);
    expect([game.stage.kind, game.setup.honour, seedsSetAside(tab)]).toEqual([
      'running',
      false,
      [8],
    ]);
  });

  test.each(['original', 'fair'])(
    'and then Play again deal a new seed, on %s dice',
    async (dice) => {
      const tab = await startGame(`dice=${dice}`);
      await startAnotherGame(tab);
      fill(tab, 0);
      await resume(tab);
      fill(tab, 0);
      await startAnotherGame(tab);
      expect((await recordsOf(tab)).map(({ results }) => results[0].exclusions)).toEqual([
        [],
        ['example-seed'],
      ]);
      expect(deskOf(tab).game.players[0].exclusions).toEqual([]);
    },
  );

  test('in two tabs at once makes no copy', async () => {
    const a = await withGames(1, 2);
    const b = await visit('', { browser: a.browser });
    const [item] = setAsideIn(a);
    const late = b.use(createSetAsideList).resume(item);
    await resume(a);
    await agreeing(b, late);
    const inHand = deskOf(b).game ? [deskOf(b).game.log.seed] : [];
    expect([...inHand, ...seedsSetAside(b)].sort()).toEqual([1, 2]);
  });
});

test('a seed that was stored over a paused game deals the next', async () => {
  const tab = await startGame();
  tab.press('ON ON 8 STO 00');
  await startAnotherGame(tab);
  expect(tab.display()).toBe('51143+-BCFYS');
});

describe('importing a backup', () => {
  const datesOn = (tab) => setAsideIn(tab).map(({ savedAt }) => savedAt);

  test('keeps the games of both, with their dates and order, however often it is done', async () => {
    const [home, away] = [await withGames(1, 2, 3, 4), await withGames(5, 6)];
    const backup = await backupOf(home);
    await restore(away, backup);
    await restore(away, backup);
    expect([deskOf(away), seedsSetAside(away)]).toEqual([deskOf(home), [6, 5, 3, 2, 1]]);
    expect(datesOn(away).slice(2)).toEqual(datesOn(home));
  });

  test('of an earlier day loses no move made since, and brings back no finished game', async () => {
    const tab = await withGames(1, 2, 3);
    const backup = await backupOf(tab);
    fill(tab, 0, 5);
    const { log } = deskOf(tab).game;
    await resume(tab);
    fill(tab, 0);
    await restore(tab, backup);
    await restore(tab, backup);
    expect(seedsSetAside(tab)).toEqual([1]);
    expect(deskOf(tab).game).toMatchObject({
      log,
      stage: { kind: 'running' },
      players: [{ exclusions: [] }],
    });
  });

  test('carries a game to another browser and back, as one game that still counts', async () => {
    const [home, away] = [await withGames(7), await visit()];
    await restore(away, await backupOf(home));
    fill(away, 0, 5);
    await restore(home, await backupOf(away));
    expect([deskOf(home), setAsideIn(home)]).toEqual([deskOf(away), []]);
    expect(deskOf(home).game.players[0].exclusions).toEqual([]);
  });

  test('keeps both records of a game that two browsers ended differently, once each', async () => {
    const [home, away] = [await withGames(7), await visit()];
    await restore(away, await backupOf(home));
    away.press('1 2 ENTER');
    for (const tab of [home, away]) {
      fill(tab, 0);
      await pass(1000);
    }
    for (let times = 0; times < 2; times++) {
      await restore(home, await backupOf(away));
      await restore(away, await backupOf(home));
    }
    expect([(await recordsOf(home)).length, (await recordsOf(away)).length]).toEqual([2, 2]);
  });

  test('that finds no room leaves the game in hand, and says so', async () => {
    const [home, away] = [await withGames(1, 2, 3), await withGames(5)];
    const before = deskOf(away);
    away.browser.storage.quota = away.browser.storage.used + 2000;
    expect(await restore(away, await backupOf(home))).toMatch(/^Only the records/);
    expect([deskOf(await away.reload()), setAsideIn(away)]).toEqual([before, []]);
  });

  test('of version 1 adds nothing the second time', async () => {
    const tab = await visit();
    await restore(tab, readFixture('v1/backup.json'));
    const once = setAsideIn(tab);
    await restore(tab, readFixture('v1/backup.json'));
    expect([seedsSetAside(tab), setAsideIn(tab)]).toEqual([[5], once]);
    expect(await recordsOf(tab)).toHaveLength(1);
  });
});

describe('sharing', () => {
  test('a game from a file or a script is shared whole, however little has been watched', async () => {
    const tab = await startGame();
    tab.press('1 3 4 ENTER R/S');
    const { log } = deskOf(tab).game;
    await startAnotherGame(tab, 8);
    for (const content of [makeGameFile(log), '41 STO 00 XEQ "YAMS" 134 ENTER R/S']) {
      watchText(tab.page, 'file', content);
      expect(gameToShare(tab.page).log).toMatchObject({ seed: 41, events: log.events });
    }
  });

  test('a replay outlives a reload, until it is closed', async () => {
    const sender = await startGame();
    const { log } = deskOf(sender).game;
    const watching = async (tab) => {
      await vi.waitFor(() =>
        expect(replayOf(tab.page).current() && gameToShare(tab.page).log).toEqual(log),
      );
      return tab;
    };
    const first = await watching(await visit(await replayLink(sender.page, log)));
    const second = await watching(await first.reload());
    replayOf(second.page).close();
    expect(second.url.hash).toBe('');
  });

  test('a bad link is named, and leaves the address', async () => {
    const tab = await visit('#challenge=1&rules=poker');
    expect([tab.notices(), tab.url.hash]).toEqual([
      [expect.stringMatching(/cannot be opened: rules/)],
      '',
    ]);
  });

  test('a challenge’s notice goes once it is accepted, and not before', async () => {
    const sender = await withGames(8);
    const { browser } = await startGame();
    const tab = await visit(await challengeLink(sender.page, termsOf(deskOf(sender).game.log)), {
      browser,
    });
    await vi.waitFor(() => expect(tab.notices()).toHaveLength(1));
    const accept = () => tab.page.notices.all()[0].action.run();
    accept();
    await tab.answer(false);
    await agreeing(tab, accept());
    expect([tab.display(), tab.notices(), tab.url.hash]).toEqual([sender.display(), [], '']);
  });
});

test('a backup holds no record of a game whose last box was taken back', async () => {
  const tab = await startGame();
  tab.browser.database.full = true;
  fill(tab, 0);
  await pass();
  const scoresIn = (backup) =>
    JSON.parse(backup).games.map(({ record }) => record.results[0].score);
  expect(scoresIn(await backupOf(tab))).toHaveLength(1);

  const takingBack = takeBackMove(tab.page);
  await vi.dynamicImportSettled();
  await agreeing(tab, takingBack);
  expect(deskOf(tab).game.stage.kind).toBe('running');
  expect(scoresIn(await backupOf(tab))).toEqual([]);
});

test.each([
  [
    'a question',
    () => visit(),
    (tab) => tab.page.dialogs.confirmation()?.text,
    (tab) => tab.answer(false),
  ],
  [
    'a notice',
    () => startGame('seed=8'),
    (tab) => tab.notices()[0],
    (tab) => tab.page.notices.dismiss('challenge'),
  ],
])(
  'a challenge that is offered in %s outlasts a reload, until it is turned down',
  async (_, open, offer, decline) => {
    const sender = await startGame();
    const link = await challengeLink(sender.page, termsOf(deskOf(sender).game.log));
    const tab = await (await visit(link, { browser: (await open()).browser })).reload();
    await vi.waitFor(() => expect(offer(tab)).toMatch(/challenges you/));
    await decline(tab);
    await pass();
    expect(tab.url.hash).toBe('');
  },
);
