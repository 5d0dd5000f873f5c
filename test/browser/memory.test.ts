import { expect } from 'vitest';
import { readFixture } from '../fixtures/read.ts';
import { eventually, FIRST_THROW, newContext, server, startGame, test, visit } from './harness.ts';

const stateOf = async (tab) => [await tab.display(), await tab.help(), await tab.read('.progress')];
const stored = ({ page }) => page.evaluate(() => Object.values(localStorage));

async function recordedGames(tab) {
  await tab.open('Past scores');
  const rows = (await tab.download('Export all as CSV')).trim().split('\n').length - 1;
  await tab.close();
  return rows;
}

test.for(['original', 'fair'])(
  'a reload or a killed tab in mid-turn loses nothing, with %s dice',
  async (dice) => {
    const context = await newContext();
    const [tab, unbroken] = [
      await startGame(`dice=${dice}`, { context }),
      await startGame(`dice=${dice}`),
    ];
    for (const each of [tab, unbroken]) await each.type('12\n35');
    await tab.reload();
    expect(await stateOf(tab)).toEqual(await stateOf(unbroken));
    await tab.page.close();
    const reopened = await visit('', { context });
    for (const each of [reopened, unbroken]) await each.type('\n');
    expect(await stateOf(reopened)).toEqual(await stateOf(unbroken));
  },
);

test('a damaged save is kept and offered for download, and the scores survive', async () => {
  const tab = await startGame('seed=8');
  await tab.finishCard();
  await tab.gameIsRecorded();
  await tab.page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => localStorage.setItem(key, '{"versi')),
  );
  await tab.reload();
  await tab.click('Play');
  await tab.click('Download it');
  expect(await tab.download('Download')).toBe('{"versi');
  await tab.close();
  expect(await recordedGames(tab)).toBe(1);
});

test.for([
  [
    'full',
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  ],
  [
    'forbidden',
    () =>
      ['localStorage', 'sessionStorage', 'indexedDB'].forEach((name) =>
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        }),
      ),
  ],
])('with storage %s, the game plays on and says that it is not saving', async ([, sabotage]) => {
  const tab = await startGame('', { before: (page) => page.addInitScript(sabotage) });
  await tab.sees('Not saving');
  await tab.finishCard();
  await tab.shows(/PTS$/);
  await tab.sees('Review');
});

test('two tabs show one game, which outlives either and is recorded once', async () => {
  const context = await newContext();
  const first = await startGame('seed=8', { context });
  await first.type(' 1 2');
  const second = await visit('?theme=dark', { context });
  await first.fillBoxes('3456+-bc');
  await first.sees('Turn 11 of 13');
  const reached = await stateOf(first);
  await eventually(() => stateOf(second)).toEqual(reached);
  expect(await first.page.locator('html').getAttribute('data-theme')).toBe('dark');
  await first.page.close();
  await second.reload();
  expect(await stateOf(second)).toEqual(reached);

  const third = await visit('', { context });
  await second.type(' f y s');
  for (const tab of [second, third]) await tab.gameIsRecorded();
  expect(await recordedGames(third)).toBe(1);
});

test('at the browser’s real quota, New game keeps the game in hand', async () => {
  const tab = await startGame();
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size > 16; count++) {
      try {
        localStorage.setItem(`ballast${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.open('New game');
  await tab.click('Start');
  await tab.dialog.getByRole('button', { name: 'New game' }).click();
  await tab.sees('This game goes on');
  await tab.reload();
  await tab.shows(FIRST_THROW);
});

test('a shared link opens in the viewer, and spares the game in progress', async () => {
  const sender = await startGame();
  await sender.type('134\n');
  await sender.open('Saved games');
  await sender.click('Share this game');
  await sender.click('Copy a replay link');
  const link = await sender.page.locator('.copied textarea').inputValue();
  const friend = await startGame('seed=8');
  await friend.page.goto(link);
  await friend.page.getByRole('slider').fill('3');
  await friend.shows('24144+-BCFYS');
  await friend.reload();
  await friend.click('Close the replay');
  await friend.shows('51143+-BCFYS');
  await friend.page.goto(link.slice(0, -30));
  await friend.sees('This link cannot be opened: the link is cut short');
});

test('a typed script and a saved file open in the viewer', async () => {
  const tab = await startGame();
  await tab.open('Saved games');
  await tab.click('Share this game');
  const file = await tab.download('Save as a file');
  await tab.close();
  await tab.click('Workbench');
  await tab.page.getByText('Play a list of keys').click();
  await tab.page.getByLabel('Calculator keys').fill('8 sto 00 xeq “yams”');
  await tab.click('Play these keys');
  await tab.click('Step');
  await tab.shows('51143+-BCFYS');
  await tab.open('Saved games');
  await tab.upload('Open a file', ' '.repeat(1_000_001));
  await tab.sees('the limit is 1,000,000 bytes');
  await tab.upload('Open a file', file);
  await tab.dialog.waitFor({ state: 'detached' });
  await tab.click('Step');
  await tab.shows(FIRST_THROW);
});

test('everything moves to another browser in one file, and a failed import changes nothing', async () => {
  const home = await startGame('seed=8&theme=dark');
  await home.finishCard();
  await home.gameIsRecorded();
  await home.type(' 24');
  await home.open('Saved games');
  const backup = await home.download('Save a backup');

  const away = await visit();
  const before = await stored(away);
  await away.open('Saved games');
  await away.upload('Import a backup', backup.replace('"won":false', '"won":"no"'));
  await away.sees(/games\.0\.record\.results\.0\.won.*Nothing was changed/);
  expect(await stored(away)).toEqual(before);
  await away.upload('Import a backup', Buffer.from(`\uFEFF${backup}\r\n`, 'utf16le'));
  await away.click('Import');
  await away.sees('Imported');
  await away.reload();
  expect(await stateOf(away)).toEqual(await stateOf(home));
  expect(await away.page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await recordedGames(away)).toBe(1);
});

test('what version 1 left in the browser opens whole', async () => {
  const fill = async ({ local, database }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open('hp41-yams');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('archive');
      for (const [key, text] of Object.entries(database)) store.put(text, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  };
  const context = await newContext();
  // Any file of the page's origin can fill its storage, before the page has made the database.
  const blank = await context.newPage();
  await blank.goto(`${server.url}icon.svg`);
  await blank.evaluate(fill, JSON.parse(readFixture('v1/browser.json')));
  await blank.close();
  const tab = await visit('', { context });
  expect(await stateOf(tab)).toEqual([
    '24144+-HCFYS',
    expect.stringContaining('1st and 3rd dice'),
    expect.stringContaining('Throw 2'),
  ]);
  expect(await tab.page.locator('html').getAttribute('data-theme')).toBe('dark');
  await tab.open('Past scores');
  await tab.click(/^Replay your/);
  await tab.click('Step');
  await tab.shows('51143+-BCFYS');
});

test('after one visit it installs, starts with no network, and gives a hint', async () => {
  const context = await newContext({ serviceWorkers: 'allow', coach: true });
  const online = await visit('', { context });
  await eventually(() =>
    online.page.evaluate(() => navigator.serviceWorker.controller?.state),
  ).toBe('activated');
  const devtools = await context.newCDPSession(online.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  await context.setOffline(true);
  await context.route('**', (route) => route.abort());
  const tab = await startGame('rules=timex', { context });
  await tab.click('Hint');
  await tab.sees(/Hint: /, 100_000);
});

test('the page’s own policy forbids inline script', async () => {
  const { page } = await visit();
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
});

test('an app on the Home Screen that opens empty tells how to bring the games from Safari', async () => {
  const before = (page) => page.addInitScript(() => (navigator.standalone = true));
  const app = await visit('', { before });
  await app.click('See how');
  await app.sees('open the page in Safari, save a backup');
});
