/** What a tap on a die means, and what a player by touch is told. */
import { expect, test } from 'vitest';
import {
  INITIAL_SETTINGS,
  makeSettings,
  parseSettings,
} from '../../../src/formats/stored/settings.ts';
import { inputStyleOf } from '../../../src/ui/shell/inputStyle.ts';
import { markDie, pressThrow } from '../../../src/ui/turn/turn.ts';
import { finishCard, startGame } from '../harness.ts';

async function gameBy(device, query = '') {
  const tab = await startGame(query);
  inputStyleOf(tab.page).noteTouch(device === 'finger');
  return tab;
}

// The first throw is 3 4 2 6 4, and throwing its 1st, 3rd and 4th dice gives 2 4 1 4 4.
test.each([
  ['finger', '', [2, 5]],
  ['finger', 'tap=throw', [1, 3, 4]],
  ['mouse', '', [1, 3, 4]],
  ['mouse', 'tap=keep', [2, 5]],
])('by %s with “%s”, the two fours stay after picking %j', async (device, query, picked) => {
  const tab = await gameBy(device, query);
  for (const dieNumber of picked) markDie(tab.page, dieNumber);
  pressThrow(tab.page);
  expect(tab.display()).toMatch(/^24144/);
});

test('digits pick the dice to throw, on a touch screen too', async () => {
  const tab = await gameBy('finger');
  tab.press('1 3 4 ENTER');
  expect(tab.display()).toMatch(/^24144/);
});

test.each(['', 'tap=throw'])('a finger is told of no key and no Stop, with “%s”', async (query) => {
  const tab = await gameBy('finger', query);
  const lines = [tab.help()];
  for (let throws = 0; throws < 2; throws++) {
    for (const dieNumber of [1, 2, 3, 4, 5, 1]) {
      markDie(tab.page, dieNumber);
      lines.push(tab.help());
    }
    pressThrow(tab.page);
    lines.push(tab.help());
  }
  await finishCard(tab);
  expect([...lines, tab.help()].join()).not.toMatch(/Stop|R\/S|ENTER|key/);
});

const OLD_DEFAULTS = { tap: 'throw', view: 'calculator', groupview: 'table' };
const OLD_CHOICES = { tap: 'keep', view: 'table', groupview: 'calculator' };

test.each([
  [2, OLD_DEFAULTS, { tap: 'auto', view: 'auto', groupview: 'auto' }],
  [2, OLD_CHOICES, OLD_CHOICES],
  [3, OLD_DEFAULTS, OLD_DEFAULTS],
])('settings of version %i with %j open as %j', (version, options, read) => {
  const stored = { ...makeSettings({ ...INITIAL_SETTINGS, ...options }), version };
  expect(parseSettings(() => stored).settings).toMatchObject(read);
});
