import axe from 'axe-core';
import { expect } from 'vitest';
import { english } from '../../src/text/english.ts';
import { french } from '../../src/text/french.ts';
import { eventually, startGame, test, visit } from './harness.ts';

const AUDITS = [
  ['in English, light, on a desktop', english, 'lang=en&theme=light', { width: 1280, height: 800 }],
  ['in French, dark, on a small phone', french, 'lang=fr&theme=dark', { width: 360, height: 640 }],
];

/** Beyond a game, the quick run takes each screen through one of the two. */
const [DESKTOP, PHONE] = AUDITS.map((one) => (import.meta.env.MODE === 'long' ? AUDITS : [one]));

/** `audit` adds to `found`. Given a selector, it looks only at what is new in that state. */
async function auditedVisit(query, viewport) {
  const tab = await visit(`?seed=41&animation=off&${query}`, {
    viewport,
    painted: true,
    coach: query.includes('rules=timex'),
  });
  const found = [];
  async function audit(state, within = 'html') {
    await tab.page.locator(within).last().waitFor();
    await tab.page.locator('.key.lit').waitFor({ state: 'detached' });
    if (!(await tab.page.evaluate(() => 'axe' in window))) await tab.page.evaluate(axe.source);
    const { violations } = await tab.page.evaluate(
      (it) => window.axe.run(it, { resultTypes: ['violations'] }),
      within,
    );
    for (const { id, nodes } of violations)
      found.push(...nodes.map(({ target }) => `${state}: ${id} at ${target}`));
  }
  async function showCard() {
    if (viewport.width < 700) await tab.page.locator('.views button').last().click();
  }
  return { tab, found, audit, showCard };
}

test.for(AUDITS)('axe finds nothing in a game and after it: %s', async ([, say, query, size]) => {
  const { tab, found, audit, showCard } = await auditedVisit(`rules=timex&${query}`, size);
  await audit('first visit');
  await tab.click(say.play.start);

  await tab.type('13');
  await tab.click(say.play.hint);
  await tab.page.locator('.hint .move').first().waitFor();
  await audit('mid-turn', '.play, .hint');
  await tab.type('13 ');
  await showCard();
  await audit('choosing', '.stage');
  await tab.click(say.play.takeBack);
  await tab.sees(say.guide.throw(1, 3));
  await tab.fillCardInOrder();
  await tab.page.locator('.result').waitFor();
  await tab.page.getByText(say.standings.judging).waitFor({ state: 'detached' });
  await audit('game over', '.play, .result, .card');
  await tab.click(say.standings.share);
  await tab.page.getByText(say.share.more).click();
  await audit('share', 'dialog');
  await tab.close();
  await tab.click(say.play.review);
  await tab.sees(say.review.decisions);
  await audit('review', 'dialog');
  await tab.close();
  await tab.open(say.menu.records);
  await tab.button(say.progress.practise).waitFor();
  await audit('records', 'dialog');
  await tab.click(say.progress.practise);
  await audit('practice', '.practice');
  expect(found).toEqual([]);
});

test.for(PHONE)('axe finds nothing in the dialogs and panels: %s', async ([, say, query, size]) => {
  const { tab, found, audit } = await auditedVisit(query, size);
  for (const name of ['help', 'games', 'settings']) {
    await tab.open(say.menu[name]);
    await audit(name, 'dialog');
    await tab.close();
  }
  await tab.click(say.workbench.title);
  if (size.width < 700) await tab.click(say.workbench.views.programs);
  await tab.page.getByText(say.yamsProgram.title).click();
  await audit('no program', '.programs');
  await tab.click(say.yamsProgram.make);
  await tab.page.locator('.listing li').first().waitFor();
  await audit('a program', '.programs .chooser, .listing li:nth-child(-n + 9)');
  if (size.width < 700) await tab.click(say.workbench.views.registers);
  await audit('registers', '.side-column');
  if (size.width < 700) await tab.click(say.workbench.views.programs);
  await tab.click(say.programs.edit);
  await audit('editing a program', '.programs');
  await tab.click(say.programs.cancel);
  await tab.click(say.workbench.leave);
  await tab.click(say.menu.example);
  await tab.click(say.replay.step);
  await audit('replay', '.play');
  await tab.click(say.replay.close);
  await tab.open(say.menu.newGame);
  for (const { label } of [say.newGame.kinds.people, say.house.own])
    await tab.page.getByRole('radio', { name: label, exact: true }).click();
  for (const summary of await tab.dialog.locator('summary').all()) await summary.click();
  await audit('new game', 'dialog');
  await tab.click(say.house.write);
  await audit('house rules', 'dialog:has(> * .house-boxes, > .house-boxes)');
  expect(found).toEqual([]);
});

test.for(DESKTOP)('axe finds nothing at a table of six: %s', async ([, say, query, size]) => {
  const table = 'rules=timex&seats=Ann,Bob,Cy,Di,Ed,Flo&dice=real&chance=on&shortcuts=on&speed=x';
  const { tab, found, audit, showCard } = await auditedVisit(`${table}&${query}`, size);
  await audit('notice', '.notices');
  await tab.click(say.controls.dismiss);
  await tab.click(say.play.start);
  await audit('real dice', '.play, .calculator');
  await tab.type('66666');
  await showCard();
  await tab.page.locator('.chances dd').first().waitFor();
  await audit('five alike, and the chances', '.play, .card');
  await tab.type('6');
  await tab.type('+');
  await audit('the pad of points', '.play');
  await tab.page.goBack();
  await tab.page.locator('.points-pad').waitFor({ state: 'detached' });
  await tab.page.keyboard.press('Alt+a');
  await audit('all scores', 'dialog');
  await tab.dialog.locator('td button').click();
  await audit('correcting an entry', '.correction');
  await tab.close();
  await tab.page.keyboard.press('Escape');
  await audit('question', 'dialog');
  await tab.page.keyboard.press('Alt+b');
  await audit('boss', 'dialog');
  expect(found).toEqual([]);
});

test('the contrast theme has its contrast in a turn and in Settings', async () => {
  const tab = await startGame('theme=contrast&animation=off', { painted: true });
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
])('with motion set to %s, the dice roll and sparks fly: %s', async ([reducedMotion, rolls]) => {
  const tab = await visit('?seed=41&seats=Ann,Bob', { reducedMotion });
  await tab.page.evaluate(() => (Element.prototype.animate = () => void (window.rolled = true)));
  await tab.click('Play');
  expect(await tab.page.evaluate(() => window.rolled ?? false)).toBe(rolls);
  await tab.fillBoxes('112233445566++--bbccffyyss');
  await tab.sees(/ wins!$/);
  expect(await tab.page.locator('.celebration i').first().isVisible()).toBe(rolls);
});

test.for([
  ['a finger', 'tap', { hasTouch: true, isMobile: true }],
  ['a mouse', 'click', {}],
])('a phone’s tab stays legible under %s that has just chosen it', async ([, press, device]) => {
  const tab = await startGame('', { viewport: { width: 390, height: 844 }, ...device });
  const colours = (name) =>
    tab.button(name).evaluate((it) => {
      const { color, backgroundColor } = getComputedStyle(it);
      return { color, backgroundColor };
    });
  const chosen = await colours('Scorecard');
  await tab.button('Calculator')[press]();
  expect(await colours('Calculator')).toEqual(chosen);
});

test.for(['light', 'dark'])(
  'forced colours, %s, leave the calculator and the dice alone',
  async (colorScheme) => {
    const { page } = await startGame('animation=off', { colorScheme });
    const paintOf = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all.flatMap((it) =>
            [getComputedStyle(it), getComputedStyle(it, '::after')].map(
              ({ background, boxShadow }) => background + boxShadow,
            ),
          ),
        );
    const paints = () => Promise.all(['.lcd, .cap, .top, .cube, .tray', '.card'].map(paintOf));
    await page.locator('.key.lit').waitFor({ state: 'detached' });
    const [things, card] = await paints();
    await page.emulateMedia({ forcedColors: 'active' });
    expect(await paints()).toEqual([things, expect.not.arrayContaining(card)]);
  },
);
