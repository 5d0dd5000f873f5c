import { expect, test } from 'vitest';
import { parseScript } from '../../../src/formats/keyScript.ts';
import { createBestMoves } from '../../../src/ui/coach/bestMoves.ts';
import { hintOf } from '../../../src/ui/coach/hint.ts';
import { strayInputOf } from '../../../src/ui/input/strayInput.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { gameTimerOf } from '../../../src/ui/turn/timers.ts';
import { chooseBox, markDie } from '../../../src/ui/turn/turn.ts';
import { pass, startGame, visit } from '../harness.ts';

const gameOf = ({ page }) => page.session.desk().game;
const filled = (tab) => gameOf(tab).lastFilled;
const throwsLeft = ({ page }) => page.screen.position().throwsLeft;
const barred = (tab) => gameOf(tab).players.map(({ exclusions }) => exclusions.join());
const boxOf = ({ page }, id) => page.screen.setup().rules.boxes.find((box) => box.id === id);

/** Presses calculator keys as a device does, with `gap` ms after each. */
async function type({ page }, script, gap = 0) {
  for (const key of parseScript(script)) {
    if (strayInputOf(page).admits({ source: key, aim: key })) page.screen.press(key);
    await pass(gap);
  }
}

function click({ page }, spot, action) {
  if (
    strayInputOf(page).admits({ source: spot, aim: 'control' }) &&
    strayInputOf(page).admitsRelease()
  )
    action();
}

const clickBox = (tab, id) => click(tab, id, () => chooseBox(tab.page, boxOf(tab, id)));
const clickDie = (tab, place) => click(tab, place, () => markDie(tab.page, place));
const clickPoints = (tab, points) => click(tab, points, () => tab.press(`${points} R/S`));

test('a double click on a box fills it for one player, and a later click for the next', async () => {
  const tab = await startGame('seats=Ann,Bob');
  clickBox(tab, 'fours');
  await pass(500);
  clickBox(tab, 'fours');
  expect(filled(tab).seat).toBe(0);
  await pass(300);
  clickBox(tab, 'fours');
  expect(filled(tab).seat).toBe(1);
});

test('a double click on points neither stops the next turn nor insists', async () => {
  const tab = await startGame('honour=on');
  await type(tab, 'R/S 4');
  for (let clicks = 0; clicks < 2; clicks++) clickPoints(tab, 12);
  expect([filled(tab), tab.help()]).toEqual([null, expect.stringMatching(/^These dice score 8/)]);
  for (let clicks = 0; clicks < 2; clicks++) clickPoints(tab, 8);
  expect([filled(tab).box, throwsLeft(tab)]).toEqual(['fours', 2]);
});

test('with no pause at all, other controls and the same key twice all act', async () => {
  const tab = await startGame('seats=Ann,Bob');
  clickBox(tab, 'fours');
  for (const place of [1, 2, 2]) clickDie(tab, place);
  expect(gameOf(tab).scratch.marks).toEqual([1]);
  await type(tab, 'R/S 1 1');
  expect([filled(tab).box, gameOf(tab).scratch.marks]).toEqual(['ones', [1]]);
  await type(tab, 'ON ON R/S R/S 2 R/S');
  expect([filled(tab).box, throwsLeft(tab)]).toEqual(['twos', 0]);
});

test.for([40_100, 40_700, 41_000, 41_400])(
  '1 2 3 ENTER, begun after %i ms, fills nothing',
  async (start) => {
    const tab = await startGame('timers=on');
    await pass(start);
    await type(tab, '1 2 3 ENTER', 600);
    expect([filled(tab), tab.help()]).toEqual([null, expect.stringMatching(/^Time is up/)]);
    await pass(500);
    await type(tab, '2');
    expect(filled(tab).box).toBe('twos');
  },
);

test('a key that only makes sense after the time-out acts at once, as do those after it', async () => {
  const tab = await startGame('timers=on');
  await pass(41_000);
  await type(tab, 'C 1');
  expect([filled(tab).box, gameOf(tab).scratch.marks]).toEqual(['fourOfAKind', [1]]);
});

test('a press that is held across a time-out does nothing when it is let go', async () => {
  const { page } = await startGame('timers=on');
  await pass(38_000);
  expect(strayInputOf(page).admits({ source: 'finger', aim: '2' })).toBe(true);
  await pass(6000);
  expect(strayInputOf(page).admitsRelease()).toBe(false);
});

test('marking does not restart the 41 s', async () => {
  const tab = await startGame('timers=on');
  await pass(30_000);
  await type(tab, '1');
  expect(gameTimerOf(tab.page).secondsLeft()).toBe(11);
});

test('after the 10 s, C takes no square root, and a click on a box resumes and fills it', async () => {
  const tab = await startGame('timers=on');
  await pass(60_000);
  const { stack } = tab.page.session.desk().calculator;
  await type(tab, 'C');
  expect(tab.page.session.desk().calculator.stack).toEqual(stack);
  clickBox(tab, 'fours');
  expect([filled(tab).box, tab.page.screen.status()]).toEqual(['fours', 'running']);
});

test('a box’s name, typed while throws remain, is only a name', async () => {
  const tab = await startGame();
  await type(tab, '"TWOS"');
  expect([filled(tab).box, gameOf(tab).scratch.marks, throwsLeft(tab)]).toEqual(['twos', [], 2]);
});

async function againstTheComputer() {
  const tab = await startGame('seats=Ann,Hal:beginner&speed=fastest');
  await type(tab, 'R/S 4');
  return tab;
}

test('keys that began in the computer’s turn stay out of the player’s, but not for ever', async () => {
  const tab = await againstTheComputer();
  while (!tab.page.screen.isMyMove()) await type(tab, 'R/S', 50);
  await type(tab, 'R/S 1 2 3', 600);
  expect([throwsLeft(tab), tab.help()]).toEqual([
    2,
    expect.stringMatching(/your turn had only just begun/),
  ]);
  await type(tab, 'R/S R/S', 600);
  expect(throwsLeft(tab)).toBe(0);
});

test('whoever waited for the computer may move at once', async () => {
  const tab = await againstTheComputer();
  while (!tab.page.screen.isMyMove()) await pass(10);
  await type(tab, 'R/S');
  expect(throwsLeft(tab)).toBe(0);
});

test('a hint asks first, and is for the player who asked alone', async () => {
  const tab = await startGame('seed=8&rules=timex&seats=Ann,Bob');
  const [{ dialogs }, hint] = [tab.page, hintOf(tab.page)];
  void hint.toggle();
  expect(dialogs.confirmation().text).toMatch(/^Ann will then be out of the top ten/);
  await tab.answer(false);
  expect(hint.isOn()).toBe(false);
  void hint.toggle();
  await tab.answer(true);
  tab.use(createBestMoves);
  await pass();
  await type(tab, 'R/S 1');
  expect([hint.isOn(), barred(tab)]).toEqual([false, ['hint', '']]);
  await type(tab, 'R/S 1');
  expect([hint.isOn(), barred(tab)]).toEqual([true, ['hint', '']]);
});

test('a take-back names the one seat that it bars, and asks only while there is a price', async () => {
  const tab = await startGame('seed=8&seats=Ann,Bob');
  await type(tab, '1 ENTER R/S 1');
  void takeBackMove(tab.page);
  await pass();
  expect([tab.page.dialogs.confirmation().text, barred(tab)]).toEqual([
    expect.stringMatching(/^Ann /),
    ['', ''],
  ]);
  await tab.answer(true);
  await takeBackMove(tab.page);
  expect([throwsLeft(tab), barred(tab)]).toEqual([2, ['take-back', '']]);
});

test.for([
  ['', /^No game has started/],
  ['XEQ "YAMS" ON', /^The game is paused/],
  ['XEQ "YAMS" R/S', /^No throws are left/],
])('after “%s”, a click on a die says why it is dead', async ([script, answer]) => {
  const tab = await visit('?seed=41');
  await type(tab, script);
  clickDie(tab, 1);
  expect(tab.help()).toMatch(answer);
});

test('a click on a filled box says so, and spends no throw', async () => {
  const tab = await startGame();
  await type(tab, 'R/S 4');
  clickBox(tab, 'fours');
  expect([tab.help(), throwsLeft(tab)]).toEqual([expect.stringMatching(/already filled/), 2]);
});

test.for([
  ['preset=yaht', 'azerty'],
  ['preset=yaht&keymap=yaht', 'yaht'],
])('under the AZERTY keymap, the address ?%s gives %s', async ([query, keymap]) => {
  const { browser } = await visit('?keymap=azerty');
  const { page } = await visit(`?${query}`, { browser });
  expect(page.preferences.settings()).toMatchObject({ keymap, rules: { id: 'yaht' } });
});
