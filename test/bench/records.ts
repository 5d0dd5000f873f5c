/** What many finished games cost a key, and the list that shows them. */
import type { Figure } from './figure.ts';
import { GAME, startTiming, timeKeys } from './inputs.ts';
import { pastGames, storePastGames } from './pastGames.ts';
import { inChromium, open, play } from './site.ts';

const mean = (times) => times.reduce((a, b) => a + b) / times.length;

async function withRecords(site, count) {
  const entries = await pastGames(count);
  const { page } = await open(site, (blank) => storePastGames(blank, site.url, entries));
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
    const listed = () => document.querySelector('.pager + .game-list')?.textContent;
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
      name: `Opening Past scores with ${count} games, and turning a page of their list`,
      value: `${opening} and ${turning}`,
    });
  }
  return figures;
}

export const benchRecords = inChromium(manyRecords, listOfGames);
