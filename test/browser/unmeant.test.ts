import { expect } from 'vitest';
import { eventually, FIRST_THROW, freezeClock, startGame, test, visit } from './harness.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const box = ({ page }, id) => page.locator(`.card [data-box=${id}]`);
const headline = (tab) => tab.read('.play h2');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function strokes({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a double click fills one box, and the next player can then click the same', async () => {
  const tab = await startGame('seats=Ann,Bob', { before: freezeClock });
  await box(tab, 'fours').dblclick();
  await tab.page.mouse.click(...(await centreOf(box(tab, 'fours'))));
  expect(await headline(tab)).toBe('Bob · Turn 1 of 13 · Throw 1 of 3');
  await tab.page.clock.runFor(1000);
  for (const id of ['fours', 'ones', 'twos']) await box(tab, id).click();
  expect(await headline(tab)).toBe('Ann · Turn 3 of 13 · Throw 1 of 3');
});

test('a double click on points neither insists nor stops the next turn', async () => {
  const tab = await startGame('honour=on', { before: freezeClock });
  await tab.type(' 4');
  await tab.page.locator('[data-points="12"]').dblclick();
  expect(await tab.help()).toMatch(/^These dice score 8/);
  await tab.page.locator('[data-points="8"]').dblclick();
  expect(await headline(tab)).toBe('Turn 2 of 13 · Throw 1 of 3');
});

test('after a box is picked with the arrows, Space is R/S, unless it only bounced', async () => {
  const tab = await startGame('seats=Ann,Bob', { before: freezeClock });
  await strokes(tab, 'ArrowDown Enter Space');
  expect(await headline(tab)).toBe('Bob · Turn 1 of 13 · No throws left');
  await strokes(tab, 'ArrowDown Space Space');
  expect(await headline(tab)).toBe('Ann · Turn 2 of 13 · Throw 1 of 3');
});

test('on a phone, a second tap on a box does not reach the key beneath it', async () => {
  const tab = await startGame('view=calculator', { ...PHONE, before: freezeClock });
  const spot = await centreOf(tab.key('TAN'));
  await tab.button('Stop').tap();
  await tab.page.clock.runFor(1000);
  const refusals = [];
  for (const pause of [500, 1000, 100]) {
    await tab.page.touchscreen.tap(...spot);
    await tab.page.clock.runFor(pause);
    refusals.push(await tab.page.locator('.refusal').count());
  }
  expect([await headline(tab), refusals]).toEqual(['Turn 2 of 13 · Throw 1 of 3', [0, 0, 1]]);
});

test('keys and a held pointer do not cross the 41 s, and a box can be clicked after the 10 s', async () => {
  const tab = await startGame('timers=on', { before: freezeClock });
  const { clock, mouse } = tab.page;
  await clock.runFor(40_800);
  await tab.type('1');
  await clock.runFor(300);
  await tab.type('23\n');
  expect(await tab.display()).toBe(FIRST_THROW);
  await clock.runFor(11_000);
  await box(tab, 'fours').click();
  expect(await tab.help()).toMatch(/^You scored 8 in Fours/);
  await tab.key('2').hover();
  await mouse.down();
  await clock.runFor(43_000);
  await mouse.up();
  expect(await headline(tab)).toBe('Turn 2 of 13 · No throws left');
});

test('a key struck in the same instant as Esc closes a dialog is not lost', async () => {
  const tab = await startGame('keymap=yaht');
  await tab.type('a');
  await tab.dialog.evaluate((dialog) => {
    dialog.requestClose();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 't', bubbles: true }));
  });
  await tab.page.getByRole('dialog', { name: 'Past scores' }).waitFor();
});

test('Back closes a question, a dialog and the card, and only then leaves', async () => {
  const tab = await startGame('view=calculator', PHONE);
  const back = () => tab.page.evaluate(() => history.back());
  const open = () => tab.page.locator('dialog, .card:visible').count();
  await tab.button('Stop').tap();
  await tab.open('New game');
  await tab.click('Start');
  for (const left of [3, 2, 1]) {
    await eventually(open).toBe(left);
    await back();
  }
  await eventually(open).toBe(0);
  expect(await tab.display()).toBe(FIRST_THROW);
  await tab.open('How to play');
  await tab.close();
  await back();
  await tab.page.waitForURL('about:blank');
});

test('the screen is kept awake while a game runs, until it is forgotten', async () => {
  async function before(page) {
    await freezeClock(page);
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
    });
  }
  const tab = await visit('', { before });
  const locks = () => tab.page.evaluate(() => window.locks);
  const seen = [await locks()];
  for (const action of [
    () => tab.click('Play'),
    () => tab.page.clock.fastForward('11:00'),
    () => tab.type('1'),
    () => tab.press('ON'),
  ]) {
    await action();
    await tab.nextFrame();
    seen.push(await locks());
  }
  expect(seen).toEqual([0, 1, 0, 1, 0]);
});

test('a gamepad’s A, pressed twice, fills one box, and an unmapped pad does nothing', async () => {
  const tab = await startGame('seats=Ann,Bob', { before: freezeClock });
  const connect = (mapping) =>
    tab.page.evaluate((it) => {
      window.pad = { mapping: it, buttons: Array.from({ length: 16 }, () => ({})), axes: [] };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: window.pad }));
    }, mapping);
  async function push(...buttons) {
    for (const change of buttons.flatMap((at) => [true, false].map((down) => [at, down]))) {
      await tab.page.evaluate(([at, down]) => (window.pad.buttons[at].pressed = down), change);
      await tab.page.clock.runFor(40);
    }
  }
  const [A, Y, DOWN] = [0, 3, 13];
  await connect('');
  await tab.sees('does not know where');
  await push(Y);
  expect(await headline(tab)).toBe('Ann · Turn 1 of 13 · Throw 1 of 3');
  await connect('standard');
  await push(DOWN, A, A, A, Y);
  expect(await headline(tab)).toBe('Bob · Turn 1 of 13 · No throws left');
});

test('a double click on a seat’s ✕ removes one person', async () => {
  const tab = await visit('?seats=Ann,Bob,Cy,Di', { before: freezeClock });
  await tab.open('New game');
  await tab.page.locator('.seat').nth(1).getByRole('button').last().dblclick();
  const names = await tab.page
    .locator('.seat input')
    .evaluateAll((all) => all.map((it) => it.value));
  expect(names).toEqual(['Ann', 'Cy', 'Di']);
});

test('Back closes the example', async () => {
  const tab = await visit();
  await tab.click('Example');
  await tab.button('Play from here').waitFor();
  await tab.page.evaluate(() => history.back());
  await tab.page.locator('.viewer').waitFor({ state: 'detached' });
  expect(await tab.display()).toBe(' 0.0000');
});
