/** What the screen says is what holds. */
import { expect, test } from 'vitest';
import { boxById } from '../../src/game/rules.ts';
import { YAMS } from '../../src/game/yams.ts';
import { scratchOf } from '../../src/match/desk.ts';
import { renameSeat } from '../../src/ui/games/seats.ts';
import { replayOf } from '../../src/ui/replay/replay.ts';
import { watchExample } from '../../src/ui/replay/sources.ts';
import { createScoresheet } from '../../src/ui/scorecard/scoresheet.ts';
import { startGame, visit } from './harness.ts';

test('Plus shows the Minus that it would void, and the help line tells of it afterwards', async () => {
  const tab = await startGame();
  const sheet = tab.use(createScoresheet);
  tab.press('R/S -');
  expect(sheet.previewOf(boxById(YAMS, 'plus'))).toMatchObject({ points: 17, voids: 19 });
  expect(sheet.previewOf(boxById(YAMS, 'fours')).voids).toBe(0);
  tab.press('R/S +');
  expect(tab.help()).toMatch(/voids the 19 in Minus/);
});

test('a name that is taken changes places, and an empty one changes nothing', async () => {
  const { page } = await visit('?seats=Ann,Bob:club,Cy');
  const seats = () => page.preferences.settings().seats.map(({ name, level }) => [name, level]);
  expect(renameSeat(page, 0, ' Bob ')).toMatch(/Ann and Bob have swapped/);
  expect(() => renameSeat(page, 2, ' ')).toThrow(/empty/);
  expect(seats()).toEqual([
    ['Bob', null],
    ['Ann', 'club'],
    ['Cy', null],
  ]);
});

test('stepping through the example shows the marked dice, then the throw', async () => {
  const tab = await visit();
  watchExample(tab.page);
  const playback = replayOf(tab.page).current();
  const after = (move) => {
    move();
    return [tab.display().slice(0, 5), scratchOf(tab.page.screen.board()).marks, tab.help()];
  };
  const marked = ['34264', [1, 3, 4], 'Keep two fours, and throw dice 1, 3 and 4 again.'];
  playback.step();
  expect(after(playback.step)).toEqual(marked);
  expect(after(playback.step)).toEqual([
    '24144',
    [],
    'The throw of dice 1, 3 and 4 gave a two, a one and a four.',
  ]);
  expect(after(playback.back)).toEqual(marked);
});

test('ON in mid-game and XEQ "YAMS" over a suspended game both say where the game is', async () => {
  const tab = await startGame();
  tab.press('ON');
  expect(tab.help()).toMatch(/your game is kept/);
  tab.press('ON XEQ "YAMS"');
  expect(tab.help()).toMatch(/set aside, under Games/);
});
