/** What the screen says is what holds. */
import { expect, test } from 'vitest';
import { EXAMPLE } from '../../src/formats/example.ts';
import { boxById } from '../../src/game/rules.ts';
import { YAMS } from '../../src/game/yams.ts';
import { cardsOf, scratchOf } from '../../src/match/desk.ts';
import { english } from '../../src/text/english.ts';
import { french } from '../../src/text/french.ts';
import { replayOf } from '../../src/ui/replay/replay.ts';
import { watchExample, watchGame } from '../../src/ui/replay/sources.ts';
import { createCardView } from '../../src/ui/scorecard/cardView.ts';
import { startGame, visit } from './harness.ts';
import { deskOf } from './stored.ts';

test('Plus shows the Minus that it would void, and the help line tells of it afterwards', async () => {
  const tab = await startGame();
  const sheet = tab.use(createCardView);
  tab.press('R/S -');
  expect(sheet.previewOf(boxById(YAMS, 'plus'))).toMatchObject({ points: 17, voids: 19 });
  expect(sheet.previewOf(boxById(YAMS, 'fours')).voids).toBe(0);
  tab.press('R/S +');
  expect(tab.help()).toMatch(/Minus loses its 19: it must be below Plus/);
});

test('the help line says why Minus took a zero', async () => {
  const tab = await startGame();
  tab.press('R/S 4 R/S + R/S -');
  const { plus, minus } = cardsOf(deskOf(tab))[0].scores;
  expect([minus, tab.help()]).toEqual([0, expect.stringContaining(`below the ${plus} in Plus`)]);
});

test('a throw that comes up exactly the same says so', async () => {
  const tab = await startGame();
  tab.press('134 ENTER 13 ENTER C 5 ENTER 5 ENTER - 23 ENTER');
  expect(tab.help()).not.toMatch(/the same/);
  tab.press('R/S F 234 ENTER');
  expect([tab.display(), tab.help()]).toEqual(['65416+BYS', english.play.sameAgain]);
});

test('the example says what its player has in mind, and counts the presses of Step', async () => {
  const tab = await visit();
  watchExample(tab.page);
  const playback = replayOf(tab.page).current();
  for (const { example } of [english, french])
    expect(example).toHaveLength(playback.chapters.length);
  const captions = new Map();
  for (let presses = 1; presses <= playback.steps; presses++) {
    expect(tab.display()).not.toBe('414 PTS');
    playback.step();
    expect(playback.stepsTaken()).toBe(presses);
    if (!captions.has(tab.display())) captions.set(tab.display(), tab.help());
  }
  expect(tab.display()).toBe('414 PTS');
  expect(captions.get('35266+-BFYS')).toMatch(/^42 in 4 of a kind.* missing from a straight/);
});

test('stepping through a game shows the marked dice, then the throw', async () => {
  const tab = await visit();
  watchGame(tab.page, 'A game', EXAMPLE);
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

test('ON in mid-game and XEQ "YAMS" over a paused game both say where the game is', async () => {
  const tab = await startGame();
  tab.press('ON');
  expect(tab.help()).toMatch(/your game is paused/);
  tab.press('ON XEQ "YAMS"');
  expect(tab.help()).toMatch(/continue it from Saved games/);
});
