/** The help line says what the keys will really do. */
import { expect, test } from 'vitest';
import { resumeGame } from '../../../src/ui/games/resume.ts';
import { keypadOf } from '../../../src/ui/input/keypad.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { markDie, pressThrow } from '../../../src/ui/turn/turn.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { deskOf } from '../stored.ts';

const LOOP = 'PRGM LBL 01 XEQ "GETKEY" GTO 01 PRGM RTN';

test.each([
  ['', /^Press Play/],
  ['PRGM', /^PRGM mode/],
  ['ALPHA', /^ALPHA mode/],
  ['STO', /rest of the instruction/],
  ['CAT 3', /^A catalog is open/],
  ['SHIFT ON', /^The clock/],
  ['XEQ "GETKEY"', /^GETKEY is waiting/],
  ['PRGM LBL 01 PSE GTO 01 PRGM RTN R/S', /^A program is running/],
  [`${LOOP} R/S`, /^A program waits for a key/],
  ['XEQ "YAMS" ON ON', /Resume or R\/S/],
  ['XEQ "YAMS" ON ON PRGM', /^PRGM mode/],
  ['XEQ "YAMS" ON ON PRGM 1 PRGM', /Press Resume/],
  ['XEQ "YAMS" ON ON SHIFT', /Press Resume/],
])('after “%s”', async (keys, words) => {
  const tab = await visit('?seed=41');
  if (keys) tab.press(keys);
  expect(tab.help()).toMatch(words);
});

test('a program pasted in mid-game, or after one, has R/S', async () => {
  const tab = await startGame();
  await tab.use(createLoading).receive('PI\nEND');
  expect(tab.help()).toMatch(/R\/S now belongs to the calculator/);
  await resumeGame(tab.page);
  await finishCard(tab);
  expect(tab.help()).toMatch(/or R\/S/);
  await tab.use(createLoading).receive('PI\nEND');
  expect(tab.help()).toMatch(/Play again for another/);
});

test.each([
  ['R/S', 'R/S', 200, { on: true, activity: 'stopped' }],
  ['ON', 'ON', 200, { on: false, activity: 'stopped' }],
  ['R/S', 'R/S', 900, { on: true, activity: 'running' }],
  ['1', 'R/S', 200, { on: true, activity: 'running' }],
])('a GETKEY loop, after %s and %s %i ms apart, is %j', async (first, second, ms, state) => {
  const tab = await visit();
  tab.press(`${LOOP} R/S`);
  for (const key of [first, second]) {
    keypadOf(tab.page).tap([key]);
    await pass(ms);
  }
  expect(deskOf(tab).calculator).toMatchObject(state);
});

test('with tap to keep, keeping all five is answered in the words of that mode', async () => {
  const tab = await startGame('tap=keep');
  for (const place of [1, 2, 3, 4, 5]) markDie(tab.page, place);
  const before = tab.help();
  pressThrow(tab.page);
  expect([before, tab.help()]).toEqual(Array(2).fill(expect.stringMatching(/keeping all five/)));
});
