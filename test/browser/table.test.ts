import { expect } from 'vitest';
import { eventually, FIRST_THROW, freezeClock, startGame, test, visit } from './harness.ts';

const focused = ({ page }) => page.evaluate(() => ({ ...document.activeElement.dataset }));

async function totals(tab) {
  return (await tab.page.locator('.card .total td').allTextContents()).map(Number);
}

async function strokes({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the computer plays from its thread, and Esc ends the game after asking', async () => {
  const tab = await startGame('seats=Hal:beginner,Ann&speed=fastest', {
    before: freezeClock,
    coach: true,
  });
  const filledLast = tab.page.locator('.last');
  await eventually(() => tab.page.clock.runFor(500).then(() => filledLast.count())).toBe(1);
  await tab.page.clock.runFor(5000);
  await strokes(tab, 'Escape');
  await tab.click('End game');
  await tab.button('Play').waitFor();
});

test('the result lists the seats by rank, and Records has a row for each', async () => {
  const tab = await startGame('seed=8&seats=Ann,Bob&order=card');
  for (let seat = 0; seat < 2; seat++) await tab.finishCard();
  const [ann, bob] = await totals(tab);
  expect(ann).not.toBe(bob);
  const [first, second] = [
    ['Ann', ann],
    ['Bob', bob],
  ].sort(([, a], [, b]) => b - a);
  await tab.sees(`${first[0]} wins by ${first[1] - second[1]}`);
  await eventually(() => tab.page.locator('.result li').allTextContents()).toEqual([
    expect.stringMatching(`^${first[0]} ${first[1]}`),
    expect.stringMatching(`^${second[0]} ${second[1]}`),
  ]);
  await tab.open('Past scores');
  await tab.sees(`2. ${second[0]}`);
  const [name, score] = first;
  const row = tab.page.getByRole('row', { name: new RegExp(`^${name} 1 `) });
  expect(await row.textContent()).toBe(`${name}1${score}${score}${score}.01`);
});

test('a past game is corrected, reviewed, shared and deleted from Records', async () => {
  const tab = await startGame('dice=real&seats=Bbo');
  for (const box of '123456+-bcfys') await tab.type(`11223${box}`);
  await tab.click('Play again');
  await tab.open('Past scores');
  await tab.page.getByRole('button', { name: /^Bbo 18/ }).click();
  await tab.page.locator('.score-sheet').getByText('Bbo').press('Enter');
  await tab.page.keyboard.type('Bob\n');
  await tab.page.locator('.score-sheet').getByText('Bob').waitFor();
  for (const [button, words] of [
    ['Review', 'Working out'],
    ['Share', 'A duel needs duplicate dice'],
  ]) {
    await tab.button(button).press('Enter');
    await tab.dialog.getByText(words).first().waitFor();
    await tab.page.keyboard.press('Escape');
  }
  await tab.click('Delete');
  await tab.sees('Delete this game?');
  await tab.click('Delete');
  await tab.sees('No game has been finished');
  expect(await tab.display()).toBe('_____+-BCFYS');
});

test('records: a seed counts once, names stay text, and the top ten can be cleared', async () => {
  const tab = await startGame(`seed=8&seats=${encodeURIComponent('<img src=x>')}`);
  await tab.finishCard();
  await tab.gameIsRecorded();
  await tab.page.goto(`${tab.page.url()}?seed=8&seats=%3D1%2B1`);
  await tab.click('Play again');
  await tab.finishCard();
  await tab.sees('Not in the top ten: these dice were already played here.');
  await tab.open('Past scores');
  await tab.sees('1. <img src=x>');
  expect(await tab.page.locator('img').count()).toBe(0);
  expect(await tab.download('Export all as CSV')).toMatch(
    /,<img src=x>,.*\r\n.*,'=1\+1,.*used-seed/,
  );
  await tab.click('Clear');
  await tab.click('Clear records');
  await tab.sees('No game has been finished');
});

test('arrows, Home and End move over the dice and the scorecard', async () => {
  const tab = await startGame();
  await strokes(
    tab,
    'ArrowRight Enter ArrowRight ArrowRight Space ArrowRight Enter ArrowRight ArrowRight Enter',
  );
  await tab.shows('24144+-BCFYS');
  await strokes(tab, 'Home');
  expect((await focused(tab)).die).toBe('1');
  await strokes(tab, 'ArrowDown End');
  expect((await focused(tab)).box).toBe('straight');
  await strokes(tab, 'Home ArrowDown ArrowDown ArrowDown Enter');
  expect(await totals(tab)).toEqual([12]);
});

test('a gamepad plays a turn', async () => {
  const tab = await visit('?seed=41');
  await tab.page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [null, window.pad]);
    dispatchEvent(new Event('gamepadconnected'));
  });
  const [A, X, START, DOWN, RIGHT] = [0, 2, 9, 13, 15];
  for (const index of [START, RIGHT, A, RIGHT, RIGHT, A, RIGHT, A, X, DOWN, DOWN, DOWN, DOWN, A]) {
    for (const pressed of [true, false]) {
      await tab.page.evaluate(
        ([at, down]) => ([window.pad.buttons[at].pressed, window.polls] = [down, 0]),
        [index, pressed],
      );
      await tab.page.waitForFunction(() => window.polls > 0);
    }
  }
  expect(await totals(tab)).toEqual([12]);
});

test.for([
  ['yaht', ''],
  ['default', 'Alt+'],
])('Yaht’s commands under the %s map', async ([map, prefix]) => {
  const tab = await startGame(`keymap=${map}`, { before: freezeClock });
  const said = {
    s: 'Sound: off.',
    f: 'Animation: off.',
    d: 'Preview: off.',
    p: 'Faces: numerals.',
    '-': 'Speed: slow.',
  };
  for (const [key, text] of Object.entries(said)) {
    await strokes(tab, prefix + key);
    expect(await tab.help()).toBe(text);
  }
  await tab.page.clock.runFor(5000);
  expect(await tab.help()).toMatch(/Pick the dice/);
  expect(await tab.page.locator('.tray text').allTextContents()).toEqual([...'34264']);
  expect((await tab.page.locator('.offer').allTextContents()).join('')).toBe('');
  for (const [key, title] of [
    ['a', 'This game’s scores'],
    ['t', 'Past scores'],
  ]) {
    await strokes(tab, prefix + key);
    await tab.page.getByRole('dialog', { name: title }).waitFor();
    await tab.close();
  }
});

test('the boss key pauses everything until OK is typed', async () => {
  const tab = await startGame('timers=on', { before: freezeClock });
  await strokes(tab, '1 Alt+b');
  await tab.page.clock.runFor(60_000);
  await strokes(tab, 'Escape Escape');
  await tab.type('dir 12\n');
  await tab.sees('Bad command');
  await tab.type('ok\n');
  await eventually(() => tab.dialog.count()).toBe(0);
  expect([await tab.display(), await tab.page.getByRole('timer').textContent()]).toEqual([
    FIRST_THROW,
    '41 s',
  ]);
});
