import { expect } from 'vitest';
import { freezeClock, startGame, test } from './harness.ts';

test('a card is kept by touch on the smallest phone, corrected, and printed', async () => {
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
      .locator('.stage button:visible')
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

  await page.locator('.seats').click();
  await tab.click('Correct Marie-Christine Dupont’s Minus');
  await tab.dialog.getByRole('radio', { name: 'Plus' }).click();
  await tab.click('Save');
  await page.locator('.seats').click();
  await tab.click('Correct the name: Bbo');
  await tab.dialog.getByRole('textbox').fill('Bob');
  await page.keyboard.press('Enter');
  await tab.sees('Bob · Turn 2');
  expect(await page.locator('.seats b').first().textContent()).toBe('37');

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
