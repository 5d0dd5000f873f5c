import { expect } from 'vitest';
import { KEYMAPS } from '../../src/formats/keymap.ts';
import {
  eventually,
  EXAMPLE_STEPS,
  EXAMPLE_TYPED,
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
  const tab = await visit();
  for (const { keys, display, flags } of EXAMPLE_STEPS) {
    for (const key of keys.split(' ')) {
      if (way === 'clicking') await tab.key(key).click();
      else await tab.page.keyboard.press(computerKeyFor(key, (await tab.lit()).includes('ALPHA')));
    }
    if (display.endsWith('PTS')) await tab.shows('BONUS');
    await tab.shows(display);
    expect((await tab.lit()).filter((name) => /^(USER|\d)$/.test(name))).toEqual(flags);
  }
});

test('a first visit is on and idle with a random seed, and one click throws', async () => {
  const [tab, other] = [await visit(), await visit()];
  expect(await tab.display()).toBe(' 0.0000');
  expect(await tab.page.locator('button[data-key]').count()).toBe(39);
  expect(await tab.dialog.count()).toBe(0);
  const seedOf = ({ page }) => page.getByLabel(/^Seed/).inputValue();
  expect(await seedOf(tab)).not.toBe(await seedOf(other));
  await tab.click('Play');
  await tab.shows(/^[1-6]{5}\+-BCFYS$/);
});

test('dice and boxes send calculator keys, which light', async () => {
  const tab = await visit('', { before: freezeClock });
  await tab.page.getByLabel(/^Seed/).fill('41');
  await tab.click('Play');
  const lit = () => tab.page.locator('.key.lit').getAttribute('data-key');
  for (const die of [1, 3, 4]) await tab.page.getByRole('button', { name: `Die ${die}` }).click();
  expect(await lit()).toBe('4');
  expect(await tab.help()).toMatch(/roll dice 1, 3 and 4 again/);
  await tab.click('Throw ENTER↑');
  await tab.shows('24144+-BCFYS');
  await tab.page.getByRole('button', { name: 'Fours' }).click();
  expect(await lit()).toBe('R/S');
  await tab.page.clock.runFor(150);
  expect(await lit()).toBe('4');
  expect(await tab.page.locator('.bonus').textContent()).toContain('12/60');
  const live = await tab.page
    .locator('.key.live')
    .evaluateAll((keys) => keys.map((key) => key.dataset.key));
  expect(live.sort()).toEqual(['1', '2', '3', '4', '5', 'R/S']);
});

test('a box can be clicked on its points, and a double click on Play only plays', async () => {
  const tab = await visit('?seed=41');
  const stop = { x: (await tab.button('Play').boundingBox()).width * 0.6, y: 20 };
  await tab.button('Play').dblclick({ position: stop });
  expect(await tab.help()).toMatch(/^Pick the dice/);
  const { x, y, width, height } = await tab.page.getByText('+8', { exact: true }).boundingBox();
  await tab.page.mouse.click(x + width / 2, y + height / 2);
  expect(await tab.help()).toMatch(/^You scored 8 in Fours\./);
});

test('XEQ "YAMS" over a suspended game sets that game aside, as it stood', async () => {
  const tab = await startGame();
  await tab.press('134 ENTER ON ON 8 STO 00 XEQ "YAMS"');
  await tab.shows('51143+-BCFYS');
  await tab.open('Games');
  await tab.click('Continue');
  await tab.click('Continue');
  await tab.type(' 13\n');
  await tab.shows(EXAMPLE_STEPS[2].display);
});

test('declining a new seed or new rules leaves the game and the keys as they were', async () => {
  const tab = await startGame();
  await tab.page.getByLabel(/^Seed/).fill('8');
  await tab.type('\n');
  await tab.click('Cancel');
  await tab.type('134\n');
  await tab.shows('24144+-BCFYS');
  await tab.page.goto(`${tab.page.url()}?preset=timex&seed=8`);
  await tab.click('Cancel');
  await tab.sees('None of the options in the address was applied');
  expect([await tab.dialog.count(), await tab.display()]).toEqual([0, '24144+-BCFYS']);
});

test('New game asks first, and sets the old game aside', async () => {
  const tab = await startGame();
  await tab.click('New game');
  await tab.click('Cancel');
  expect(await tab.display()).toBe(FIRST_THROW);
  await tab.click('New game');
  await tab.click('New game');
  await tab.shows(/^(?!34264)/);
  await tab.open('Games');
  expect(await tab.page.getByRole('button', { name: 'Discard' }).count()).toBe(1);
  await tab.click('Continue');
  await tab.click('Continue');
  await tab.click('Resume R/S');
  await tab.shows(FIRST_THROW);
});

test('rules switch in Settings and by address, asking first in mid-game', async () => {
  const tab = await startGame();
  await tab.open('Settings');
  const yahtzee = tab.page.getByRole('radio', { name: 'Yahtzee', exact: true });
  await yahtzee.click();
  await tab.click('Cancel');
  await eventually(() => yahtzee.isChecked()).toBe(false);
  await tab.close();
  expect(await tab.display()).toBe(FIRST_THROW);
  await tab.page.goto(`${tab.page.url()}?rules=yaht&seed=41&theme=purple`);
  await tab.click('Switch rules');
  await tab.sees('Ignored theme=purple');
  await tab.reload();
  await tab.click('Play');
  await tab.shows('34264+BCFYSL');
});

test('the panel names each register, and follows the game', async () => {
  const tab = await startGame('rules=yahtzee');
  await tab.page.getByText('Stack, flags and registers').click();
  await tab.sees('Extra bonuses');
  await tab.type(' 4');
  expect(await tab.page.locator('.registers').textContent()).toMatch(
    /R16 Fours8.*R19 Turns left12/,
  );
});

test('a stuck seed is explained, and a new one offered', async () => {
  const tab = await visit('?seed=1E9');
  await tab.sees('throws only ones');
  await tab.click('Use a new seed');
  expect(await tab.page.getByText('throws only ones').count()).toBe(0);
});

test('the timers let the dice stand, halt the program, and wait for dialogs', async () => {
  const tab = await startGame('timers=on', { before: freezeClock });
  await tab.page.clock.runFor(40_000);
  await tab.open('How to play');
  await tab.page.clock.runFor(60_000);
  await tab.close();
  expect(await tab.page.getByRole('timer').textContent()).toBe('1 s');
  await tab.page.clock.runFor(1000);
  expect(await tab.help()).toMatch(/The dice stand/);
  await tab.page.clock.runFor(9900);
  expect(await tab.lit()).toContain('PRGM');
  await tab.page.clock.runFor(200);
  expect(await tab.lit()).not.toContain('PRGM');
  await tab.type(' 4');
  await tab.shows(/^(?!34264)\d{5}/);
});

test('at PTS? the timer waits, and Esc goes back to the boxes', async () => {
  const tab = await startGame('timers=on&honour=on', { before: freezeClock });
  await tab.click('Stop R/S');
  await tab.type('41');
  await tab.page.clock.runFor(60_000);
  expect(await tab.lit()).toContain('PRGM');
  await tab.page.keyboard.press('Escape');
  expect([await tab.dialog.count(), await tab.display()]).toEqual([0, FIRST_THROW]);
});

test('R/S stops and runs a replay, and Esc closes it, also from its slider', async () => {
  const tab = await visit();
  await tab.click('Example');
  await tab.button('Pause').waitFor();
  await tab.type(' ');
  await tab.button('Play').waitFor();
  await tab.page.getByRole('slider').fill('38');
  await tab.shows('414 PTS');
  await tab.press('R/S');
  await tab.shows(FIRST_THROW);
  await tab.page.getByRole('slider').press('Escape');
  await tab.shows(' 0.0000');
});

test('the example plays, steps, goes back and can be taken over, and spares the game in progress', async () => {
  const tab = await startGame('seed=8');
  await tab.type('1');
  await tab.click('Example');
  await tab.click('Pause');
  for (const name of ['Step', 'Step', 'Step', 'Back']) await tab.click(name);
  expect(await tab.display()).toBe('24144+-BCFYS');
  expect(await tab.help()).toMatch(/throw dice 1, 3 and 4 again/);
  for (const speed of [1, 2, 4]) await tab.click(`Speed ${speed}×`);
  await tab.click('Play');
  await tab.shows('414 PTS');
  await tab.click('Close the replay');
  expect([await tab.display(), await tab.help()]).toEqual([
    '51143+-BCFYS',
    expect.stringContaining('die 1'),
  ]);
  await tab.click('Example');
  await tab.page.getByRole('slider').fill('36');
  await tab.click('Take over');
  await tab.click('Take over');
  await tab.type('4\n s');
  await tab.sees(/Not in the top ten: .*replay/);
});

test('the hint gives keys and costs, and keeps the score out of the top ten', async () => {
  const tab = await startGame('seed=8');
  expect(await tab.page.locator('.hint').count()).toBe(0);
  await tab.click('Hint');
  await tab.click('Show hints');
  await tab.sees(/Hint: .* Press [1-5 ]+ENTER↑/, 100_000);
  expect(await tab.page.locator('.hint .move').allTextContents()).toEqual([
    expect.stringMatching(/best$/),
    ...Array(3).fill(expect.stringMatching(/−\d+\.\d\d$/)),
  ]);
  const [first, ...rest] = (await tab.help()).split('Press ')[1].split(' ');
  await tab.type(first);
  expect((await tab.help()).split('Press ')[1]).toBe(rest.join(' '));
  await tab.finishCard();
  await tab.sees('Not in the top ten: a hint was used.');
});

test('the review splits 414 into luck and skill, and a mistake can be tried again', async () => {
  const tab = await startGame();
  await tab.type(EXAMPLE_TYPED);
  await tab.click('Review');
  await tab.page.locator('.sum').waitFor({ timeout: 100_000 });
  const terms = await tab.page.locator('.sum dd').allTextContents();
  const [mean, luck, skill, score] = terms.map((text) => Number(text.replace('−', '-')));
  expect([mean, score]).toEqual([310.8, 414]);
  expect(mean + luck + skill).toBeCloseTo(414, 6);
  expect(skill).toBeLessThan(0);
  const mistake = tab.page.locator('[data-grade=mistake]').first();
  const dice = (await mistake.locator('kbd').textContent()).replaceAll(' ', '');
  await mistake.click();
  await tab.shows(new RegExp(`^${dice}`));
});

test('a damaged solver cache is rebuilt', async () => {
  const tab = await startGame('rules=timex');
  await tab.click('Hint');
  const advice = await tab.page.locator('.hint h2').textContent();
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
  await tab.click('Hint');
  expect(await tab.page.locator('.hint h2').textContent()).toBe(advice);
});
