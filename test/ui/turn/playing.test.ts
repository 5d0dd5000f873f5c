import { expect, test } from 'vitest';
import { sum } from '../../../src/game/dice.ts';
import { topTen } from '../../../src/match/records.ts';
import { standings } from '../../../src/match/turns.ts';
import { createBestMoves } from '../../../src/ui/coach/bestMoves.ts';
import { hintOf } from '../../../src/ui/coach/hint.ts';
import { createReview } from '../../../src/ui/coach/review.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { chooseSeed, newGame } from '../../../src/ui/games/start.ts';
import { playOnFrom } from '../../../src/ui/games/takeOver.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { recordsOf } from '../../../src/ui/records/records.ts';
import { placingOf } from '../../../src/ui/records/remarks.ts';
import { replayOf } from '../../../src/ui/replay/replay.ts';
import { watchExample } from '../../../src/ui/replay/sources.ts';
import { createCardView } from '../../../src/ui/scorecard/cardView.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { gameTimerOf } from '../../../src/ui/turn/timers.ts';
import { backOut, chooseBox, pressStop } from '../../../src/ui/turn/turn.ts';
import { readFixture } from '../../fixtures/read.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';

const { steps: EXAMPLE_STEPS } = JSON.parse(readFixture('seed-41.json'));
const FIRST_THROW = '34264+-BCFYS';
const SECOND_THROW = '24144+-BCFYS';

const gameIn = ({ page }) => page.session.desk().game;
const isRunning = ({ page }) => page.screen.lcd().annunciators.includes('PRGM');
const totals = (tab) =>
  standings(gameIn(tab))
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ score }) => score);

/** Does something that asks first, and answers. */
async function answering(tab, yes, action) {
  action(tab.page);
  await pass();
  await tab.answer(yes);
}

async function verdictOnFirstSeat(tab) {
  recordsOf(tab.page);
  await pass();
  return placingOf(tab.page, gameIn(tab), 0, standings(gameIn(tab))[0].seat !== 0);
}

test('XEQ "YAMS" over a paused game sets that game aside, as it stood', async () => {
  const tab = await startGame();
  tab.press('134 ENTER ON ON 8 STO 00 XEQ "YAMS"');
  expect(tab.display()).toBe('51143+-BCFYS');
  const list = tab.use(createSetAsideList);
  await answering(tab, true, () => list.resume(list.items()[0]));
  tab.press('13 ENTER');
  expect(tab.display()).toBe(EXAMPLE_STEPS[2].display);
});

test('declining a new seed or new rules leaves the game and the keys as they were', async () => {
  const tab = await startGame();
  await answering(tab, false, (page) => chooseSeed(page, 8));
  tab.press('134 ENTER');
  expect(tab.display()).toBe(SECOND_THROW);
  tab.url.search = '?preset=timex&seed=8';
  const again = await tab.reload();
  await again.answer(false);
  expect(again.notices()).toEqual([
    expect.stringContaining('the settings in that link were not applied'),
  ]);
  expect([again.page.dialogs.anyIsOpen(), again.display()]).toEqual([false, SECOND_THROW]);
});

test('New game asks first, and sets the old game aside', async () => {
  const tab = await startGame();
  await answering(tab, false, newGame);
  expect(tab.display()).toBe(FIRST_THROW);
  await answering(tab, true, newGame);
  expect(tab.display()).not.toBe(FIRST_THROW);
  const list = tab.use(createSetAsideList);
  expect(list.items()).toHaveLength(1);
  await answering(tab, true, () => list.resume(list.items()[0]));
  expect([tab.display(), tab.page.screen.status()]).toEqual([FIRST_THROW, 'running']);
});

test('Take back undoes a move, and Esc ends the game after asking', async () => {
  const tab = await startGame();
  tab.press('134 ENTER');
  void takeBackMove(tab.page);
  await pass();
  tab.page.dialogs.confirmation()?.answer(true);
  await pass();
  expect(tab.display()).toBe(FIRST_THROW);
  await answering(tab, false, backOut);
  expect(tab.display()).toBe(FIRST_THROW);
  await answering(tab, true, backOut);
  expect(tab.page.screen.status()).toBe('idle');
});

test('the timers let the dice stand, halt the program, and wait for dialogs', async () => {
  const tab = await startGame('timers=on');
  await pass(40_000);
  tab.page.dialogs.open('help');
  await pass(60_000);
  tab.page.dialogs.close();
  expect(gameTimerOf(tab.page).secondsLeft()).toBe(1);
  await pass(1000);
  expect(tab.help()).toMatch(/you keep these dice/);
  await pass(9900);
  expect(isRunning(tab)).toBe(true);
  await pass(200);
  expect(isRunning(tab)).toBe(false);
  tab.press('R/S 4');
  expect(tab.display()).toMatch(/^(?!34264)\d{5}/);
});

test('at PTS? the timer waits, and Esc goes back to the boxes', async () => {
  const tab = await startGame('timers=on&honour=on');
  pressStop(tab.page);
  tab.press('41');
  await pass(60_000);
  expect(isRunning(tab)).toBe(true);
  backOut(tab.page);
  expect([tab.page.dialogs.anyIsOpen(), tab.display()]).toEqual([false, FIRST_THROW]);
});

test('the example can be taken over, and then stays out of the top ten', async () => {
  const tab = await startGame('seed=8');
  watchExample(tab.page);
  const playback = replayOf(tab.page).current();
  playback.seek(36);
  await answering(tab, true, (page) => playOnFrom(page, playback.desk()));
  for (const { keys } of EXAMPLE_STEPS.slice(36)) tab.press(keys);
  expect(await verdictOnFirstSeat(tab)).toMatch(/Not in the top ten: .*replay/);
});

test('four seats play a whole Timex game, each its whole card, on their honour', async () => {
  const tab = await visit('?seed=1985&seats=Ann,Bob,Cy,Di&preset=timex');
  await newGame(tab.page);
  const names = 'ACES,TWOS,THR,FOURS,FIV,SIX,3 OF A KIND,4,FULL,SMALL ST,LARGE ST,YAHTZEE,CH';
  const claimed = [0, 0, 0, 0];
  for (const seat of claimed.keys()) {
    for (const [at, name] of names.split(',').entries()) {
      tab.press(`R/S "${name}"`);
      expect(tab.display()).toBe('PTS?');
      const { dice } = tab.page.screen.position();
      const points = sum(dice.filter((die) => name === 'CH' || die === at + 1));
      claimed[seat] += points;
      // A modest zero is queried once, and R/S insists on it.
      tab.press(`${points} R/S`);
      if (tab.display().includes('NOT')) tab.press('R/S');
    }
  }
  expect([tab.display().trim(), totals(tab)]).toEqual([`${Math.max(...claimed)} PTS`, claimed]);
  await newGame(tab.page);
  expect(totals(tab)).toEqual([0, 0, 0, 0]);
});

test('a person plays a whole game against the perfect computer', async () => {
  const tab = await startGame('seed=7&rules=yaht&seats=Ann,Hal:perfect&speed=fastest');
  const sheet = tab.use(createCardView);
  for (let turn = 0; turn < 13; turn++) {
    chooseBox(tab.page, sheet.rules().boxes.find(sheet.canChoose));
    await pass(10_000);
  }
  const [ann, hal] = totals(tab);
  expect(hal).toBeGreaterThan(ann + 50);
  const book = tab.use(createRecordBook);
  await pass();
  const recorded = book.scores().map(({ name, score }) => [name, score]);
  expect(Object.fromEntries(recorded)).toEqual({ Ann: ann, Hal: hal });
  expect(topTen(book.scores())).toMatchObject([{ name: 'Ann' }]);
  expect(await verdictOnFirstSeat(tab), 'a lost game is not praised').toBe('');
});

test('the hint gives the keys that are left to press, and keeps the score out of the top ten', async () => {
  const tab = await startGame('seed=8');
  const hints = tab.use(createBestMoves);
  await answering(tab, true, (page) => hintOf(page).toggle());
  expect(tab.help()).toMatch(/Hint: .* Press [1-5 ]+ENTER↑/);
  expect(hints.moves()).toHaveLength(4);
  const [first, ...rest] = tab.help().split('Press ')[1].split(' ');
  tab.press(first);
  expect(tab.help().split('Press ')[1]).toBe(rest.join(' '));
  await finishCard(tab);
  expect(await verdictOnFirstSeat(tab)).toBe('Not in the top ten: a hint was used.');
});

test('the review splits 414 into luck and skill', async () => {
  const tab = await visit();
  for (const { keys } of EXAMPLE_STEPS) tab.press(keys);
  const { findings } = tab.use(createReview);
  await pass();
  const { mean, luck, skill, score } = findings.value().sum;
  expect([mean, score]).toEqual([310.8, 414]);
  expect(mean + luck + skill).toBeCloseTo(414, 6);
  expect(skill).toBeLessThan(0);
});
