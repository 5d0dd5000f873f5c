import { expect, test, vi } from 'vitest';
import { createBestMoves } from '../../src/ui/coach/bestMoves.ts';
import { SolverDidNotStart } from '../../src/ui/coach/coaches.ts';
import { hintOf } from '../../src/ui/coach/hint.ts';
import { exportBackup, importBackup } from '../../src/ui/games/backup.ts';
import { createSetAsideList } from '../../src/ui/games/setAside.ts';
import { keypadOf } from '../../src/ui/input/keypad.ts';
import { createRecordBook } from '../../src/ui/records/book.ts';
import { watchExample } from '../../src/ui/replay/sources.ts';
import { gameTimerOf } from '../../src/ui/turn/timers.ts';
import { finishCard, pass, startGame, visit } from './harness.ts';

const FIRST_THROW = '34264+-BCFYS';

async function scoresIn(tab) {
  const book = tab.use(createRecordBook);
  await pass();
  return book.scores().map(({ score }) => score);
}

test('two pages share nothing', async () => {
  const [playing, idle] = [await startGame('theme=dark'), await visit()];
  expect([playing.display(), playing.page.screen.status()]).toEqual([FIRST_THROW, 'running']);
  expect([idle.page.screen.status(), idle.page.preferences.settings().theme]).toEqual([
    'idle',
    'auto',
  ]);
});

test('a reload comes back to the same game, and the address no longer holds the options', async () => {
  const tab = await startGame();
  tab.press('1 3 4 ENTER');
  const reloaded = await tab.reload();
  expect(reloaded.page.session.desk()).toEqual(tab.page.session.desk());
  expect(reloaded.url.search).toBe('');
});

test('a held key shows its name, then NULL, and does nothing', async () => {
  const tab = await visit();
  const keypad = keypadOf(tab.page);
  tab.press('9 ENTER');
  keypad.down('SQRT');
  await pass(200);
  expect(keypad.heldText()).toBe('SQRT');
  await pass(800);
  expect(keypad.heldText()).toBe('NULL');
  keypad.up('SQRT');
  expect(tab.display().trim()).toBe('9.0000');
});

test('the timer gives 41 s for the dice, and waits while the page is hidden', async () => {
  const tab = await startGame('timers=on');
  await pass(40_000);
  tab.setHidden(true);
  await pass(60_000);
  expect(gameTimerOf(tab.page).secondsLeft()).toBe(1);
  tab.setHidden(false);
  await pass(1000);
  expect([tab.help(), gameTimerOf(tab.page).secondsLeft()]).toEqual([
    'Time is up, so you keep these dice. Choose a box.',
    10,
  ]);
});

test('the computer plays a whole game, which is recorded once', async () => {
  const tab = await startGame('seats=Hal:beginner&speed=fastest');
  await pass(60_000);
  const points = Number(/(\d+) PTS/.exec(tab.display())[1]);
  expect(await scoresIn(await tab.reload())).toEqual([points]);
});

test("the champion is shown its rival's card", async () => {
  const chooseMove = vi.fn(async () => ({ box: 'ones' }));
  const openCoach = async () => ({ chooseMove });
  await startGame('seats=Al:club,Hal:champion&speed=fastest', { platform: { openCoach } });
  await pass(5000);
  const [, position, rivals] = chooseMove.mock.calls.find(([level]) => level === 'champion');
  expect(position.card.scores).toEqual({});
  expect(rivals).toEqual([{ scores: { ones: expect.any(Number) }, extras: 0 }]);
});

test('a solver that does not start is reported', async () => {
  const openCoach = () => Promise.reject(new SolverDidNotStart(''));
  const tab = await startGame('seats=Hal:perfect', { platform: { openCoach } });
  expect(tab.notices()).toEqual([
    'The HP-41 cannot play: The part that works out moves could not start: its script did not load.',
  ]);
});

test('a hint takes the help line, and is noted against the player', async () => {
  const tab = await startGame('rules=timex');
  await hintOf(tab.page).toggle();
  tab.use(createBestMoves);
  await pass();
  expect(tab.help()).toMatch(/^Hint: keep .+\. Press [1-5 ]+ENTER↑$/);
  expect(tab.page.session.desk().game.players[0].exclusions).toContain('hint');
});

test('the example plays to its end, and leaves the player’s own game alone', async () => {
  const tab = await startGame();
  const own = tab.page.session.desk();
  watchExample(tab.page);
  await pass(300_000);
  expect(tab.display().trim()).toBe('414 PTS');
  expect(tab.page.session.desk()).toBe(own);
});

test('a backup brings its records, and sets the game in progress aside', async () => {
  const source = await startGame();
  await finishCard(source);
  await exportBackup(source.page);

  const tab = await startGame();
  void importBackup(tab.page, source.downloads[0].text);
  await tab.answer(true);
  expect(tab.display()).toBe(source.display());
  expect(await scoresIn(tab)).toEqual([Number.parseInt(source.display())]);
  const list = tab.use(createSetAsideList);
  await list.resume(list.items()[0]);
  expect(tab.display()).toBe(FIRST_THROW);
});

test('full storage is reported until it works again', async () => {
  const tab = await startGame();
  tab.browser.storage.full = true;
  tab.press('1');
  expect(tab.notices()).toEqual([expect.stringMatching(/^Not saving/)]);
  tab.browser.storage.full = false;
  tab.press('2');
  expect(tab.notices()).toEqual([]);
});

test('a key is saved at once, and is on the LCD and on the dice together', async () => {
  const tab = await startGame();
  keypadOf(tab.page).tap(['1', '3', '4', 'ENTER']);
  const dice = tab.page.screen.position().dice.join('');
  expect([tab.display().slice(0, 5), dice]).toEqual(['24144', '24144']);
  expect(tab.browser.storage.getItem('hp41-yams.desk')).toContain('"ENTER"');
});
