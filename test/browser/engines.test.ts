/** The short suite, in the engines that the other tests do not use. */
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { servePage, withoutThreads } from './chromium.ts';
import { ENGINES } from './engines.ts';
import { canRun } from './installed.ts';
import { leaveUnpainted } from './unpainted.ts';

const FIRST_THROW = '34264+-BCFYS';
const SECOND_THROW = '24144+-BCFYS';

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

function centreOfButton(name) {
  const buttons = [...document.querySelectorAll('button')];
  const button = buttons.findLast(
    (it) => (it.ariaLabel ?? it.textContent.trim()) === name && !it.disabled,
  );
  button?.scrollIntoView({ block: 'nearest' });
  const box = button?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

function withHelpers(tab) {
  const read = (selector, property = 'textContent') =>
    tab.evaluate((it, name) => document.querySelector(it)?.[name], selector, property);
  const display = () =>
    tab.evaluate(() => document.querySelector('[data-display]')?.dataset.display);
  /** A dialog moves its buttons as its contents arrive. */
  async function restingPlaceOf(name) {
    let place = null;
    await eventually(async () => {
      const before = place;
      place = await tab.evaluate(centreOfButton, name);
      return place !== null && String(place) === String(before);
    }).toBe(true);
    return place;
  }
  let [lastX, lastY] = [0, 0];
  return {
    ...tab,
    read,
    async visit(url) {
      await tab.show();
      await tab.goto(url);
      await tab.evaluate(leaveUnpainted);
      await eventually(display).toMatch(/./);
    },
    shows: (text) => eventually(display).toMatch(text),
    sees: (text) => eventually(() => read('body')).toMatch(text),
    async click(name) {
      const [x, y] = await restingPlaceOf(name);
      // Where one button takes another's place, the page would take this for a double click.
      if (Math.hypot(x - lastX, y - lastY) < 24) await sleep(700);
      [lastX, lastY] = [x, y];
      await tab.clickAt(x, y);
    },
  };
}

for (const [name, { isInstalled, whatIsMissing, launch }] of Object.entries(ENGINES)) {
  describe.runIf(canRun(isInstalled, whatIsMissing))(name, () => {
    // A tab costs these engines more than a test does, so all the tests share two.
    let browser, tab, other;
    beforeAll(async () => {
      browser = await launch({ width: 1280, height: 800 });
      [tab, other] = [withHelpers(await browser.newTab()), withHelpers(await browser.newTab())];
    });
    afterAll(() => browser?.close());

    /** A new port is a new origin, with a memory of its own. */
    async function startGame(query = '', { coach = false } = {}) {
      const server = await servePage();
      onTestFinished(() => server.close());
      await tab.visit(`${server.url}?seed=41&animation=off&sound=off&${query}`);
      if (!coach) await tab.evaluate(withoutThreads);
      await tab.click('Play');
      await tab.shows(/^34264/);
      return server.url;
    }

    test('a turn outlives a reload, and two tabs play the one game', async () => {
      const url = await startGame();
      await tab.type('134\n');
      await tab.shows(SECOND_THROW);
      await tab.reload();
      await tab.shows(SECOND_THROW);
      await other.visit(url);
      await other.shows(SECOND_THROW);
      await other.click('4 Fours');
      await other.sees('Turn 2 of 13');
      await tab.show();
      await tab.sees('Turn 2 of 13');
      expect(await tab.read('.total td')).toBe('12');
    });

    test('a hint, beside a card whose rows are of one height', async () => {
      await startGame('rules=timex', { coach: true });
      const heights = await tab.evaluate(() =>
        [...document.querySelectorAll('[data-box]')].map((box) => box.closest('tr').offsetHeight),
      );
      expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(3);
      await tab.click('Hint');
      await tab.sees(/Hint: keep .+\. Press [1-5 ]+ENTER↑/);
    });

    test('a replay link is copied, and opens in the viewer', async () => {
      await startGame();
      await tab.click('Saved games');
      await tab.click('Share this game');
      await tab.click('Copy a replay link');
      await eventually(() => tab.read('.copied [role=status]')).toMatch(/^Copied/);
      await other.visit(await tab.read('.copied textarea', 'value'));
      await other.sees('Play from here');
      await other.click('Step');
      await other.shows(FIRST_THROW);
    });
  });
}
