/** The built page in Chromium. The files that one process runs share its browser and server. */
import { expect, onTestFinished, test as anyTest } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { readFixture } from '../fixtures/read.ts';
import { executablePath, launch, NO_BROWSER, servePage, withoutThreads } from './chromium.ts';
import { canRun } from './installed.ts';
import { leaveUnpainted } from './unpainted.ts';

const isInstalled = canRun(executablePath, NO_BROWSER);

export const test = anyTest.runIf(isInstalled);

export const EXAMPLE_STEPS = JSON.parse(readFixture('seed-41.json')).steps;
export const FIRST_THROW = '34264+-BCFYS';

/** The example's moves as they are typed on a computer keyboard. */
export const EXAMPLE_TYPED =
  '134\n13\nc5\n5\n-23\n f234\n234\nb345\n345\n6123\n1\ny124\n124\n4125\n12\n524\n4\n225\n25\n+124\n124\n115\n15\n34\n s';

const browser = isInstalled && (await launch());
export const server = await servePage();

/** Every test also fails on an uncaught error, a breach of the CSP, or a request to another origin. */
export async function newContext({
  excused = /^$/,
  painted = false,
  coach = false,
  ...options
} = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    // The page would otherwise speak the language of the machine.
    locale: 'en-US',
    serviceWorkers: 'block',
    // Without a GPU, drawing motion costs more than all else that a test does.
    reducedMotion: 'reduce',
    ...options,
  });
  if (!painted) await context.addInitScript(leaveUnpainted);
  if (!coach) await context.addInitScript(withoutThreads);
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => {
    if (new URL(request.url()).hostname.replace('127.0.0.1', '')) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !excused.test(fault))).toEqual([]);
  });
  return context;
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

const matching = (read, text) =>
  eventually(read)[typeof text === 'string' ? 'toBe' : 'toMatch'](text);

const frozenContexts = new WeakSet();
const FRAME_MS = 17;

/** All in one task: real keys get a frame each, which costs a second over a whole game. */
function typeAtOnce(text) {
  for (const key of text) {
    for (const type of ['keydown', 'keyup']) {
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key, bubbles: true, cancelable: true }),
      );
    }
  }
}

function tabFor(page) {
  const lcd = page.locator('[data-display]');
  const readLcd = (name) =>
    page.evaluate((it) => document.querySelector('[data-display]')?.dataset[it], name);
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  // A locator's click waits for frames to be drawn, which is slow over many keys.
  const centreOf = (name) =>
    page.evaluate((it) => {
      const key = [...document.querySelectorAll('[data-key]')].find((k) => k.dataset.key === it);
      key.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = key.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, name);
  const tab = {
    page,
    button,
    dialog: page.getByRole('dialog').last(),
    key: (name) => page.locator(`button[data-key="${name}"]`),
    display: () => readLcd('display'),
    shows: (text) => matching(tab.display, text),
    lit: async () => (await readLcd('annunciators')).split(' '),
    /** Under a frozen clock, lets time pass in these steps until the display shows the text. */
    comesToShow: (text, step = 100) =>
      matching(async () => (await page.clock.runFor(step), tab.display()), text),
    read: (selector) => page.locator(selector).textContent(),
    help: () => tab.read('.help'),
    sees: (text, timeout) => page.getByText(text).first().waitFor({ timeout }),
    type: (text) => page.keyboard.type(text),
    click: (name) => button(name).click(),
    async press(script) {
      for (const key of parseScript(script)) await page.mouse.click(...(await centreOf(key)));
    },
    async open(name) {
      // A narrow screen has it in the menu's dialog.
      if (!(await button(name).isVisible())) await tab.click('Menu');
      await tab.click(name);
      await page.locator('dialog:not(:has(.menu))').waitFor();
    },
    async close() {
      await page.keyboard.press('Escape');
      await tab.dialog.waitFor({ state: 'detached' });
    },
    /** Sound follows a key in the task after the next frame. */
    nextFrame: () =>
      frozenContexts.has(page.context())
        ? page.clock.runFor(FRAME_MS)
        : page.evaluate(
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
    typeAtOnce: (text) => page.evaluate(typeAtOnce, text),
    /** Fills the boxes with these letters, on the first throw of each turn. */
    fillBoxes: (letters) => tab.typeAtOnce(letters.replace(/./g, ' $&')),
    /** A finished game waits in localStorage until the records have it. */
    async gameIsRecorded() {
      await page.locator('.result').waitFor();
      await page.waitForFunction(() => !Object.keys(localStorage).join().includes('.finished.'));
    },
    /** A whole Yams card, in order. */
    finishCard: () => tab.fillBoxes('123456+-bcfys'),
    /** The same under any rules, by the letters that the card shows. */
    async fillCardInOrder() {
      const letters = await page.locator('.card [data-box] kbd').allTextContents();
      await tab.fillBoxes(letters.join('').toLowerCase());
    },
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
  frozenContexts.add(page.context());
  await page.clock.install({ time: new Date(2026, 11, 25, 12) });
  await page.clock.pauseAt(new Date(2026, 11, 25, 13));
}
