/** The day's one attempt is never spent unasked, and never counts twice. */
import { expect, test, vi } from 'vitest';
import { dailyTerms } from '../../../src/match/daily.ts';
import { scoresOf } from '../../../src/match/records.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { resumeGame } from '../../../src/ui/games/resume.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { playChallenge } from '../../../src/ui/games/start.ts';
import { pickedCellOf } from '../../../src/ui/scorecard/pickedCell.ts';
import { rename } from '../../../src/ui/scorecard/saveCorrection.ts';
import { finishCard, pass, visit } from '../harness.ts';
import {
  agreeing,
  fill,
  backupOf,
  deskOf,
  recordsOf,
  restore,
  setAsideIn,
  takeOverAt,
} from '../stored.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

async function openDaily(tab) {
  const daily = tab.use(createDaily);
  await pass();
  return daily;
}

async function playedToday(firstMove = '') {
  await pass(1000);
  const tab = await visit();
  await (await openDaily(tab)).play();
  if (firstMove) tab.press(firstMove);
  await finishCard(tab);
  return tab;
}

test('Games, left open past midnight, offers the new day’s game', async () => {
  const daily = await openDaily(await playedToday());
  expect(daily.state().kind).toBe('done');
  vi.setSystemTime(Date.now() + DAY_MS);
  await pass(1000);
  expect(daily.state().kind).toBe('new');
});

test('“Play it again” plays the day that it was shown for, even on waking the next day', async () => {
  const tab = await playedToday();
  const daily = await openDaily(tab);
  vi.setSystemTime(Date.now() + DAY_MS);
  await daily.play();
  await pass(1000);
  expect([deskOf(tab).game.log.seed, daily.state().kind]).toEqual([20261225, 'new']);
});

test('taking over a replay of today’s game asks, while there is an attempt to lose', async () => {
  const { log } = deskOf(await playedToday()).game;
  async function takeOver(tab) {
    void takeOverAt(tab, log, 2);
    await pass();
    return tab.page.dialogs.confirmation()?.title;
  }
  const tab = await visit();
  expect(await takeOver(tab)).toBe('Use up your try at a daily game?');
  await tab.answer(false);
  expect((await openDaily(tab)).state().kind).toBe('new');
  expect(await takeOver(await playedToday())).toBeUndefined();
});

test('a day that was played in two browsers counts once after a backup', async () => {
  const [home, away] = [await playedToday(), await playedToday('1 2 ENTER')];
  const [own] = await recordsOf(home);
  for (let imports = 0; imports < 2; imports++) await restore(home, await backupOf(away));
  const records = await recordsOf(home);
  expect([records.length, scoresOf(records).map(({ record }) => record.id)]).toEqual([2, [own.id]]);
});

test('a day that was only begun here gives way to the one that a backup finished', async () => {
  const [home, away] = [await visit(), await playedToday('1 2 ENTER')];
  await (await openDaily(home)).play();
  await pass();
  await restore(home, await backupOf(away));
  await home.use(createSetAsideList).resume(setAsideIn(home)[0]);
  await resumeGame(home.page);
  await finishCard(home);
  expect(scoresOf(await recordsOf(home))).toEqual(scoresOf(await recordsOf(away)));
});

test('a first try stays the first when a backup brings it home from where it was the second', async () => {
  const [home, away] = [await playedToday(), await playedToday('1 2 ENTER')];
  await restore(away, await backupOf(home));
  pickedCellOf(away.page).pick(0);
  await agreeing(away, rename(away.page, pickedCellOf(away.page).picked(), 'Ann'));
  await restore(home, await backupOf(away));
  await pass(1000);
  expect(scoresOf(await recordsOf(home))).toMatchObject([{ name: 'Ann', exclusions: [] }]);
  expect(deskOf(home).game.players[0].exclusions).toEqual([]);
});

test('of two ways in which one game went, the first to be finished counts', async () => {
  const [home, away] = [await visit(), await visit()];
  const daily = await openDaily(home);
  await daily.play();
  await restore(away, await backupOf(home));
  away.press('1 ENTER');
  fill(home, 0, 1);
  await restore(home, await backupOf(away));
  await finishCard(home);
  const { id } = deskOf(home).game;
  await home.use(createSetAsideList).resume(setAsideIn(home)[0]);
  await pass();
  await finishCard(home);
  const records = await recordsOf(home);
  expect([records.length, scoresOf(records).map(({ record }) => record.id)]).toEqual([2, [id]]);
  expect(daily.state().record.id).toBe(id);
});

test('a second try adds nothing to the streak', async () => {
  const tab = await visit();
  const daily = await openDaily(tab);
  await daily.play();
  await pass();
  await agreeing(tab, tab.page.session.abandonGame());
  await daily.play();
  await finishCard(tab);
  expect([(await recordsOf(tab)).length, daily.streak()]).toEqual([1, 0]);
});

test('yesterday’s game can still be played for the streak, and no earlier one', async () => {
  const tab = await playedToday();
  for (const days of [1, 2]) {
    await playChallenge(tab.page, dailyTerms(new Date(Date.now() - days * DAY_MS)));
    await finishCard(tab);
  }
  expect([(await recordsOf(tab)).length, (await openDaily(tab)).streak()]).toEqual([3, 2]);
});

test('a try that was finished on known dice elsewhere stays so where it was begun', async () => {
  const [home, away] = [await visit(), await playedToday('1 2 ENTER')];
  await (await openDaily(home)).play();
  await restore(away, await backupOf(home));
  await pass(1000);
  await finishCard(away);
  await restore(home, await backupOf(away));
  await pass(1000);
  expect(deskOf(home).game.players[0].exclusions).toEqual(['used-seed']);
});
