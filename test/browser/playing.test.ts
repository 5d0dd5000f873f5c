import { expect } from 'vitest';
import { KEYMAPS } from '../../src/formats/keymap.ts';
import {
  eventually,
  EXAMPLE_STEPS,
  FIRST_THROW,
  freezeClock,
  startGame,
  test,
  visit,
} from './harness.ts';

/** A letter where the key bears one, since digits and signs type themselves in ALPHA. */
const computerKeyFor = (name, inAlpha) => {
  const bound = [...KEYMAPS.default.keys].filter(([, key]) => key === name).map(([typed]) => typed);
  const typed = (inAlpha && bound.find((it) => /^[a-z]$/.test(it))) || bound[0];
  return typed.replace(/^[a-z](?=.)/, (first) => first.toUpperCase());
};

test.for(['clicking', 'typing'])('the 38 steps of seed 41, by %s', async (way) => {
  const tab = await visit('', { before: freezeClock });
  for (const { keys, display, flags } of EXAMPLE_STEPS) {
    for (const key of keys.split(' ')) {
      if (way === 'clicking') await tab.press(key);
      else await tab.page.keyboard.press(computerKeyFor(key, (await tab.lit()).includes('ALPHA')));
    }
    if (display.endsWith('PTS')) {
      await tab.comesToShow('BONUS');
      await tab.comesToShow(display);
    }
    await tab.shows(display);
    expect((await tab.lit()).filter((name) => /^(USER|\d)$/.test(name))).toEqual(flags);
  }
});

test('a first visit is on and idle with a random seed, and one click throws', async () => {
  const [tab, other] = [await visit(), await visit()];
  const seedOf = async (it) => (await it.press('FIX 9 RCL 00'), it.display());
  expect(await tab.display()).toBe(' 0.0000');
  expect(await tab.page.locator('button[data-key]').count()).toBe(39);
  expect(await tab.dialog.count()).toBe(0);

  expect(await seedOf(tab)).not.toBe(await seedOf(other));
  await tab.click('Play');
  await tab.shows(/^[1-6]{5}\+-BCFYS$/);
});

test('dice and boxes send calculator keys, which light', async () => {
  const tab = await startGame('', { before: freezeClock });
  const lit = () => tab.page.locator('.key.lit').getAttribute('data-key');
  for (const die of [1, 3, 4]) await tab.page.getByRole('button', { name: `Die ${die}` }).click();
  expect(await lit()).toBe('4');
  expect(await tab.help()).toMatch(/roll the 1st, 3rd and 4th dice again/);
  await tab.click('Throw ENTER↑');
  await tab.shows('24144+-BCFYS');
  await tab.page.getByRole('button', { name: 'Fours' }).click();
  expect(await lit()).toBe('R/S');
  await tab.page.clock.runFor(150);
  expect(await lit()).toBe('4');
  expect(await tab.page.locator('.subtotal').first().textContent()).toBe('Subtotal12');
  const live = await tab.page
    .locator('.key.live')
    .evaluateAll((keys) => keys.map((key) => key.dataset.key));
  expect(live.sort()).toEqual(['1', '2', '3', '4', '5', 'R/S']);
});

test('a box can be clicked on its points, and a double click on Play only plays', async () => {
  const tab = await visit('?seed=41', { before: freezeClock });
  const stop = { x: (await tab.button('Play').boundingBox()).width * 0.6, y: 20 };
  await tab.button('Play').dblclick({ position: stop });
  expect(await tab.help()).toMatch(/Pick the dice/);
  const { x, y, width, height } = await tab.page.getByText('+8', { exact: true }).boundingBox();
  await tab.page.mouse.click(x + width / 2, y + height / 2);
  expect(await tab.help()).toMatch(/^You scored 8 in Fours\./);
});

test('rules switch beside Play and by address, which asks first in mid-game', async () => {
  const tab = await visit('?seed=41&rules=yahtzee');
  await tab.page.getByRole('combobox', { name: 'Rules' }).selectOption('Yams');
  await tab.click('Play');
  expect(await tab.display()).toBe(FIRST_THROW);
  await tab.page.goto(`${tab.page.url()}?rules=yaht&seed=41&theme=purple`);
  await tab.click('Switch rules');
  await tab.sees('Ignored theme=purple');
  await tab.reload();
  await tab.click('Play');
  await tab.shows('34264+BCFYSL');
});

test('a stuck seed is explained, and the panel names each register and follows the game', async () => {
  const tab = await visit('?seed=1E9&rules=yahtzee');
  await tab.sees('throw only ones');
  await tab.click('Use a new seed');
  expect(await tab.page.getByText('throw only ones').count()).toBe(0);
  await tab.open('New game');
  await tab.page.getByText('More options', { exact: true }).click();
  await tab.page.getByLabel(/^Seed/).fill('41');
  await tab.click('Start');
  await tab.click('Workbench');
  await tab.sees('Extra bonuses');
  await tab.type(' 4');
  expect(await tab.read('.registers')).toMatch(/R16 Fours8.*R19 Turns left12/);
});

test('the replay obeys its buttons, its slider, R/S and Esc', async () => {
  const tab = await visit('', { before: freezeClock });
  await tab.click('Example');
  await tab.button('Pause').waitFor();
  await tab.type(' ');
  for (const name of ['Step', 'Step', 'Step', 'Step', 'Back', 'Speed 1×']) await tab.click(name);
  expect([await tab.display(), await tab.button('Speed 2×').count()]).toEqual(['24144+-BCFYS', 1]);
  await tab.page.getByRole('slider').press('End');
  await tab.shows('414 PTS');
  await tab.press('R/S');
  await tab.comesToShow(FIRST_THROW);
  await tab.page.getByRole('slider').press('Escape');
  await tab.shows(' 0.0000');
});

test('a review adds up, and a mistake in it can be tried again', async () => {
  const tab = await startGame('rules=timex', { coach: true });
  await tab.fillCardInOrder();
  await tab.click('Review');
  await tab.page.locator('.sum').waitFor();
  const terms = await tab.page.locator('.sum dd').allTextContents();
  const [mean, luck, skill, score] = terms.map((text) => Number(text.replace('−', '-')));
  expect(mean + luck + skill).toBeCloseTo(score, 6);
  await tab.shows(`${score} PTS`);
  const worst = tab.page.locator('.costly').first();
  const diceIn = (part) =>
    part.locator('.cube').evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect([
    await tab.page.locator('.costly').count(),
    await tab.page.locator('.reason').count(),
  ]).toEqual([3, 0]);
  await worst.getByRole('button', { name: 'Try it again' }).click();
  const practice = tab.page.getByRole('dialog', { name: 'Practice' });
  await practice.waitFor();
  expect(await diceIn(practice)).toEqual(await diceIn(worst));
  await tab.click('Show me');
  await tab.sees('The best move is to');
  const reason = await practice.locator('.reason').textContent();
  await tab.page.evaluate(() => history.back());
  await practice.waitFor({ state: 'detached' });

  await worst.getByRole('button', { name: 'Show the answer' }).click();
  expect(await worst.locator('.reason').textContent()).toBe(reason);
  const [loss] = /[\d.]+$/.exec(await worst.locator('h4').textContent());
  expect(reason).toContain(`ends the game ${loss} points higher`);
  await tab.page.locator('.chart circle').nth(3).click();
  expect(await tab.page.locator('.decision[open] summary').textContent()).toContain('Turn 3');
  expect(await tab.page.locator('.sum dd').allTextContents()).toEqual(terms);
  await tab.shows(`${score} PTS`);
});

test('the hint gives costs, and a damaged solver cache is rebuilt', async () => {
  const tab = await startGame('rules=timex', { coach: true });
  await tab.click('Hint');
  const advice = await tab.page.locator('.hint summary:visible').textContent();
  expect(await tab.page.locator('.hint .move').allTextContents()).toEqual([
    expect.stringMatching(/best$/),
    ...Array(3).fill(expect.stringMatching(/−\d+\.\d\d$/)),
  ]);
  const damageCache = () =>
    tab.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('hp41-yams-solver'));
      const [name] = database.objectStoreNames;
      const store = database.transaction(name, 'readwrite').objectStore(name);
      const keys = await done(store.getAllKeys());
      for (const key of keys) await done(store.put('rubbish', key));
      return keys.length;
    });
  await eventually(damageCache).toBe(1);
  await tab.reload();
  expect(await tab.page.locator('.hint summary:visible').textContent()).toBe(advice);
});
