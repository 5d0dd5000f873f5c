/** The page's weight, and how soon it answers a key or a tap. */
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { withoutThreads } from '../browser/chromium.ts';
import { quantile, type Figure } from './figure.ts';
import { GAME, startTiming, timeKeys, timeTaps } from './inputs.ts';
import { DESKTOP, inChromium, open, PHONE, play } from './site.ts';

const TIMED_KEYS = 360;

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
