import axe from 'axe-core';
import { expect } from 'vitest';
import { eventually, freezeClock, startGame, test, visit } from './harness.ts';

const SIZES = {
  desktop: { width: 1280, height: 800 },
  tablet: { width: 1024, height: 768 },
  phone: { width: 390, height: 844 },
  'small phone': { width: 360, height: 640 },
  'phone on its side': { width: 844, height: 390 },
  'desktop at 200%': { width: 640, height: 400 },
};

const outOfView = ({ page }, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, right, bottom, width, height } = element.getBoundingClientRect();
      const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      const uncovered = element.contains(onTop) || onTop?.closest('tr') === element.closest('tr');
      return inside && width > 0 && uncovered ? [] : [element.outerHTML.slice(0, 80)];
    }),
  );

/** One page takes each size in turn. */
async function atEverySize(tab, selector) {
  const found = [];
  for (const [name, size] of Object.entries(SIZES)) {
    await tab.page.setViewportSize(size);
    const missing = await outOfView(tab, selector);
    const isNarrow = await tab.button('Scorecard').isVisible();
    if (isNarrow) await tab.button('Scorecard').dispatchEvent('click');
    missing.push(...(await outOfView(tab, '[data-box], .total td')));
    const width = await tab.page.evaluate(() => document.documentElement.scrollWidth);
    if (width !== size.width) missing.push(`a width of ${width}`);
    if (isNarrow) await tab.button('Calculator').dispatchEvent('click');
    found.push(...missing.map((it) => `${name}: ${it}`));
  }
  return found;
}

test('at every size a turn needs no scrolling, and the scorecard is a tap away at most', async () => {
  const tab = await startGame('rules=yahtzee&animation=off');
  await tab.type('13');
  expect(await atEverySize(tab, '.lcd, .die, .help, .actions .button:visible, .key')).toEqual([]);
});

test('at every size the replay and its controls are in view', async () => {
  const tab = await visit('?animation=off');
  await tab.click('Example');
  await tab.click('Step');
  expect(await atEverySize(tab, '.lcd, .die, .help, .viewer .button:visible')).toEqual([]);
});

test('on a phone the last throw brings out the card, and a double tap fills one box', async () => {
  const tab = await startGame('', {
    viewport: SIZES['small phone'],
    hasTouch: true,
    before: freezeClock,
  });
  for (const dice of ['134', '13']) {
    await tab.type(dice);
    await tab.click('Throw');
  }
  const { x, y, height } = await tab.page.locator('[data-box=fourOfAKind]').boundingBox();
  for (let tap = 0; tap < 2; tap++) await tab.page.touchscreen.tap(x + 120, y + height / 2);
  expect(await tab.help()).toMatch(/^You scored \d+ in 4 of a kind\./);
  await tab.page.clock.resume();
  expect(await outOfView(tab, '.key, .running-total, .view-bar .button')).toEqual([]);
  await tab.click('Take back');
  await tab.sees('Turn 1 of 13');
});

test.for([
  ['light', 'desktop'],
  ['dark', 'small phone'],
])('axe finds nothing in any state: %s, %s', { timeout: 300_000 }, async ([theme, size]) => {
  const tab = await visit(`?seed=41&rules=timex&theme=${theme}&animation=off`, {
    viewport: SIZES[size],
  });
  const found = [];
  async function audit(state) {
    await tab.page.locator('.key.lit').waitFor({ state: 'detached' });
    await tab.page.evaluate(`window.axe ? 0 : void function () { ${axe.source} }()`);
    const { violations } = await tab.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${state}: ${id} at ${target}`),
      ),
    );
  }
  const showCard = () => size !== 'desktop' && tab.click('Scorecard');

  await audit('first visit');
  await tab.click('Play');
  await tab.page.getByText('Stack, flags and registers').click();
  await tab.type('13');
  await tab.click('Hint');
  await tab.sees(/Hint: /, 100_000);
  await audit('mid-turn');
  await tab.type('13 ');
  await showCard();
  await audit('choosing');
  await tab.click('Take back');
  await tab.sees('Throw 1 of 3');
  await tab.fillCardInOrder();
  await tab.sees('Not in the top ten');
  await audit('game over');
  await tab.click('Review');
  await tab.sees('Decisions');
  await audit('review');
  await tab.close();
  for (const name of ['How to play', 'Games', 'Records', 'Settings']) {
    await tab.open(name);
    if (name === 'Records') await tab.sees('Past scores');
    await audit(name);
    await tab.close();
  }
  await tab.click('Example');
  await tab.click('Step');
  await audit('replay');
  await tab.page.goto(
    `${tab.page.url()}?seats=Ann,Bob,Cy,Di,Ed,Flo&shortcuts=on&timers=on&faces=blocks&speed=x`,
  );
  await tab.click('Dismiss');
  await tab.click('Play again');
  await tab.type(' 4');
  await showCard();
  await audit('six players');
  await tab.page.keyboard.press('Alt+a');
  await audit('all scores');
  await tab.close();
  await tab.click('New game');
  await audit('question');
  await tab.page.keyboard.press('Alt+b');
  await audit('boss');
  expect(found).toEqual([]);
});

test('the contrast theme has its contrast in a turn and in Settings', async () => {
  const tab = await startGame('theme=contrast&animation=off');
  await tab.type(' 413');
  await tab.page.evaluate(axe.source);
  const faults = async () =>
    (await tab.page.evaluate(() => window.axe.run({ runOnly: ['color-contrast'] }))).violations;
  await tab.page.locator('.key.lit').waitFor({ state: 'detached' });
  expect(await faults()).toEqual([]);
  await tab.open('Settings');
  expect(await faults()).toEqual([]);
});

test('a whole game by Tab, arrows and Enter, announced in words', async () => {
  const tab = await visit('?seed=41');
  const announced = () => tab.page.locator('[aria-live]').textContent();
  while ((await tab.page.evaluate(() => document.activeElement.textContent)) !== 'Play') {
    await tab.page.keyboard.press('Tab');
  }
  await tab.type('\n');
  await eventually(announced).toMatch(
    /^Dice 3, 4, 2, 6, 4\. Turn 1 of 13 .* Open: Ones, .* and Straight\.$/,
  );
  for (let turn = 0; turn < 13; turn++) {
    await tab.page.keyboard.press('ArrowDown');
    await tab.type('\n');
  }
  await eventually(announced).toMatch(/^\d+ PTS$/);
});

test.for([
  ['reduce', false],
  ['no-preference', true],
])('with motion set to %s, the dice roll: %s', async ([reducedMotion, rolls]) => {
  const tab = await visit('', { reducedMotion });
  await tab.page.evaluate(() => (Element.prototype.animate = () => (window.rolled = true)));
  await tab.click('Play');
  await tab.cuesDone();
  expect(await tab.page.evaluate(() => window.rolled ?? false)).toBe(rolls);
});
