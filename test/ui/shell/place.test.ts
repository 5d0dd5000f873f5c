import { expect, test } from 'vitest';
import { newGame } from '../../../src/ui/games/start.ts';
import { watchExample } from '../../../src/ui/replay/sources.ts';
import { phoneViewOf } from '../../../src/ui/shell/phoneView.ts';
import { placeOf } from '../../../src/ui/shell/place.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { startAnotherGame } from '../stored.ts';

const placeIn = (tab) => placeOf(tab.page).current();

test('the place is remembered, even with a game running, and each tab has its own', async () => {
  const tab = await startGame();
  const other = await visit('', { browser: tab.browser });
  placeOf(tab.page).show('workbench');
  await pass(1000);
  expect(placeIn(other)).toBe('play');
  other.close();
  expect(placeIn(await tab.reload())).toBe('workbench');
});

test.each([
  ['Play', (tab) => newGame(tab.page)],
  ['XEQ', (tab) => tab.press('XEQ "YAMS"')],
  ['the copy of YAMS', (tab) => tab.press('XEQ "COPY" "YAMS" XEQ "YAMS"')],
  ['the example', (tab) => watchExample(tab.page)],
])('a game started by %s shows Play', async (_, start) => {
  const tab = await visit('?place=workbench');
  expect(placeIn(tab)).toBe('workbench');
  start(tab);
  await pass(1000);
  expect(placeIn(tab)).toBe('play');
});

test('a new game over a running one shows Play, and a move does not', async () => {
  const tab = await startGame('place=workbench');
  placeOf(tab.page).show('workbench');
  tab.press('R/S 4');
  await pass();
  expect(placeIn(tab)).toBe('workbench');
  await startAnotherGame(tab, 8);
  expect(placeIn(tab)).toBe('play');
});

test.each([
  ['', 'table'],
  ['view=calculator', 'calculator'],
  ['seats=Ann,Bob', 'table'],
  ['dice=real', 'table'],
  ['seats=Ann,Bob&view=calculator', 'calculator'],
])('on a phone, Play with “%s” shows the %s', async (query, view) => {
  expect(phoneViewOf((await startGame(query)).page).view()).toBe(view);
});

test('the keys stay once they are asked for in a game of several', async () => {
  const tab = await startGame('seats=Ann,Bob');
  phoneViewOf(tab.page).choose('calculator');
  await pass();
  expect(phoneViewOf((await tab.reload()).page).view()).toBe('calculator');
});

const viewIn = (tab) => phoneViewOf(tab.page).view();

test('the keys come first, and stay for a game that they start, also after a reload', async () => {
  const tab = await visit();
  expect(viewIn(tab)).toBe('calculator');
  tab.press('XEQ "YAMS"');
  const reloaded = await tab.reload();
  expect(viewIn(reloaded)).toBe('calculator');

  await finishCard(reloaded);
  await newGame(reloaded.page);
  expect([viewIn(reloaded), viewIn(await reloaded.reload())]).toEqual(['table', 'table']);
});

test('the view that version 1 stores for a tab is read', async () => {
  const tab = await startGame();
  tab.page.platform.storage.tab.write({ entries: [['view.1', 'calculator']] });
  expect([viewIn(tab), viewIn(await tab.reload())]).toEqual(['table', 'calculator']);
});

test('the card comes out when the 41 seconds end, and goes once a box is filled', async () => {
  const tab = await startGame('view=calculator&timers=on');
  await pass(40_000);
  expect(viewIn(tab)).toBe('calculator');
  await pass(1500);
  expect(viewIn(tab)).toBe('table');
  tab.press('4');
  expect(viewIn(tab)).toBe('calculator');
});
