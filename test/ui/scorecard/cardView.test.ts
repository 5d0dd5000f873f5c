import { expect, test } from 'vitest';
import { english } from '../../../src/text/english.ts';
import { createCardView } from '../../../src/ui/scorecard/cardView.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { startGame } from '../harness.ts';

async function withRealDice(query) {
  const tab = await startGame(`dice=real&${query}`);
  const view = tab.use(createCardView);
  const enter = (dice) => tab.press([...dice].join(' '));
  function fill(dice, id) {
    enter(dice);
    chooseBox(
      tab.page,
      view.rules().boxes.find((box) => box.id === id),
    );
  }
  return { view, enter, fill };
}

test.each([
  ['rules=yams', '33355', 'Full house'],
  ['rules=yams', '33351', '3 of a kind'],
  ['rules=yams', '66666', 'Yams'],
  ['rules=yams', '66551', undefined],
  ['rules=yahtzee', '23456', 'Large straight'],
  ['rules=yatzy', '66321', undefined],
  ['rules=yatzy', '66331', 'Two pairs'],
  ['rules=yams&preview=off', '33355', undefined],
])('with %s, %s makes %s stand out', async (query, dice, name) => {
  const { view, enter } = await withRealDice(query);
  enter(dice);
  expect(view.made() && english.rules.boxName(view.made())).toBe(name);
});

test.each([
  ['22222', '44444', 100],
  ['22222', '44441', 0],
  ['22223', '44444', 0],
])('after %s in Yahtzee, %s shows an extra bonus of %i', async (first, second, extra) => {
  const { view, enter, fill } = await withRealDice('rules=yahtzee');
  fill(first, view.rules().extra.box);
  enter(second);
  expect(view.extraOffered()).toBe(extra);
});
