/** Whatever an action replaces is named beforehand, and can be found again afterwards. */
import { describe, expect, test } from 'vitest';
import { programs } from '../../../src/hp41/program/programs.ts';
import { importBackup } from '../../../src/ui/games/backup.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { resumeGame } from '../../../src/ui/games/resume.ts';
import { createSetAsideList, describeItem } from '../../../src/ui/games/setAside.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { draftOf } from '../../../src/ui/programs/draft.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { playYamsCopy } from '../../../src/ui/programs/yamsCopy.ts';
import { clearMemory } from '../../../src/ui/session/makeRoom.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { agreeing, backupOf, deskOf, restore, seedsSetAside, setAsideIn } from '../stored.ts';

const labelsIn = (calculator) => programs(calculator).flatMap(({ labels }) => labels);
const question = ({ page }) => page.dialogs.confirmation();

async function withWork(opening = visit()) {
  const tab = await opening;
  tab.press('PRGM LBL "MINE" X^2 PRGM "DATA" 3 XEQ "CRFLD" 7 STO 50');
  return tab;
}

async function swapIn(tab, item) {
  await agreeing(tab, tab.use(createSetAsideList).resume(item));
}

describe.each([
  ['importing a backup', async (tab) => [importBackup(tab.page, await backupOf(await visit()))]],
  ['clearing memory', (tab) => [clearMemory(tab.page)]],
])('%s', (_, begin) => {
  test('names the programs and files at stake, and sets them aside', async () => {
    const tab = await withWork();
    await begin(tab);
    expect(question(tab).text).toContain('1 program, 1 extended-memory file and 1 register');
    await tab.answer(true);
    expect(labelsIn(deskOf(tab).calculator)).toEqual([]);

    const again = await tab.reload();
    await swapIn(again, setAsideIn(again)[0]);
    const { calculator } = deskOf(again);
    expect([
      labelsIn(calculator),
      calculator.files[0].name.trim(),
      calculator.registers[50],
    ]).toEqual([['MINE'], 'DATA', 7]);
  });

  test('sets aside the game in progress, and no calculator that holds nothing else', async () => {
    const tab = await startGame();
    await begin(tab);
    await tab.answer(true);
    expect(seedsSetAside(tab)).toEqual([41]);
  });
});

test('what an ended built-in game left in the registers is no game on the YAMS copy', async () => {
  const tab = await startGame();
  tab.press('ON ON COPY "YAMS"');
  await agreeing(tab, tab.page.session.abandonGame());
  void newGame(tab.page);
  expect(question(tab)).toBeNull();
});

test.each([
  ['', []],
  ['1234 STO 01', [1234]],
])('clearing memory after a finished game and “%s” keeps %j', async (keys, kept) => {
  const tab = await startGame();
  await finishCard(tab);
  if (keys) tab.press(keys);
  await agreeing(tab, clearMemory(tab.page));
  expect(setAsideIn(tab).map(({ calculator }) => calculator.registers[1])).toEqual(kept);
});

test('one’s own backup sets aside no second calculator', async () => {
  const tab = await withWork();
  await restore(tab, await backupOf(tab));
  expect(setAsideIn(tab)).toEqual([]);
});

test('with no room to set it aside, memory is cleared only after a second question', async () => {
  const tab = await withWork();
  tab.browser.storage.full = true;
  void clearMemory(tab.page);
  await tab.answer(true);
  expect([question(tab).title, labelsIn(deskOf(tab).calculator)]).toEqual([
    'Clear it for good?',
    ['MINE'],
  ]);
  await tab.answer(true);
  expect(tab.display()).toBe('MEMORY LOST');
});

const REPLACEMENTS = [
  ['Play built-in game', (tab) => newGame(tab.page)],
  ['Continue', (tab) => tab.use(createSetAsideList).resume(setAsideIn(tab)[0])],
  ['the daily game', (tab) => tab.use(createDaily).play()],
];

test.each([
  ...REPLACEMENTS.map(([name, replace]) => [name, 'shown', replace]),
  ...[...REPLACEMENTS, ['Play the copy', (tab) => playYamsCopy(tab.page)]].map(
    ([name, replace]) => [name, 'left for another program', replace],
  ),
])('%s asks, and sets aside a game on the YAMS copy that is %s', async (_, state, replace) => {
  const tab = await startGame('seed=8');
  tab.press('ON ON COPY "YAMS" 41 STO 00 XEQ "YAMS"');
  await pass(1000);
  tab.press('1 3 4 ENTER');
  await pass(1000);
  if (state !== 'shown') await tab.use(createLoading).putInMemory('LBL "OTHER"\nPI');
  void replace(tab);
  await pass();
  expect(question(tab).text).toMatch(/^The game on your copy of YAMS will be set aside/);
  await tab.answer(true);

  const item = setAsideIn(tab).find(
    (it) => describeItem(tab.page, it).title === 'A game on your copy of YAMS',
  );
  await swapIn(tab, item);
  tab.page.screen.yamsCopy.shown.resume();
  await pass(1000);
  tab.press('1 3 ENTER');
  await pass(1000);
  expect(tab.display()).toBe('44644+-BCFYS');
});

describe.each([
  ['a program', 'PRGM LBL "P" 6 STO 01 STO 00 PRGM XEQ "P"', 'R00 and R01'],
  ['a stopwatch split', 'XEQ "SW" ENTER SHIFT BACK', 'R00'],
])('after %s has changed a paused game', (_, keys, names) => {
  async function changed() {
    const tab = await startGame();
    tab.press(`ON ON ${keys}`);
    await pass(1000);
    return tab;
  }

  test('Resume says so, and can go on as the game was left', async () => {
    const tab = await changed();
    expect(tab.help()).toContain(`${names} changed`);
    void resumeGame(tab.page);
    expect(question(tab).text).toContain(`${names} changed`);
    await tab.answer(true);
    tab.press('1 3 4 ENTER');
    expect(tab.display()).toBe('24144+-BCFYS');
    expect(deskOf(tab).game.players[0].exclusions).not.toContain('edited');
  });

  test('or with the changes, or not at all', async () => {
    const tab = await changed();
    void resumeGame(tab.page);
    await tab.answer(false);
    expect(tab.page.screen.status()).toBe('paused');
    void resumeGame(tab.page);
    await tab.answer('other');
    expect([deskOf(tab).game.players[0].exclusions, tab.notices()]).toEqual([
      expect.arrayContaining(['edited']),
      [],
    ]);
  });
});

test('R/S goes on from changed registers at once, and offers the way back until the next move', async () => {
  const tab = await startGame();
  tab.press('ON ON 6 STO 01 R/S');
  expect([tab.display(), tab.notices()]).toEqual([
    '64264+-BCFYS',
    [expect.stringContaining('(R01)')],
  ]);
  tab.page.notices.all()[0].action.run();
  expect([tab.display(), tab.notices(), deskOf(tab).game.log.events]).toEqual([
    '34264+-BCFYS',
    [],
    [],
  ]);
  tab.press('ON ON 6 STO 01 R/S 2 ENTER');
  expect(tab.notices()).toEqual([]);
});

describe('the program editor’s text', () => {
  const TYPED = 'LBL "HALF"\n2';

  async function typing() {
    const tab = await visit();
    const editor = { ...tab.use(createLoading), draft: draftOf(tab.page) };
    editor.draft.type(TYPED);
    return { tab, editor };
  }

  test('outlasts Play, a reload, and a file that is loaded meanwhile', async () => {
    const { tab, editor } = await typing();
    await editor.loadFiles([new File(['LBL "OTHER"'], 'other.txt')]);
    await newGame(tab.page);
    expect(draftOf((await tab.reload()).page).current().text).toBe(TYPED);
  });

  test('takes a paste beside the box at its end', async () => {
    const { tab, editor } = await typing();
    await editor.receive('/\nEND');
    await editor.putInMemory();
    tab.press('9 XEQ "HALF"');
    expect([tab.display(), draftOf((await tab.reload()).page).current()]).toEqual([
      ' 4.5000',
      null,
    ]);
  });

  test('gives way to a second paste, if it is only a paste that was refused', async () => {
    const editor = (await visit()).use(createLoading);
    await editor.receive('PIE\nEND');
    expect(editor.outcomes()).toMatchObject([{ kind: 'refused' }]);
    await editor.receive('PI\nEND');
    expect(editor.outcomes()).toMatchObject([
      { kind: 'loaded', file: { instructions: { length: 2 } } },
    ]);
  });

  test('is discarded only after a question', async () => {
    const { tab, editor } = await typing();
    void editor.draft.discard();
    await tab.answer(false);
    expect(editor.draft.current().text).toBe(TYPED);
    void editor.draft.discard();
    await tab.answer(true);
    expect(editor.draft.current()).toBeNull();
  });
});
