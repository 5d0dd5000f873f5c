import { expect, test } from 'vitest';
import { createOverlay } from '../../../src/ui/calculator/overlay.ts';
import { placeOf } from '../../../src/ui/shell/place.ts';
import { pass, visit } from '../harness.ts';

/** A visit with SIN on the LN key, and the names on the keys once the page has caught up. */
async function withAssignment(query = '') {
  const tab = await visit(`?seed=41&${query}`);
  const overlay = tab.use(createOverlay);
  tab.press('ASN "SIN" LN');
  async function after(script, ms = 0) {
    tab.press(script);
    await pass(ms);
    await pass();
    return overlay();
  }
  return { tab, after };
}

const lightsUser = ({ page }) => page.screen.lcd().annunciators.includes('USER');

test('the keys show their functions and labels, and the local labels of the present program', async () => {
  const { after } = await withAssignment();
  expect(
    await after(
      'PRGM LBL "AREA" LBL "A" LBL ALPHA SHIFT 1/X ALPHA LBL "E" PRGM ASN "AREA" SHIFT 7',
    ),
  ).toEqual({});
  expect(await after('USER')).toEqual({ 11: 'XEQ A', '-12': 'XEQ b', 15: 'SIN', '-52': 'AREA' });
  expect(await after('GTO . .')).toEqual({ 15: 'SIN', '-52': 'AREA' });
  expect(await after('CLP "AREA"')).toEqual({ 15: 'SIN' });
  expect(await after('USER')).toEqual({});
});

test('the built-in game lights USER and shows none, until it is paused in the workbench', async () => {
  const { tab, after } = await withAssignment();
  expect(await after('USER')).toEqual({ 15: 'SIN' });
  expect([await after('XEQ "YAMS"'), lightsUser(tab)]).toEqual([{}, true]);
  expect([await after('ON ON'), lightsUser(tab)]).toEqual([{}, true]);
  placeOf(tab.page).show('workbench');
  expect(await after('')).toEqual({ 15: 'SIN' });
});

test('the listing shows none as it starts, plays, or halts', async () => {
  const { tab, after } = await withAssignment('pace=real');
  expect(await after('COPY "YAMS" USER')).toEqual({ 15: 'SIN' });
  expect(await after('XEQ "YAMS"')).toEqual({});
  expect([await after('', 6000), tab.display()]).toEqual([{}, '34264+-BCFYS']);
  expect([await after('', 60_000), tab.page.screen.status(), lightsUser(tab)]).toEqual([
    {},
    'paused',
    true,
  ]);
});
