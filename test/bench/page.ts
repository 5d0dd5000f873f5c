import { gzipSync } from 'node:zlib';
import { makeRecord } from '../../src/formats/record.ts';
import { recordOf } from '../../src/match/records.ts';
import { executablePath, launch, NO_BROWSER, servePage } from '../browser/chromium.ts';
import { sit } from '../support.ts';
import { quantile, type Figure } from './figure.ts';

/** A whole game that suits any dice, and R/S for the next. */
const GAME = `${[...'123456+-bcfys'].map((box) => `13\n25\n${box}`).join('')} `;
const TIMED_KEYS = 700;
const BETWEEN_KEYS_MS = 40;

const mean = (times) => times.reduce((a, b) => a + b) / times.length;

async function open({ browser, url }, before) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await before?.(page);
  await page.goto(url);
  await page.locator('[data-display]').waitFor();
  return { page, devtools: await page.context().newCDPSession(page) };
}

const play = (page) => page.getByRole('button', { name: 'Play', exact: true }).click();

/**
 * From the key's event to the end of style and layout, saving included. Painting comes after.
 * Some keys act when they are let go, so a key counts for the slower of its two events.
 */
async function startTiming(page) {
  await page.evaluate(() => {
    let started;
    window.times = [];
    for (const type of ['keydown', 'keyup']) {
      addEventListener(type, () => (started = performance.now()), { capture: true });
      addEventListener(type, () => {
        document.body.getBoundingClientRect();
        const down = type === 'keyup' ? window.times.pop() : 0;
        window.times.push(Math.max(down, performance.now() - started));
      });
    }
  });
}

async function timeKeys(page, keys) {
  await page.keyboard.type(keys, { delay: BETWEEN_KEYS_MS });
  return page.evaluate(() => window.times.splice(0));
}

async function weight(site): Promise<Figure> {
  const scripts = [];
  const { page } = await open(site, (blank) =>
    blank.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    ),
  );
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  const value = `${(bytes / 1000).toFixed(1)} kB`;
  return {
    name: 'JavaScript before the first throw, gzipped',
    value,
    target: 'at most 60 kB',
    met: bytes <= 60_000,
  };
}

/** With `solving`, only the turns that end while the solver still shows its progress count. */
async function latency(site, rate, solving = false): Promise<Figure> {
  const times = [];
  while (times.length < TIMED_KEYS) {
    const { page, devtools } = await open(site);
    await play(page);
    await startTiming(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    if (solving) {
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.getByRole('button', { name: 'Show hints' }).click();
      const progress = page.getByRole('progressbar', { name: 'Solving the game' });
      await progress.waitFor();
      for (const turn of GAME.match(/.+\n.+\n./g)) {
        const turnTimes = await timeKeys(page, turn);
        if (await progress.isVisible()) times.push(...turnTimes);
      }
    } else {
      times.push(...(await timeKeys(page, GAME.repeat(4))));
    }
    await page.close();
  }
  const slow = quantile(times, 0.99);
  const speed = rate > 1 ? `CPU slowed ${rate} times` : 'full speed';
  return {
    name: `Key to updated page, ${speed}${solving ? ', solver running' : ''}, p99`,
    value: `${slow.toFixed(1)} ms (median ${quantile(times, 0.5).toFixed(1)} ms)`,
    target: rate > 1 ? 'under 16 ms' : 'none',
    met: rate === 1 || slow < 16,
  };
}

async function withRecords(site, count) {
  const record = recordOf(sit().start(5).playOn().desk.game, 0);
  const texts = Array.from({ length: count }, (_, id) => makeRecord({ ...record, id: String(id) }));
  const { page } = await open(site);
  await page.evaluate(async (records) => {
    const request = indexedDB.open('hp41-yams');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('archive');
      records.forEach((text, id) => store.put(text, `record/${id}`));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, texts);
  await page.reload();
  await play(page);
  await startTiming(page);
  return page;
}

async function manyRecords(site): Promise<Figure> {
  const pages = [await withRecords(site, 10), await withRecords(site, 10_000)];
  const times = [[], []];
  for (let round = 0; round < 4; round++) {
    for (const [at, page] of pages.entries()) times[at].push(...(await timeKeys(page, GAME)));
  }
  await Promise.all(pages.map((page) => page.close()));
  const [few, many] = times.map(mean);
  return {
    name: 'Mean key press with 10,000 recorded games, and with 10',
    value: `${many.toFixed(2)} ms and ${few.toFixed(2)} ms`,
    target: 'within 20%',
    met: many <= few * 1.2,
  };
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
            // The verdict comes from the records, so no reading of them is left to pile up.
            while (key === 's' && !document.querySelector('.result li small')?.textContent.trim())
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
    target: 'level (within 1 MB)',
    met: late - early < 1,
  };
}

const inChromium = (...measures) =>
  async function* (): AsyncIterable<Figure> {
    if (!executablePath) throw new Error(NO_BROWSER);
    const [browser, server] = await Promise.all([launch(), servePage()]);
    try {
      for (const measure of measures) yield await measure({ browser, url: server.url });
    } finally {
      await browser.close();
      server.close();
    }
  };

export const benchPage = inChromium(
  weight,
  (site) => latency(site, 1),
  (site) => latency(site, 4),
  (site) => latency(site, 4, true),
);
export const benchRecords = inChromium(manyRecords);
export const benchMemory = inChromium(memory);
