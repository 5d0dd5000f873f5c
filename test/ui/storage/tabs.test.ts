/** One continuous memory, and every tab a window on it. */
import { describe, expect, test, vi } from 'vitest';
import { parseListing } from '../../../src/formats/programs/listing/parse.ts';
import { withPrograms } from '../../../src/formats/programs/load.ts';
import { english } from '../../../src/text/english.ts';
import { workbenchLine } from '../../../src/text/guide.ts';
import { describeItem } from '../../../src/ui/games/setAside.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { keypadOf } from '../../../src/ui/input/keypad.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { readFixture } from '../../fixtures/read.ts';
import { fakeStorage } from '../../support.ts';
import { newBrowser } from '../fakeBrowser.ts';
import { pass, startGame, visit } from '../harness.ts';
import { deskOf, fill, recordsOf, seedsSetAside, setAsideIn, startAnotherGame } from '../stored.ts';

async function twoTabs(query = '') {
  const a = await startGame(query);
  return [a, await visit('', { browser: a.browser })];
}

const driving = (...tabs) => tabs.map(({ page }) => page.screen.runsClocks());

test('a tab that stood by goes on from the turn that a closed one reached', async () => {
  const [a, b] = await twoTabs();
  fill(a, 0, 10);
  const { log } = deskOf(a).game;
  a.close();
  await pass();
  b.press('1');
  expect(deskOf(await b.reload()).game).toMatchObject({ log, scratch: { marks: [1] } });
  expect(setAsideIn(b)).toEqual([]);
});

test('a key that answers an outdated screen only brings the screen up to date', async () => {
  const [b, a] = await twoTabs();
  a.press('1 3 4 ENTER');
  b.press('R/S');
  await pass();
  expect([deskOf(b), b.help()]).toEqual([deskOf(a), expect.stringMatching(/another tab/)]);
});

test('outside a game, keys from both tabs reach the one calculator', async () => {
  const a = await visit();
  const b = await visit('', { browser: a.browser });
  a.press('6 ENTER');
  await pass();
  b.press('7 *');
  await pass(10);
  expect(a.display().trim()).toBe('42.0000');
});

test('Play on an outdated idle screen asks before it sets a game aside', async () => {
  const a = await visit();
  const b = await visit('', { browser: a.browser });
  void newGame(b.page);
  void newGame(a.page);
  await pass();
  await a.answer(false);
  expect([deskOf(a), setAsideIn(a)]).toEqual([deskOf(b), []]);
});

test('a game that two tabs see end is recorded once', async () => {
  const [a, b] = await twoTabs();
  fill(a, 0);
  await pass();
  await b.reload();
  expect(await recordsOf(a)).toHaveLength(1);
});

test('settings follow from tab to tab', async () => {
  const [a, b] = await twoTabs();
  a.page.preferences.remember({ theme: 'dark' });
  b.page.preferences.remember({ sound: false });
  await pass(10);
  for (const { page } of [a, b])
    expect(page.preferences.settings()).toMatchObject({ theme: 'dark', sound: false });
});

test('a clock that is set back changes no order, and gives no two games one id', async () => {
  const tab = await visit();
  for (const [at, seed] of [1, 2, 3, 4, 4, 5, 5, 6].entries()) {
    vi.setSystemTime(new Date(2030 - seed, 0));
    await startAnotherGame(tab, seed);
    if (at < 5) fill(tab, 0);
  }
  const reopened = await visit('', { browser: tab.browser });
  expect((await recordsOf(tab)).map(({ seed }) => seed)).toEqual([1, 2, 3, 4, 4]);
  expect([deskOf(reopened).game.log.seed, ...seedsSetAside(tab)]).toEqual([6, 5, 5]);
});

test('moves that storage refused are set aside when another tab plays on without them', async () => {
  const [b, a] = await twoTabs();
  a.browser.storage.full = true;
  fill(a, 0, 5);
  const { log } = deskOf(a).game;
  b.setHidden(false);
  await pass(10);
  a.browser.storage.full = false;
  b.press('1 ENTER');
  await pass(10);
  expect([deskOf(a), setAsideIn(a).map(({ game }) => game.log)]).toEqual([deskOf(b), [log]]);
});

test('they get an id of their own if the other tab has finished that game otherwise', async () => {
  const [b, a] = await twoTabs();
  a.browser.storage.full = true;
  a.press('1 ENTER');
  b.setHidden(false);
  await pass(10);
  fill(b, 0);
  await pass(10);
  a.browser.storage.full = false;
  await pass(2000);
  const { id, stage } = deskOf(a).game;
  expect([stage.kind, setAsideIn(a).map(({ game }) => game.id === id)]).toEqual(['over', [false]]);
});

test('a program that storage refused is set aside too', async () => {
  const [b, a] = await twoTabs();
  a.browser.storage.full = true;
  await a.use(createLoading).putInMemory('LBL "NEW"\nPI');
  b.setHidden(false);
  await pass(10);
  a.browser.storage.full = false;
  b.press('1');
  await pass(10);
  expect(setAsideIn(a).map((item) => describeItem(a.page, item).details)).toContainEqual(
    expect.stringMatching(/^1 program/),
  );
});

test.each([
  ['three seconds late', 3000, false],
  ['half a second late, with no mirror', 500, true],
])('a tab that takes over goes on from writes that reach it %s', async (_, ms, isFull) => {
  const browser = { ...newBrowser(), lag: () => ms };
  browser.mirrorDatabase.full = isFull;
  const [a, b] = [await visit('', { browser }), await visit('', { browser })];
  b.press('6 ENTER');
  a.press('7 *');
  await pass(5000);
  expect([a.display(), b.display()]).toEqual([' 42.0000', ' 42.0000']);
});

test('a mirror that never answers holds up each tab only once', async () => {
  const browser = newBrowser();
  browser.mirrorDatabase.entriesUnder = () => new Promise(() => {});
  const began = Date.now();
  const [a] = [await visit('', { browser }), await visit('', { browser })];
  a.press('7');
  await pass(1100);
  expect([a.display(), Date.now() - began < 11_000]).toEqual([' 7_', true]);
});

describe('after the browser is killed', () => {
  async function reopened(tab, onDisk) {
    await pass();
    tab.kill();
    return visit('', {
      browser: { ...tab.browser, storage: fakeStorage(Object.fromEntries(onDisk)) },
    });
  }

  test.each([
    ['never', () => new Map()],
    ['some moves ago', (tab) => new Map(tab.browser.storage.items)],
  ])('all is there, though localStorage was written to disk %s', async (_, onDiskOf) => {
    const tab = await startGame();
    const onDisk = onDiskOf(tab);
    await startAnotherGame(tab, 8);
    tab.page.preferences.remember({ theme: 'dark' });
    fill(tab, 0, 3);
    const next = await reopened(tab, onDisk);
    expect([deskOf(next), seedsSetAside(next), next.page.preferences.settings().theme]).toEqual([
      deskOf(tab),
      [41],
      'dark',
    ]);
  });

  test('so is the first visit after the last release, whose store has no revision', async () => {
    const { local } = JSON.parse(readFixture('v2/browser.json'));
    const tab = await visit('', { browser: { ...newBrowser(), storage: fakeStorage(local) } });
    tab.press('ENTER');
    expect((await reopened(tab, Object.entries(local))).display()).toBe('24144+-HCFYS');
  });
});

describe('the leader tab', () => {
  test.each(['close', 'kill'])('is followed by the other, untouched, after a %s', async (end) => {
    const [a, b] = await twoTabs('seats=Hal:beginner&speed=fastest');
    b[end]();
    await pass(60_000);
    expect(a.display()).toMatch(/PTS$/);
  });

  test('loses the lock after five seconds, if it is stuck', async () => {
    const [a, b] = await twoTabs();
    b.events.removeAllListeners('asked');
    a.press('1 3 4 ENTER');
    await pass(5100);
    expect([driving(a, b), b.display()]).toEqual([[true, false], '24144+-BCFYS']);
  });
  test('is the last in view to be opened or used, and hands over', async () => {
    const [a, b] = await twoTabs();
    expect(driving(a, b)).toEqual([false, true]);
    a.press('1');
    await pass();
    expect(driving(a, b)).toEqual([true, false]);
    a.setHidden(true);
    await pass();
    expect(driving(a, b)).toEqual([false, true]);
    b.close();
    await pass();
    expect(driving(a)).toEqual([false]);
    a.setHidden(false);
    await pass();
    expect(driving(a)).toEqual([true]);
  });

  test('alone runs the timer', async () => {
    const [a, b] = await twoTabs('timers=on');
    await pass(45_000);
    for (const { page } of [a, b])
      expect([page.screen.status(), page.screen.position().throwsLeft]).toEqual(['running', 0]);
  });

  test('alone plays for the computer, at its usual pace', async () => {
    const alone = await startGame('seats=Hal:beginner');
    const [a] = await twoTabs('seats=Hal:beginner');
    await pass(20_000);
    expect(deskOf(a).game.log.events.length).toBeGreaterThan(5);
    expect(deskOf(a).game.log).toEqual(deskOf(alone).game.log);
  });
});

describe('a running program', () => {
  const rounds = (tab) => deskOf(tab).calculator.registers[1];
  const isRunning = (tab) => deskOf(tab).calculator.activity !== 'stopped';

  async function counting() {
    const a = await visit();
    const b = await visit('', { browser: a.browser });
    const loop = parseListing('LBL "UP"\nLBL 01\n1\nST+ 01\nPSE\nGTO 01\nEND').instructions;
    a.page.session.change((it) => ({ ...it, calculator: withPrograms(it.calculator, loop) }));
    a.press('XEQ "UP"');
    await pass(5000);
    return [a, b];
  }

  test('is not saved at each tick', async () => {
    const [a] = await counting();
    const writes = vi.spyOn(a.browser.storage, 'setItem');
    const before = rounds(a);
    for (let tick = 0; tick < 100; tick++) a.page.session.send([{ lines: 5 }]);
    expect([rounds(a) - before > 10, writes.mock.calls]).toEqual([true, []]);
  });

  test.each(['R/S', 'ON'])('is stopped by %s in another tab', async (key) => {
    const [a, b] = await counting();
    b.press(key);
    await pass(5000);
    expect([isRunning(a), isRunning(b), rounds(a)]).toEqual([false, false, rounds(b)]);
  });

  test('that waits for a key is seen to run in another tab, which can stop it', async () => {
    const a = await visit();
    const b = await visit('', { browser: a.browser });
    a.press('PRGM LBL 01 XEQ "GETKEY" ST+ 01 GTO 01 PRGM RTN R/S');
    await pass(2000);
    expect(workbenchLine(deskOf(b), english)).toMatch(/^A program is running/);
    b.press('7');
    await pass(2000);
    expect([rounds(a), rounds(b), b.help()]).toEqual([
      52,
      52,
      expect.stringMatching(/waits for a key/),
    ]);
    for (const key of ['R/S', 'R/S']) {
      keypadOf(a.page).tap([key]);
      await pass(100);
    }
    await pass(2000);
    expect([isRunning(a), isRunning(b)]).toEqual([false, false]);
  });

  test('runs on in another tab when its own is closed, and stops at a reload', async () => {
    const [a, b] = await counting();
    const reached = rounds(a);
    a.close();
    await pass(5000);
    const reloaded = await b.reload();
    expect(rounds(b)).toBeGreaterThan(reached);
    expect([isRunning(reloaded), rounds(reloaded)]).toEqual([false, rounds(b)]);
  });
});
