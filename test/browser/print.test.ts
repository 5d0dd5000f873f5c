import { expect } from 'vitest';
import { startGame, test } from './harness.ts';

/** Chrome on Android says that printing is over before it has drawn anything. */
const printAsAndroidDoes = () =>
  (window.print = () => ['beforeprint', 'afterprint'].map((it) => dispatchEvent(new Event(it))));

async function onPaper({ page }) {
  await page.emulateMedia({ media: 'print' });
  const texts = await page.locator('body > :visible').allInnerTexts();
  await page.emulateMedia({ media: 'screen' });
  return texts;
}

test('the sheet is all that is printed, until the page is used again', async () => {
  const tab = await startGame('', { before: (page) => page.addInitScript(printAsAndroidDoes) });
  await tab.open('New game');
  await tab.page.getByText('More options').click();
  const sheet = [expect.stringContaining('Full house')];
  const wholePage = expect.arrayContaining([expect.stringContaining('Turn 1 of 13')]);

  for (const useAgain of [
    () => tab.page.keyboard.press('Control'),
    () => tab.dialog.getByRole('heading').first().click(),
  ]) {
    await tab.click('Print a blank score sheet');
    expect(await onPaper(tab)).toEqual(sheet);
    await tab.click('Print a blank score sheet');
    expect(await onPaper(tab)).toEqual(sheet);
    await useAgain();
    expect(await onPaper(tab)).toEqual(wholePage);
  }
});
