import { expect } from 'vitest';
import { freezeClock, startGame, test } from './harness.ts';

test('four people keep a whole sheet in two taps a turn, and correct it in three', async () => {
  const { page, ...tab } = await startGame('dice=real&seats=Ann,Bob,Grandma,Grandpa', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    before: freezeClock,
  });
  let taps = 0;
  /** By its place on the screen, so that a control that is covered or out of view is missed. */
  async function tap(selector) {
    const { x, y, width, height } = await page.evaluate(
      (it) => document.querySelector(it).getBoundingClientRect().toJSON(),
      selector,
    );
    await page.clock.fastForward(800);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    taps++;
  }
  const ROUNDS = Object.entries({
    ones: [3, 0, 2, 1],
    twos: [6, 4, 8, 2],
    threes: [9, 6, 12, 3],
    fours: [12, 8, 4, 16],
    fives: [15, 10, 20, 5],
    sixes: [18, 12, 24, 6],
    minus: [20, 18, 9, 25],
    plus: [24, 18, 30, 26],
    threeOfAKind: [33, 0, 28, 40],
    fourOfAKind: [0, 46, 37, 0],
    fullHouse: [48, 52, 0, 39],
    yams: [0, 80, 0, 0],
    straight: [55, 60, 0, 55],
  });
  for (const [box, round] of ROUNDS) {
    for (const points of round) {
      await tap(`[data-box=${box}]`);
      await tap(`[data-points="${points}"]`);
    }
    if (box !== 'twos') continue;
    await tap('[title="Correct Bob’s Ones"]');
    await tab.dialog.waitFor();
    await tap('dialog [data-points="4"]');
    await tap('dialog .primary');
    await tab.dialog.waitFor({ state: 'detached' });
  }
  expect(taps).toBe(107);
  expect(await page.locator('.card .total td:visible').allTextContents()).toEqual([
    '273',
    '300',
    '204',
    '218',
  ]);
});

test('faces are entered by touch on the smallest phone, corrected, and printed', async () => {
  const tab = await startGame('dice=real&seats=Marie-Christine Dupont,Bbo,Cy,Di&animation=off', {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    before: freezeClock,
  });
  const { page } = tab;
  async function tap(selector) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  const places = () =>
    page
      .locator('.stage button:not(.die):visible')
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));

  const before = await places();
  for (const face of '66652') await tap(`[data-enters="${face}"]`);
  expect(await places()).toEqual(before);
  for (const control of ['.face-pad .button', '.face-pad .button', '[data-die="1"]'])
    await tap(control);
  await tab.shows('_66__+-BCFYS');
  await page.clock.resume();

  // The longest news that the help line has: a long name, and a Minus that is lost.
  await tab.type('655-');
  await tab.type('123451'.repeat(3) + '11223+');
  await tab.sees('loses its 28');
  const overflow = await page.locator('.help').evaluate((it) => it.scrollHeight - it.clientHeight);
  expect(overflow).toBeLessThanOrEqual(0);

  await tab.click('Correct Marie-Christine Dupont’s Minus');
  await tab.dialog.getByRole('radio', { name: 'Plus' }).click();
  await tab.click('Save');
  await tab.click('Correct the name: Bbo');
  await tab.dialog.getByRole('textbox').fill('Bob');
  await page.keyboard.press('Enter');
  await tab.sees('Bob · Turn 2');
  expect(await page.locator('.card .total td').first().textContent()).toBe('37');

  await tab.open('New game');
  await page.getByText('More options').click();
  await page.evaluate(() => (window.print = () => {}));
  await tab.click('Print a blank score sheet');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body > :visible').getAttribute('class')).toBe('printout');
  expect(await page.locator('tr:visible:has-text("Full house") td').allTextContents()).toEqual(
    Array(6).fill(''),
  );
});
