import { expect } from 'vitest';
import { readFixture } from '../fixtures/read.ts';
import { test, visit } from './harness.ts';

test('a parent writes house rules, plays them with a hint, and finds their records', async () => {
  const tab = await visit('?seed=7&rules=family-yams', { coach: true });
  const { page } = tab;
  await tab.open('New game');
  await page.getByRole('radio', { name: 'Your own', exact: true }).click();
  await tab.click('Write your own');
  await page.getByLabel('Name of these rules').fill('<b>Gran</b>');
  await tab.click('Add a box');
  await tab.dialog.getByLabel('Pays').fill('600');
  await tab.click('Save and use');
  await tab.sees('expected a whole number from 0 to 500');
  expect(await tab.dialog.getByLabel('Pays').evaluate((it) => it.matches(':focus'))).toBe(true);
  await tab.dialog.getByLabel('Pays').fill('');
  await tab.type('5');
  await tab.sees('5 5 1 2 4 scores 15');
  await tab.click('Move Pair up');
  await page.getByLabel('Start from').selectOption('Yahtzee');
  await tab.sees('Your changes to Family Yams are kept');
  await page.getByLabel('Start from').selectOption('Family Yams');
  await page.keyboard.press('Escape');
  await tab.click('Go on writing');
  await tab.click('Save and use');
  await page.getByRole('radio', { name: '<b>Gran</b>', checked: true }).waitFor();
  expect(JSON.parse(await tab.download('Save as a file')).boxes[6].needs).toBe('pair');

  await tab.reload();
  await tab.click('Play');
  await tab.shows(/^\d{5}\+BCFPGA$/);
  await tab.sees('Turn 1 of 14');
  await tab.click('Hint');
  await tab.click('Show hints');
  await tab.sees('average final score');
  await tab.fillCardInOrder();
  await tab.shows(/PTS$/);
  await tab.open('Past scores');
  expect(await tab.dialog.locator('option:checked').textContent()).toBe('<b>Gran</b>');
  await tab.dialog.getByRole('table').first().waitFor();
});

test('a rules file opens, and a game outlives the deletion of its rules', async () => {
  const tab = await visit('?seed=41');
  await tab.open('Settings');
  await tab.page.getByText('Letters of the boxes').click();
  await tab.dialog.getByLabel('3 of a kind').selectOption('H');
  await tab.close();
  await tab.open('New game');
  await tab.page.getByRole('radio', { name: 'Your own', exact: true }).click();
  await tab.upload('Open a rules file', readFixture('house-rules.json'));
  await tab.sees('Opened the rules “Chez Mémé”.');
  await tab.click('Start');
  await tab.shows('34264FSYA');

  await tab.open('New game');
  await tab.click('Delete');
  await tab.click('Delete');
  await tab.page.getByRole('radio', { name: 'Yams', exact: true, checked: true }).waitFor();
  await tab.reload();
  await tab.shows('34264FSYA');
  await tab.fillCardInOrder();
  await tab.shows(/PTS$/);
  await tab.press('XEQ "YAMS"');
  await tab.shows(/\+-HCFYS$/);
});
