/** The calculator's own time passes with the page's clock. */
import { expect, test } from 'vitest';
import { pass, visit } from '../harness.ts';

test('a catalog runs by itself, and CLOCK keeps the computer’s time', async () => {
  const tab = await visit();
  tab.press('CATALOG 3');
  const first = tab.display();
  await pass(2000);
  expect(tab.display()).not.toBe(first);
  tab.press('ON ON XEQ "CLOCK"');
  await pass(5000);
  expect(tab.display()).toMatch(/12:00:0[67] PM/);
});

test('an alarm wakes the calculator, and the stopwatch has run on over a reload', async () => {
  const first = await visit();
  first.press('"TEA" 0 ENTER ENTER 12.01 XYZALM SW R/S');
  expect(first.display()).toMatch(/⊱R00/);
  await pass(1550);
  first.press('ON');
  const tab = await first.reload();
  expect(tab.display()).toBe('');
  await pass(60_000);
  expect([tab.display(), tab.help()]).toEqual(['TEA', expect.stringMatching(/acknowledge/)]);
  tab.press('BACK SW');
  expect(tab.display()).toMatch(/^00:01:0\d\.\d ⊱R00$/);
});
