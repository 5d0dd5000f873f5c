import { expect, test } from 'vitest';
import { DIE_NUMBERS } from '../../../src/game/dice.ts';
import { phoneViewOf } from '../../../src/ui/shell/phoneView.ts';
import { celebrationOf } from '../../../src/ui/turn/celebrations.ts';
import { chooseBox, faceAt, pressStop } from '../../../src/ui/turn/turn.ts';
import { finishCard, pass, startGame } from '../harness.ts';

/** With real dice: enters the faces, and then any other keys. */
async function enter(tab, faces, keys = '') {
  tab.press([...faces, keys].join(' '));
  await pass();
  return celebrationOf(tab.page)?.words;
}

test.for([
  ['rules=yams', 'Yams!'],
  ['rules=yahtzee', 'Yahtzee!'],
  ['rules=yatzy', 'Yatzy!'],
])('with %s, five alike are cheered as %s', async ([rules, cheer]) => {
  const tab = await startGame(`dice=real&${rules}`);
  expect([await enter(tab, '2222'), await enter(tab, '2')]).toEqual([undefined, cheer]);
});

test('the bonus is cheered for the box that earns it, and for no other', async () => {
  const tab = await startGame('dice=real');
  const cheers = [];
  for (const face of '6543') cheers.push(await enter(tab, `${face.repeat(4)}1`, face));
  expect(cheers).toEqual([undefined, undefined, 'Bonus! +30', undefined]);
});

test('the ending keeps the last dice, and names the winner', async () => {
  const tab = await startGame('dice=real&seats=Ann,Bob');
  for (const box of tab.page.screen.setup().rules.boxes) {
    for (const faces of ['11213', '66564']) {
      await enter(tab, faces);
      chooseBox(tab.page, box);
    }
  }
  await pass();
  expect(DIE_NUMBERS.map((place) => faceAt(tab.page, place)).join('')).toBe('66564');
  expect(celebrationOf(tab.page)).toEqual({ kind: 'win', words: 'Bob wins!' });
});

test('the card comes out for one box, but a chosen view is remembered', async () => {
  const tab = await startGame('view=calculator');
  pressStop(tab.page);
  expect(phoneViewOf(tab.page).view()).toBe('table');
  expect(phoneViewOf((await tab.reload()).page).view()).toBe('calculator');

  const other = await startGame();
  phoneViewOf(other.page).choose('table');
  await finishCard(other);
  expect(phoneViewOf((await other.reload()).page).view()).toBe('table');
});
