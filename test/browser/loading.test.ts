import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { servePage } from './chromium.ts';
import { eventually, FIRST_THROW, newContext, startGame, test, visit } from './harness.ts';

const excused = /Failed to load resource|fetching the script/;

test('offline, a failed download is named, the game goes on, and Reload brings it', async () => {
  const tab = await startGame('rules=timex', { excused });
  await tab.page.context().setOffline(true);
  for (const name of ['Example', 'Settings']) {
    await tab.click(name);
    await tab.sees(`“${name}” could not be downloaded`);
  }
  expect(await tab.page.getByText('could not be downloaded').count()).toBe(1);
  await tab.fillCardInOrder();
  await tab.sees('Review');
  await tab.sees('Not in the top ten');
  expect(await tab.page.getByText('database').count()).toBe(0);
  await tab.page.context().setOffline(false);
  await Promise.all([tab.page.waitForEvent('load'), tab.click('Reload')]);
  await tab.shows(/PTS$/);
  await tab.open('Settings');
});

test('the computer plays once the solver’s script does load', async () => {
  const before = (page) =>
    page.context().route('**/worker-*.js', (route) => route.abort(), { times: 1 });
  const tab = await startGame('seats=Hal:beginner&speed=fastest', { excused, before, coach: true });
  await tab.sees('The HP-41 cannot play');
  await tab.page.getByRole('button', { name: 'Try again' }).dispatchEvent('click');
  await tab.shows(/^(?!34264)/);
  expect(await tab.page.getByText('The HP-41 cannot play').count()).toBe(0);
});

/** As a new build does, gives every script a new name, and index.html a new revision. */
function rebuild(folder) {
  const renamed = (text) => text.replace(/\b[a-z]+-[\w-]{8}(?=\.js)|(?<="revision":")/g, '$&2');
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  for (const name of ['index.html', 'sw.js', ...assets]) {
    const text = readFileSync(join(folder, name), 'utf8');
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), renamed(text));
  }
}

/** An open tab, after a new build has come to its server. */
async function offeredNewBuild() {
  const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
  cpSync('dist/page', folder, { recursive: true });
  const server = await servePage(folder);
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const context = await newContext({ serviceWorkers: 'allow' });
  const tab = await visit(`${server.url}?seed=41`, { context });
  const { page } = tab;
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    'activated',
  );
  expect(await page.getByText('A new version').count()).toBe(0);

  rebuild(folder);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await tab.sees('A new version is ready');
  return tab;
}

test('Reload does not wait for ever on a new build that the browser keeps waiting', async () => {
  const tab = await offeredNewBuild();
  await tab.page.evaluate(() => (ServiceWorker.prototype.postMessage = () => {}));
  await Promise.all([tab.page.waitForEvent('load'), tab.click('Reload')]);
  expect(await tab.page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe(
    'reload',
  );
});

test('a new build waits to be taken, and the other tabs can go on with the old one', async () => {
  const tab = await offeredNewBuild();
  const { page } = tab;
  await tab.click('Play');
  const other = await visit(page.url(), { context: page.context() });
  await Promise.all([page.waitForEvent('load'), tab.click('Reload')]);
  await tab.shows(FIRST_THROW);
  const isSwitching = async () => {
    const { waiting, active } = await navigator.serviceWorker.ready;
    return waiting !== null || active.state !== 'activated';
  };
  await eventually(() => page.evaluate(isSwitching)).toBe(false);
  const scriptOf = (it) => it.page.locator('script').getAttribute('src');
  expect(await scriptOf(tab)).not.toBe(await scriptOf(other));

  await other.open('Settings');
  await tab.open('Settings');
});

/** As a browser's translator does: each text that it may touch is replaced by an element. */
function translate() {
  const texts = [...document.body.querySelectorAll('*')]
    .filter((element) => element.translate)
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
  for (const text of texts) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
  return texts.length;
}

test('a translator gets the help, and freezes neither the turn nor the totals', async () => {
  const tab = await startGame();
  await tab.open('How to play');
  expect(await tab.page.evaluate(translate)).toBeGreaterThan(10);
  await tab.close();
  await tab.type(' 4');
  await tab.sees('Turn 2 of 13');
  expect(await tab.page.locator('.total td').textContent()).toBe('8');
});
