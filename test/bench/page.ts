import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { makeRecord } from '../../src/formats/stored/record.ts';
import { recordOf } from '../../src/match/records.ts';
import {
  executablePath,
  launch,
  NO_BROWSER,
  servePage,
  withoutThreads,
} from '../browser/chromium.ts';
import { sit } from '../support.ts';
import { quantile, type Figure } from './figure.ts';

/** A whole game that suits any dice, and R/S for the next. */
const GAME = `${[...'123456+-bcfys'].map((box) => `13\n25\n${box}`).join('')} `;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const TIMED_KEYS = 360;
const HELD_MS = 50;
const BETWEEN_KEYS_MS = 30;

const mean = (times) => times.reduce((a, b) => a + b) / times.length;

async function open({ browser, url, device = DESKTOP }, before) {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await before?.(page);
  await page.goto(url);
  await page.locator('[data-display]').waitFor();
  return { page, devtools: await page.context().newCDPSession(page) };
}

const play = (page) => page.getByRole('button', { name: 'Play', exact: true }).click();

/**
 * Times each key or tap from its event to the end of the next frame, which shows it on the LCD, the
 * dice and the card. `handled` is the time that the page's own listeners take.
 */
const startTiming = (page) =>
  page.evaluate(() => {
    const endOfFrame = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        }),
      );
    let input;
    async function time(own, { timeStamp }) {
      own.shown = (await endOfFrame()) - timeStamp;
      return own;
    }
    const start = (event) =>
      window.inputs.push(time((input = { started: performance.now() }), event));
    window.inputs = [];
    for (const type of ['keydown', 'click']) {
      addEventListener(type, start, { capture: true });
      addEventListener(type, () => (input.handled = performance.now() - input.started));
    }
  });

const timesTaken = (page) => page.evaluate(() => Promise.all(window.inputs.splice(0)));

async function timeKeys(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: HELD_MS });
    await sleep(BETWEEN_KEYS_MS);
  }
  return timesTaken(page);
}

async function timeTaps(page, spots) {
  for (const { x, y, width, height } of spots) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(HELD_MS + BETWEEN_KEYS_MS);
  }
  return timesTaken(page);
}

async function weight(site): Promise<Figure> {
  const bodies = [];
  const { page } = await open(site, (blank) =>
    blank.on(
      'response',
      (response) => response.url().endsWith('.js') && bodies.push(response.body()),
    ),
  );
  await play(page);
  await sleep(2000);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return {
    name: 'JavaScript until two seconds after the first throw, gzipped',
    value: `${(bytes / 1000).toFixed(1)} kB`,
  };
}

const slowDown = (devtools, rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });

async function timeOnBlankPage({ browser, device = DESKTOP }, rate, count) {
  const page = await browser.newPage(device);
  await page.setContent('<meta name="viewport" content="width=device-width">');
  await startTiming(page);
  await slowDown(await page.context().newCDPSession(page), rate);
  const times = await (device.hasTouch
    ? timeTaps(page, Array(count).fill({ x: 0, y: 0, ...device.viewport }))
    : timeKeys(page, GAME.slice(0, count)));
  await page.close();
  return times;
}

/** The solver works only in the first game under some rules, and has a figure of its own. */
async function inGame(page) {
  await page.evaluate(withoutThreads);
  await play(page);
  return () => timeKeys(page, GAME);
}

/** Each turn picks two dice, throws, picks another, throws, and fills the next box. */
async function inGameByTouch(page) {
  await page.evaluate(withoutThreads);
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  const spotsOf = async (selector) =>
    Promise.all((await page.locator(selector).all()).map((it) => it.boundingBox()));
  const [first, second, third] = await spotsOf('[data-die]');
  const [throwing] = await spotsOf('.play .primary');
  const boxes = await spotsOf('[data-box]');
  const turns = boxes.flatMap((box) => [first, third, throwing, second, throwing, box]);
  return async () => {
    const times = await timeTaps(page, turns);
    await page.locator('.result').waitFor();
    return times;
  };
}

/** Only the turns that end while the solver still shows its progress count. */
async function whileSolving(page) {
  await play(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: 'Show hints' }).click();
  const progress = page.getByRole('progressbar', { name: 'Working out perfect play' });
  await progress.waitFor();
  return async () => {
    const times = [];
    for (const turn of GAME.match(/.+\n.+\n./g)) {
      const turnTimes = await timeKeys(page, turn);
      if (!(await progress.isVisible())) break;
      times.push(...turnTimes);
    }
    return times;
  };
}

/** From the click that agrees to a hint, to the frame that shows its moves. The profile is new. */
async function firstHint(site): Promise<Figure> {
  const times = [];
  for (const waitMs of [0, 20_000]) {
    const { page } = await open(site);
    await play(page);
    await sleep(waitMs);
    await page.getByRole('button', { name: 'Hint' }).click();
    const time = await page.getByRole('button', { name: 'Show hints' }).evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector('.hint .move')) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    });
    times.push(`${time.toFixed(0)} ms`);
    await page.close();
  }
  return {
    name: 'A first hint in Yams, at once and 20 seconds into the game',
    value: times.join(' and '),
  };
}

/** R/S starts and stops LBL 01, 1, +, GTO 01. */
async function whileProgramRuns(page) {
  await page.keyboard.type('];l011+;m01]');
  return () => timeKeys(page, ' '.repeat(GAME.length));
}

/** A fresh page and a blank one take turns, so that both meet the machine in the same state. */
async function latency(site, rate, situation, prepare): Promise<Figure> {
  const [times, blank] = [[], []];
  while (times.length < TIMED_KEYS) {
    const { page, devtools } = await open(site);
    const timeSome = await prepare(page);
    await startTiming(page);
    await slowDown(devtools, rate);
    const some = await timeSome();
    await page.close();
    times.push(...some);
    blank.push(...(await timeOnBlankPage(site, rate, some.length)));
  }
  const speed = rate > 1 ? `CPU slowed ${rate} times` : 'full speed';
  const [median, slow] = [0.5, 0.95].map((share) => {
    const [ours, bare] = [times, blank].map((inputs) =>
      quantile(
        inputs.map(({ shown }) => shown),
        share,
      ),
    );
    return `${ours.toFixed(0)} ms (${(ours / bare).toFixed(1)} times a blank page's ${bare.toFixed(0)})`;
  });
  return {
    name: `${situation}, to the end of its frame, ${speed}`,
    value: `median ${median}, 95th percentile ${slow}`,
  };
}

async function withRecords(site, count) {
  const record = recordOf(sit().start(5).playOn().desk.game, 0);
  const texts = Array.from({ length: count }, (_, id) =>
    makeRecord({ ...record, id: String(id), finishedAt: id * 3_600_000 }),
  );
  // Any file of the page's origin can fill the database, before the page has made it.
  const { page } = await open(site, async (blank) => {
    await blank.goto(`${site.url}icon.svg`);
    await blank.evaluate(async (records) => {
      const request = indexedDB.open('hp41-yams');
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('archive');
        records.forEach((text, id) => store.put(text, `record/${id}`));
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    }, texts);
  });
  await play(page);
  await startTiming(page);
  return page;
}

async function manyRecords(site): Promise<Figure> {
  const pages = [await withRecords(site, 10), await withRecords(site, 10_000)];
  const times = [[], []];
  for (let round = 0; round < 4; round++) {
    for (const [at, page] of pages.entries())
      times[at].push(...(await timeKeys(page, GAME)).map(({ handled }) => handled));
  }
  await Promise.all(pages.map((page) => page.close()));
  const [few, many] = times.map(mean);
  return {
    name: 'Mean handling of a key with 10,000 recorded games, and with 10',
    value: `${many.toFixed(2)} ms and ${few.toFixed(2)} ms`,
  };
}

/** From a click to the frame after the list of games has changed. */
const timeList = (page, button) =>
  page.evaluate(async (selector) => {
    const listed = () => document.querySelector('.game-list')?.textContent;
    const [before, start] = [listed(), performance.now()];
    document.querySelector(selector).click();
    while (listed() === before) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return `${(performance.now() - start).toFixed(0)} ms`;
  }, button);

async function listOfGames(site): Promise<Figure[]> {
  const figures = [];
  for (const count of [50, 5000]) {
    const page = await withRecords(site, count);
    const opening = await timeList(page, '[data-item=records]');
    const turning = await timeList(page, '.pager [data-icon=next]');
    await page.close();
    figures.push({
      name: `Opening Records with ${count} games, and turning a page of their list`,
      value: `${opening} and ${turning}`,
    });
  }
  return figures;
}

async function memory(site): Promise<Figure> {
  const { page, devtools } = await open(site);
  await play(page);
  const megabytesAfter = async (games) => {
    await page.evaluate(
      async ([count, keys]) => {
        for (let game = 0; game < count; game++) {
          for (const key of keys.replaceAll('\n', '↵')) {
            const init = { key: key === '↵' ? 'Enter' : key, code: key };
            dispatchEvent(new KeyboardEvent('keydown', init));
            dispatchEvent(new KeyboardEvent('keyup', init));
            // Each game reaches the records before the next, so that no work is left to pile up.
            while (key === 's' && Object.keys(localStorage).join().includes('.finished.'))
              await new Promise(requestAnimationFrame);
          }
          await new Promise(requestAnimationFrame);
        }
        await new Promise((resolve) => setTimeout(resolve, 2000));
      },
      [games, GAME],
    );
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const [early, late] = [await megabytesAfter(100), await megabytesAfter(900)];
  await page.close();
  return {
    name: 'Heap after 100 and after 1,000 games in one tab',
    value: `${early.toFixed(1)} MB and ${late.toFixed(1)} MB`,
  };
}

/** In the workbench, at line 100 of a program of one-byte lines. 2,200 nearly fill memory at SIZE 000. */
async function inProgram(site, length) {
  const { page } = await open(site);
  const body = Array.from({ length: length - 2 }, (_, at) => ['SIN', 'X<>Y', 'ABS', 'RDN'][at % 4]);
  await page.getByRole('button', { name: 'Workbench' }).click();
  await page.keyboard.type("k'size'000");
  await page.getByLabel('Open').setInputFiles({
    name: 'long.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(['LBL "LONG"', ...body, 'END'].join('\n')),
  });
  await page.locator('.listing li').first().waitFor();
  await page.keyboard.type(';m.100');
  await startTiming(page);
  return page;
}

/** Each kind of key is typed 40 times. `]` is PRGM, `>` is SST, and Backspace takes the + out again. */
const KEYS_IN_PROGRAM = [
  { name: 'A digit', keys: ['1', 'Backspace'] },
  { name: 'SST in PRGM mode', first: ']', keys: ['>'] },
  { name: 'Keying a line in or deleting it', keys: ['+', 'Backspace'] },
];

async function longProgram(site): Promise<Figure[]> {
  const pages = [await inProgram(site, 2200), await inProgram(site, 220)];
  const figures = [];
  for (const { name, first, keys } of KEYS_IN_PROGRAM) {
    const medians = [];
    for (const page of pages) {
      if (first) await timeKeys(page, first);
      const times = await timeKeys(
        page,
        Array(40 / keys.length)
          .fill(keys)
          .flat(),
      );
      medians.push(
        quantile(
          times.map(({ shown }) => shown),
          0.5,
        ).toFixed(0),
      );
    }
    figures.push({
      name: `${name}, to the end of its frame, in a program of 2,200 lines and of 220`,
      value: `median ${medians.join(' ms and ')} ms`,
    });
  }
  await Promise.all(pages.map((page) => page.close()));
  return figures;
}

const inChromium = (...measures) =>
  async function* (): AsyncIterable<Figure> {
    if (!executablePath) throw new Error(NO_BROWSER);
    const [browser, server] = await Promise.all([launch(), servePage()]);
    try {
      for (const measure of measures) yield* [await measure({ browser, url: server.url })].flat();
    } finally {
      await browser.close();
      server.close();
    }
  };

export const benchTurn = inChromium(
  (site) => latency(site, 4, 'A key in a game', inGame),
  (site) => latency({ ...site, device: PHONE }, 4, 'A tap on a phone', inGameByTouch),
);
export const benchPage = inChromium(
  weight,
  firstHint,
  (site) => latency(site, 1, 'A key in a game', inGame),
  (site) => latency(site, 1, 'A key while the solver runs', whileSolving),
  (site) => latency(site, 4, 'A key while the solver runs', whileSolving),
  (site) => latency(site, 4, 'A key while a program runs', whileProgramRuns),
);
export const benchWorkbench = inChromium(longProgram);
export const benchRecords = inChromium(manyRecords, listOfGames);
export const benchMemory = inChromium(memory);
