/**
 * Times what a person waits for: from their click, key or navigation to the end of the frame that
 * shows a sight. A sight is a selector, or a selector and a pattern for its element's text.
 */
import { setTimeout as sleep } from 'node:timers/promises';

/** A person's pause before each step, in which the page finishes the work of the last one. */
const PAUSE_MS = 250;

/** Runs in the page, before its own script. Until the first input, times count from the navigation. */
function installStopwatch(firstSights) {
  let inputAt = 0;
  for (const type of ['click', 'keydown', 'change'])
    addEventListener(type, ({ timeStamp }) => (inputAt = timeStamp), { capture: true });
  window.sinceInput = () => performance.now() - inputAt;

  const isShown = (sight) => {
    const [selector, pattern = /^/] = [sight].flat();
    return [...document.querySelectorAll(selector)].some((it) => pattern.test(it.textContent));
  };
  async function timeTo(sight) {
    do await new Promise(requestAnimationFrame);
    while (!isShown(sight));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return window.sinceInput();
  }
  window.watchFor = (sights) => {
    const early = sights.find(isShown);
    if (early) throw new Error(`${early} is shown before the step that should bring it`);
    window.times = null;
    void Promise.all(sights.map(timeTo)).then((times) => (window.times = times));
  };
  window.watchFor(firstSights.map(([selector, source]) => [selector, new RegExp(source)]));
}

/** One tab at a time in this browser. `times` has the milliseconds of each wait, by its name. */
export function createStopwatch(context, url) {
  const times = new Map();
  let page;

  async function collect(waits) {
    const names = Object.keys(waits);
    const taken = await page
      .waitForFunction(() => window.times, null, { polling: 50 })
      .catch(async (cause) => {
        throw new Error(`${names.join('; ')}: the page shows\n${await page.innerText('body')}`, {
          cause,
        });
      });
    (await taken.jsonValue()).forEach((ms, at) => times.set(names[at], ms));
  }

  return {
    times,
    get page() {
      return page;
    },
    /** Opens an address in a new tab. `waits` has a sight under the name of each wait. */
    async visit(address, waits = {}) {
      await page?.close();
      page = await context.newPage();
      // An init script's argument goes as JSON, which has no patterns.
      const sights = Object.values(waits).map((sight) => {
        const [selector, pattern = /^/] = [sight].flat();
        return [selector, pattern.source];
      });
      await page.addInitScript(installStopwatch, sights);
      await page.goto(new URL(address, url).href);
      await collect(waits);
    },
    async time(act, waits) {
      await sleep(PAUSE_MS);
      await page.evaluate((sights) => window.watchFor(sights), Object.values(waits));
      await act();
      await collect(waits);
    },
    /** To the moment when the browser starts to save the file, which it answers with. */
    async timeDownload(act, name) {
      await sleep(PAUSE_MS);
      const [file] = await Promise.all([page.waitForEvent('download'), act()]);
      times.set(name, await page.evaluate(() => window.sinceInput()));
      return file;
    },
  };
}
