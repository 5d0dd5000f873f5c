import { expect } from 'vitest';
import { eventually, EXAMPLE_TYPED, freezeClock, startGame, test, visit } from './harness.ts';

const SIZES = {
  'large screen': { width: 1920, height: 1080 },
  desktop: { width: 1280, height: 800 },
  tablet: { width: 1024, height: 768 },
  'upright tablet': { width: 768, height: 1024 },
  phone: { width: 390, height: 844 },
  'small phone': { width: 360, height: 640 },
  'phone on its side': { width: 844, height: 390 },
  'smallest phone': { width: 320, height: 568 },
  'smallest phone on its side': { width: 568, height: 320 },
  'desktop at 200%': { width: 640, height: 400 },
};
const SIX = 'Marie,Martin,Player 3,Player 4,Jean-Luc,Zoé';

const outOfView = ({ page }, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, right, bottom, width, height } = element.getBoundingClientRect();
      const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      const uncovered = element.contains(onTop) || element.closest('tr')?.contains(onTop);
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
    // On the smallest phones, a replay's controls push the end of the card below the fold.
    const cardMayScroll = name.startsWith('smallest') && selector.includes('.viewer');
    if (!cardMayScroll) missing.push(...(await outOfView(tab, '[data-box], .total td')));
    const width = await tab.page.evaluate(() => document.documentElement.scrollWidth);
    if (width !== size.width) missing.push(`a width of ${width}`);
    if (isNarrow) await tab.button('Calculator').dispatchEvent('click');
    found.push(...missing.map((it) => `${name}: ${it}`));
  }
  return found;
}

test('at every size a turn needs no scrolling, and the scorecard is a tap away at most', async () => {
  const tab = await startGame('rules=yahtzee&animation=off&view=calculator');
  await tab.type('13');
  expect(await atEverySize(tab, '.lcd, .die, .help, .actions .button:visible, .key')).toEqual([]);
});

test('at every size the replay and its controls are in view', async () => {
  const tab = await visit('?animation=off');
  await tab.click('Example');
  await tab.click('Step');
  expect(await atEverySize(tab, '.lcd, .die, .help, .viewer .button:visible')).toEqual([]);
});

test('at every size real dice can be entered', async () => {
  const tab = await startGame('dice=real');
  expect(await atEverySize(tab, '.die, .face-pad button, .help')).toEqual([]);
});

test('on a phone the last throw brings out the card, and a double tap fills one box', async () => {
  const tab = await startGame('view=calculator', {
    viewport: SIZES['small phone'],
    hasTouch: true,
    before: freezeClock,
  });
  for (const dice of ['134', '13']) {
    await tab.type(dice);
    await tab.click(/^Throw/);
  }
  const { x, y, height } = await tab.page.locator('[data-box=fourOfAKind]').boundingBox();
  for (let tap = 0; tap < 2; tap++) await tab.page.touchscreen.tap(x + 120, y + height / 2);
  expect(await tab.help()).toMatch(/^You scored \d+ in 4 of a kind\./);
  await tab.page.clock.resume();
  expect(await outOfView(tab, '.key, .running-total, .view-bar .button:visible')).toEqual([]);
  await tab.click('Take back');
  await tab.sees('Turn 1 of 13');
});

test('on a small phone the whole card is in view, with 15 boxes and six seats, and 32 px to tap', async () => {
  const tab = await startGame(`rules=yatzy&seats=${SIX}&view=calculator`, {
    viewport: SIZES['small phone'],
  });
  const tooSmall = () =>
    tab.page.locator(':is(.masthead, .stage) button:visible').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { width, height } = (button.closest('tr') ?? button).getBoundingClientRect();
        return Math.min(width, height) >= 32 ? [] : `${button.textContent}: ${width} by ${height}`;
      }),
    );
  await tab.type(' 4');
  await tab.sees('Martin · Turn 1');
  expect(await tab.page.locator('.seats').textContent()).toMatch(/^Marie ?8 Martin ?0 /);
  expect([await tooSmall(), await outOfView(tab, '.key, .seats')]).toEqual([[], []]);
  await tab.click('Scorecard');
  expect([await tooSmall(), await outOfView(tab, '.lcd, .die, .card td.up')]).toEqual([[], []]);
});

test('the table stays through a box and a reload, and the ending comes into view', async () => {
  const tab = await startGame('', { viewport: SIZES['small phone'] });
  await tab.click('Scorecard');
  await tab.click('4 Fours');
  await tab.reload();
  await tab.sees('Turn 2 of 13');
  expect(await outOfView(tab, '[data-box]')).toEqual([]);
  await tab.click('Take back');
  await tab.click('Calculator');
  await tab.type(EXAMPLE_TYPED);
  await tab.sees('Review');
  expect(await outOfView(tab, '.result h2, .starting > *')).toEqual([]);
  expect(await tab.page.locator('.subtotal td').allTextContents()).toEqual([
    '70',
    '30',
    '100',
    '314',
  ]);
  await tab.click('Play again');
  await eventually(() => outOfView(tab, '.key')).toEqual([]);
});

test('beside the card, the calculator has the proportions of the real one', async () => {
  const tab = await visit();
  for (const name of ['large screen', 'desktop', 'tablet', 'upright tablet']) {
    await tab.page.setViewportSize(SIZES[name]);
    const { width, height } = await tab.page.locator('.calculator').boundingBox();
    expect(height / width, name).toBeCloseTo(1.8, 1);
    expect(await outOfView(tab, '[data-box], .actions > *, main .switch'), name).toEqual([]);
  }
});

test('by touch, Play puts the dice under the card, and leaves out all that a finger does not need', async () => {
  const tab = await visit('?seed=8', { viewport: SIZES.phone, hasTouch: true });
  const { page } = tab;
  const forOthers = () => page.locator(':is(main kbd, .fate, .stop):visible').count();
  await tab.button('Play').tap();
  await page.locator('[data-die="2"]').tap();
  expect(await outOfView(tab, '.lcd, [data-box], .die, .primary')).toEqual([]);
  expect((await page.locator('.tray').boundingBox()).y).toBeGreaterThan(
    (SIZES.phone.height * 2) / 3,
  );
  expect([await forOthers(), await page.locator('.lock:visible').count()]).toEqual([0, 1]);
  expect(await page.locator('nav button:visible').getAttribute('aria-label')).toBe('Menu');

  await tab.button('Menu').tap();
  await tab.button('How to play').tap();
  await tab.sees('that you want to keep');
  await tab.close();
  await page.locator('[data-die="1"]').click();
  expect(await forOthers()).toBeGreaterThan(0);
  await tab.open('How to play');
  await tab.sees('that you want to throw again');
});

test.for(['phone', 'desktop'])(
  'on a %s, the text doubles with the browser’s font',
  async (name) => {
    const { page } = await startGame('', { viewport: SIZES[name] });
    const sizes = () =>
      page
        .locator('.help, .primary, .card .total th')
        .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    const usual = await sizes();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const ratios = (await sizes()).map((size, at) => size / usual[at]);
    expect(Math.min(...ratios)).toBeGreaterThan(1.8);
  },
);
