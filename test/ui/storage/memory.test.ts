/** What is kept when storage is full, damaged, or left by version 1. */
import { describe, expect, test } from 'vitest';
import { createDamageList } from '../../../src/ui/games/damage.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { openStore } from '../../../src/ui/platform/store.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { placingOf } from '../../../src/ui/records/remarks.ts';
import { damagedSettings, loadSettings, saveSettings } from '../../../src/ui/settings/storage.ts';
import { readFixture } from '../../fixtures/read.ts';
import { fakeStorage } from '../../support.ts';
import { newBrowser } from '../fakeBrowser.ts';
import { pass, startGame, visit } from '../harness.ts';
import { agreeing, deskOf, fill, recordsOf, setAsideIn, startAnotherGame } from '../stored.ts';

const DESK = 'hp41-yams.desk';

describe('with storage full', () => {
  test.each([
    ['New game', (tab) => startAnotherGame(tab, 5)],
    ['XEQ "YAMS"', (tab) => tab.press('XEQ "YAMS"')],
  ])('%s does not give up the game in hand', async (_, start) => {
    const tab = await startGame();
    tab.press('1 3 4 ENTER ON ON');
    tab.browser.storage.quota = tab.browser.storage.used + 100;
    const { game } = deskOf(tab);
    await start(tab);
    expect(tab.notices()).toEqual([expect.stringMatching(/^This game goes on/)]);
    expect([deskOf(await tab.reload()).game, setAsideIn(tab)]).toEqual([game, []]);
  });

  test('the player may end the game that cannot be set aside', async () => {
    const tab = await startGame();
    tab.browser.storage.full = true;
    await startAnotherGame(tab);
    await agreeing(tab, tab.page.notices.all()[0].action.run());
    expect([deskOf(tab).game, tab.notices()]).toEqual([null, []]);
  });

  test('the save is tried again without another key', async () => {
    const tab = await startGame();
    tab.browser.storage.full = true;
    fill(tab, 0, 3);
    expect(tab.notices()).toEqual([expect.stringMatching(/^Not saving/)]);
    tab.browser.storage.full = false;
    await pass(1000);
    tab.kill();
    const reopened = await visit('', { browser: tab.browser });
    expect([tab.notices(), deskOf(reopened)]).toEqual([[], deskOf(tab)]);
  });
});

test('the browser is asked to persist once there is something to lose', async () => {
  const tab = await startGame();
  expect(tab.browser.isPersistent).toBeUndefined();
  fill(tab, 0);
  expect(tab.browser.isPersistent).toBe(true);
});

describe('a record', () => {
  test('whose write failed is tried again, and the notice then goes', async () => {
    const tab = await startGame();
    tab.browser.database.full = true;
    fill(tab, 0);
    await startAnotherGame(tab, 7);
    fill(tab, 0);
    await pass();
    expect(tab.notices()).toEqual([expect.stringMatching(/^Not saving the records/)]);
    tab.browser.database.full = false;
    await pass(5000);
    expect([(await recordsOf(tab)).map(({ seed }) => seed), tab.notices()]).toEqual([[41, 7], []]);
  });

  test('outlives a tab that goes before the database has it, and the next game', async () => {
    const tab = await startGame();
    tab.browser.database.full = true;
    fill(tab, 0);
    tab.press('R/S');
    tab.kill();
    await pass();
    tab.browser.database.full = false;
    expect(await recordsOf(await visit('', { browser: tab.browser }))).toHaveLength(1);
  });

  test('that finds no room anywhere is not written over by the next game', async () => {
    const tab = await startGame();
    const { storage, database } = tab.browser;
    [storage.quota, database.full] = [storage.used + 1000, true];
    fill(tab, 0);
    tab.press('R/S');
    tab.kill();
    await pass();
    [storage.full, database.full] = [false, false];
    expect(await recordsOf(await visit('', { browser: tab.browser }))).toHaveLength(1);
  });

  test('and the result panel agree, after switching the top ten and after Clear', async () => {
    const first = await visit();
    for (const seed of [9, 8]) {
      await startAnotherGame(first, seed);
      fill(first, 0);
    }
    first.page.preferences.remember({ topten: false });
    const tab = await first.reload();
    const other = await visit('', { browser: tab.browser });
    const verdict = () => placingOf(tab.page, deskOf(tab).game, 0, false);
    verdict();
    await pass();
    expect(verdict()).toBe('A personal best!');
    tab.page.preferences.remember({ topten: true });
    expect(verdict()).toBe('Number 1 in the top ten. A personal best!');
    const afterLosing = placingOf(tab.page, deskOf(tab).game, 0, true);
    expect(afterLosing).toBe('A personal best!');
    const book = other.use(createRecordBook);
    await pass();
    await agreeing(other, book.clear());
    await pass(10);
    expect([verdict(), await recordsOf(await tab.reload())]).toEqual(['', []]);
  });
});

test.each([
  ['cut short', (text) => text.slice(0, 100), /line 1/, 0],
  ['from a newer release', (text) => text.replace(/"version":\d+/, '"version":99'), /newer/, 0],
  ['with a damaged game', (text) => text.replace('"seat":0', '"seat":3'), /disagree/, 9],
])('a save %s is kept as it is', async (_, damage, problem, r50) => {
  const first = await visit();
  first.press('9 STO 50 XEQ "YAMS"');
  await pass();
  const { storage } = first.browser;
  const text = damage(storage.getItem(DESK));
  storage.setItem(DESK, text);
  const tab = await first.reload();
  await startAnotherGame(tab);
  const { items } = tab.use(createDamageList);
  await pass();
  expect(deskOf(tab).calculator.registers[50]).toBe(r50);
  expect(tab.notices()).toEqual([expect.stringMatching(/damaged/)]);
  expect(items()).toMatchObject([{ text, error: { message: expect.stringMatching(problem) } }]);
});

describe('the slots of version 1', () => {
  const { local } = JSON.parse(readFixture('v1/browser.json'));
  const [paused, running] = Object.keys(local)
    .filter((key) => key.includes('table.'))
    .map((key) => local[key]);

  function slot(text, savedAt, edit = () => {}) {
    const { table, ...head } = JSON.parse(text);
    edit(table);
    return JSON.stringify({ ...head, savedAt, table });
  }

  function open(slots, ownStorage) {
    const named = slots.map((text, at) => [`hp41-yams.table.${at}`, text]);
    const browser = { ...newBrowser(), storage: fakeStorage(Object.fromEntries(named)) };
    return visit('', { browser, ownStorage });
  }

  const gamesOf = (tab) => setAsideIn(tab).filter(({ game }) => game);
  const idle = (table) => {
    Object.assign(table, { game: null, run: { ...table.run, stage: 'idle' } });
    table.calculator.registers[50] = '1.230000000E2';
  };

  test('open on the one that this tab used, or else the newest', async () => {
    const slots = [slot(paused, 1), slot(running, 2)];
    const own = fakeStorage({ 'hp41-yams.slot': 'table.0' });
    const tabs = [await open(slots), await open(slots, own)];
    expect(tabs.map(({ page }) => page.screen.status())).toEqual(['running', 'paused']);
    expect(tabs.map((tab) => gamesOf(tab).map(({ savedAt }) => savedAt))).toEqual([[1], [2]]);
  });

  test('keep an idle calculator, which can be swapped in and out again', async () => {
    const tab = await open([slot(paused, 1, idle), slot(running, 2)]);
    const list = tab.use(createSetAsideList);
    await agreeing(tab, list.resume(setAsideIn(tab)[0]));
    expect(deskOf(tab).calculator.registers[50]).toBe(123);
    expect(setAsideIn(tab).map((it) => it.calculator?.registers[50] ?? it.game.log.seed)).toEqual([
      0, 41,
    ]);
  });

  test('keep a game that several hold once, with its edits', async () => {
    const edited = slot(paused, 2, ({ calculator }) => (calculator.registers[1] = '6.000000000E0'));
    const tab = await open([slot(paused, 1), edited, slot(paused, 3), slot(running, 4)]);
    expect(gamesOf(tab)).toHaveLength(1);
    void tab.use(createSetAsideList).resume(gamesOf(tab)[0]);
    await tab.answer(true);
    await tab.answer('other');
    expect(tab.page.screen.position().dice[0]).toBe(6);
    expect(deskOf(tab).game.players[0].exclusions).toContain('edited');
  });
});

test('damaged settings are kept aside, and their sound parts survive', () => {
  const text = '{"version":1,"options":{"theme":"dark","rules":"poker"},"keymap":null}';
  const storage = fakeStorage({ 'hp41-yams.settings': text });
  const store = openStore(() => storage);
  saveSettings(store, (before) => ({ ...before, sound: false }));
  expect(loadSettings(store)).toMatchObject({ theme: 'dark', sound: false });
  expect(damagedSettings(store)).toMatchObject([{ text }]);
});
