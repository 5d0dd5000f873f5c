/** The day's one attempt is never spent unasked, and never counts twice. */
import { expect, test, vi } from 'vitest';
import { scoresOf } from '../../../src/match/records.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { resumeGame } from '../../../src/ui/games/resume.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { finishCard, pass, visit } from '../harness.ts';
import { backupOf, deskOf, recordsOf, restore, setAsideIn, takeOverAt } from '../stored.ts';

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
