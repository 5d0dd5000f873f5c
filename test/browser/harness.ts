import { afterAll, afterEach, beforeAll, expect, test as anyTest } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { readFixture } from '../fixtures/read.ts';
import { executablePath, launch, NO_BROWSER, servePage } from './chromium.ts';

if (!executablePath && process.env.REQUIRE_BROWSER) throw new Error(NO_BROWSER);
if (!executablePath) process.stderr.write(`${NO_BROWSER} The browser tests are skipped.\n`);

export const test = anyTest.skipIf(!executablePath);

export const EXAMPLE_STEPS = JSON.parse(readFixture('seed-41.json')).steps;
export const FIRST_THROW = '34264+-BCFYS';

/** The example's moves as they are typed on a computer keyboard. */
export const EXAMPLE_TYPED =
  '134\n13\nc5\n5\n-23\n f234\n234\nb345\n345\n6123\n1\ny124\n124\n4125\n12\n524\n4\n225\n25\n+124\n124\n115\n15\n34\n s';

let browser;
export let server;
let faults = [];

beforeAll(async () => {
  if (executablePath) [browser, server] = await Promise.all([launch(), servePage()]);
});

afterEach(async () => {
  await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
  const found = faults;
  faults = [];
  expect(found).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Every test also fails on an uncaught error, a breach of the CSP, or a request to another origin. */
export async function newContext(options = {}) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => {
    if (new URL(request.url()).hostname.replace('127.0.0.1', '')) faults.push(request.url());
  });
  return context;
}

export const eventually = (read, timeout = 30_000) => expect.poll(read, { timeout, interval: 20 });

function tabFor(page) {
  const lcd = page.locator('[data-display]');
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const tab = {
    page,
    button,
    dialog: page.getByRole('dialog').last(),
    key: (name) => page.locator(`button[data-key="${name}"]`),
    display: () => lcd.getAttribute('data-display'),
    shows: (text, timeout) =>
      eventually(tab.display, timeout)[typeof text === 'string' ? 'toBe' : 'toMatch'](text),
    lit: async () => (await lcd.getAttribute('data-annunciators')).split(' '),
    help: () => page.locator('.help').textContent(),
    sees: (text, timeout) => page.getByText(text).first().waitFor({ timeout }),
    type: (text) => page.keyboard.type(text),
    click: (name) => button(name).click(),
    async press(script) {
      for (const key of parseScript(script)) await tab.key(key).click();
    },
    async open(name) {
      await page.getByRole('navigation').getByRole('button', { name }).click();
      await tab.dialog.waitFor();
    },
    async close() {
      await page.keyboard.press('Escape');
      await tab.dialog.waitFor({ state: 'detached' });
    },
    /** Sounds and animations start in the task after the next frame. */
    cuesDone: () =>
      page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
      ),
    async reload() {
      await page.reload();
      await lcd.waitFor();
    },
    async upload(label, text, name = 'file.json') {
      await page
        .getByLabel(label)
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), tab.click(name)]);
      return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
    },
    /** Fills the boxes of one Yams card in order, on the first throw of each turn. */
    finishCard: () => tab.type([...'123456+-bcfys'].map((key) => ` ${key}`).join('')),
  };
  return tab;
}

export async function visit(address = '', { context, before, ...options } = {}) {
  const page = await (context ?? (await newContext(options))).newPage();
  await before?.(page);
  await page.goto(new URL(address, server.url).href);
  await page.locator('[data-display]').waitFor();
  return tabFor(page);
}

/** A first visit, and one click on Play. */
export async function startGame(query = '', options = {}) {
  const tab = await visit(`?seed=41&${query}`, options);
  await tab.click('Play');
  return tab;
}

/** Stops the page's clock, so that only `page.clock.runFor` moves it. */
export async function freezeClock(page) {
  await page.clock.install({ time: new Date(2026, 11, 25, 12) });
  await page.clock.pauseAt(new Date(2026, 11, 25, 13));
}
