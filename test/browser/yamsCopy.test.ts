import { expect } from 'vitest';
import { FIRST_THROW, test, visit } from './harness.ts';

test('an owner copies YAMS, plays it by clicking, and goes back to the built-in game', async () => {
  const tab = await visit('?seed=41');
  const { page } = tab;
  await tab.click('Workbench');
  await page.getByText('YAMS for a real HP-41CX').click();
  expect(await tab.download('Save to print')).toMatch(/^01 LBL "YAMS"\n[^]*\n314 END\n$/);
  await tab.click('Copy to memory');
  await tab.sees('498 bytes');
  await tab.press('XEQ "YAMS"');
  await tab.shows(FIRST_THROW);
  await tab.sees('Your copy · Turn 1 of 13');

  for (const die of [1, 3, 4]) await page.locator(`[data-die="${die}"]`).click();
  await page.getByRole('button', { name: /^Throw/ }).click();
  await tab.shows('24144+-BCFYS');
  await page.locator('[data-box="fours"]').click();
  await tab.sees('Your copy · Turn 2 of 13');
  expect(await tab.read('tr.total')).toBe('Total12');

  await tab.click('Play built-in game');
  await tab.sees('The game on your copy of YAMS will be set aside');
  await tab.dialog.getByRole('button', { name: 'New game' }).click();
  await tab.sees(/^Turn 1 of 13/);
});
