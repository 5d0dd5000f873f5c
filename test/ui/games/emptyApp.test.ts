import { expect, test } from 'vitest';
import { exportBackup, importBackup } from '../../../src/ui/games/backup.ts';
import { explainEmptyApp } from '../../../src/ui/games/emptyApp.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { pass, startGame, visit } from '../harness.ts';

const ADVICE = expect.stringMatching(/^Played in Safari before\?/);

async function openedIn(safari, tab) {
  tab.page.platform.storage.safari = safari;
  tab.use(explainEmptyApp);
  await pass();
  return tab;
}

test.each(['browser', undefined])(
  'a first visit outside the app says nothing (%s)',
  async (safari) => {
    expect((await openedIn(safari, await visit())).notices()).toEqual([]);
  },
);

async function importFromSafari(app) {
  const safari = await startGame();
  await exportBackup(safari.page);
  void importBackup(app.page, safari.downloads[0].text);
  await pass();
  await app.answer(true);
}

test.each([
  ['a backup', importFromSafari],
  ['a game', (app) => newGame(app.page)],
  ['a stored number', (app) => app.press('7 STO 20')],
])('the empty app tells of backups at each start, until it has %s', async (_, fill) => {
  const app = await openedIn('app', await (await openedIn('app', await visit())).reload());
  expect(app.notices()).toEqual([ADVICE]);
  await fill(app);
  await pass();
  expect(app.notices()).not.toContainEqual(ADVICE);
  expect((await openedIn('app', await app.reload())).notices()).toEqual([]);
});
