import { expect, test } from 'vitest';
import { freezeClock, startGame, visit } from './harness.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Unlike a locator's tap, this never scrolls to find what it taps. */
async function tapInView({ page }, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

const goldButtons = ({ page }) =>
  page
    .locator('.button:visible')
    .evaluateAll((buttons) =>
      buttons
        .filter((it) => getComputedStyle(it).backgroundColor === 'rgb(240, 178, 62)')
        .map((it) => it.textContent),
    );

test('on a phone, the computer, today’s game and Yahtzee are three taps each', async () => {
  const tab = await visit('', { ...PHONE, before: freezeClock });
  for (const [choice, started] of [
    ['Against the HP-41', 'You · Turn 1'],
    ['Today’s game', 'Daily game · Turn 1'],
    ['Yahtzee', 'Large straight'],
  ]) {
    expect(await goldButtons(tab)).toEqual(['Play']);
    await tapInView(tab, tab.button('New game'));
    await tapInView(tab, tab.page.getByRole('radio', { name: choice, exact: true }).first());
    expect(await goldButtons(tab)).toEqual(['Start']);
    await tapInView(tab, tab.button('Start'));
    await tab.sees(started);
    await tab.page.keyboard.press('Escape');
    await tab.click('End game');
    await tab.page.clock.runFor(1000);
  }
});

test('two fingers on two dice keep both', async () => {
  const tab = await startGame('', PHONE);
  const touchPoints = [];
  for (const id of [1, 4]) {
    const { x, y } = await tab.page.locator(`[data-die="${id}"]`).boundingBox();
    touchPoints.push({ id, x: x + 30, y: y + 30 });
  }
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tab.page.locator('[data-die="3"]').tap();
  const kept = tab.page.locator('[data-taps=keep][aria-pressed=true]');
  expect(await kept.evaluateAll((all) => all.map((it) => it.dataset.die))).toEqual(['1', '3', '4']);
});

test('in a wide font, totals stand apart, names stay whole where they fit, and a seat is one line', async () => {
  const tab = await startGame('rules=timex&seats=Maman,Jean,Léa,Papa', PHONE);
  await tab.page.evaluate(() => (document.body.style.fontFamily = 'DejaVu Sans, Verdana'));
  const wholeNamesInView = await tab.page
    .locator('.seats .fitted-name')
    .evaluateAll((all) => all.map((it) => it.lastChild.offsetTop === it.firstChild.offsetTop));
  expect(wholeNamesInView).toEqual([true, true, true, true]);

  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.page.locator('.seats').click();
  const gaps = await tab.page.locator('dialog .total td span').evaluateAll((totals) => {
    const boxes = totals.map((it) => ((it.textContent = '232'), it.getBoundingClientRect()));
    return boxes.slice(1).map(({ left }, at) => left - boxes[at].right);
  });
  expect(Math.min(...gaps)).toBeGreaterThan(4);
  await tab.close();

  await tab.open('New game');
  const heights = await tab.page
    .locator('.seat')
    .evaluateAll((all) => all.map((it) => it.offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(45);
});

test('Enter in a name goes on to the next, and after the last it starts the game', async () => {
  const tab = await visit();
  await tab.click('New game');
  await tab.page.getByLabel('Your name').fill('Ann');
  await tab.page.keyboard.press('Enter');
  await tab.sees('Turn 1 of 13 · Throw 1 of 3');
  expect(await tab.read('.card thead [data-colour]')).toBe('Ann');

  await tab.page.keyboard.press('Escape');
  await tab.click('End game');
  await tab.click('New game');
  await tab.page.getByRole('radio', { name: 'Several people' }).click();
  await tab.page.getByLabel('Name of player 1').focus();
  await tab.type('Bob\nCy\n');
  await tab.sees('Bob · Turn 1');
  expect(await tab.read('.seats')).toMatch(/^Bob ?0 Cy ?0/);
});
