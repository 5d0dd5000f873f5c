/** One game has one record, whatever is done to it. */
import { describe, expect, test } from 'vitest';
import { boxById } from '../../../src/game/rules.ts';
import { YAMS } from '../../../src/game/yams.ts';
import { statusOf } from '../../../src/match/desk.ts';
import { afterHint } from '../../../src/match/eligibility.ts';
import { deskAfter, tallyAgainst } from '../../../src/match/records.ts';
import { standings } from '../../../src/match/turns.ts';
import { english } from '../../../src/text/english.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { readGrading, readLog, writeGrading } from '../../../src/ui/records/archive.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { remarksOn } from '../../../src/ui/records/remarks.ts';
import { openRulesFile, saveEdit } from '../../../src/ui/rules/houseRules.ts';
import { ownRules } from '../../../src/ui/rules/ownRules.ts';
import { pickedCellOf } from '../../../src/ui/scorecard/pickedCell.ts';
import { rename } from '../../../src/ui/scorecard/saveCorrection.ts';
import { createEntryCorrection } from '../../../src/ui/scorecard/entryCorrection.ts';
import { changeSettings } from '../../../src/ui/session/changeSettings.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { houseRulesOf, rulesOf } from '../../../src/variants/house.ts';
import { readFixture } from '../../fixtures/read.ts';
import { people, sit } from '../../support.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import {
  agreeing,
  backupOf,
  deskOf,
  recordsOf,
  restore,
  setAsideIn,
  startAnotherGame,
  takeOverAt,
} from '../stored.ts';

function playRealTurns(tab, from, to) {
  for (const box of tab.page.screen.setup().rules.boxes.slice(from, to)) {
    tab.press('11223');
    chooseBox(tab.page, box);
  }
  return pass();
}

async function atTable(turns = Infinity) {
  const tab = await startGame('dice=real&seats=Bbo');
  await playRealTurns(tab, 0, turns);
  return tab;
}

function pick({ page }, boxId) {
  pickedCellOf(page).pick(0, boxId && boxById(page.screen.setup().rules, boxId));
  return pickedCellOf(page).picked();
}

async function correctOnes(tab, picked = pick(tab, 'ones'), faces = [1, 1, 1, 1, 1]) {
  const correction = tab.use(createEntryCorrection, picked);
  faces.forEach(correction.enterFace);
  await agreeing(tab, correction.save());
}

const correctName = (tab, picked = pick(tab)) => agreeing(tab, rename(tab.page, picked, 'Bob'));

const CORRECTIONS = [
  ['a score', correctOnes],
  ['a name', correctName],
];

const cardOf = (tab) => standings(deskOf(tab).game).map(({ name, score }) => ({ name, score }));

async function expectOneRecord(tab, card) {
  await pass(1000);
  expect(await recordsOf(tab)).toMatchObject([{ results: card }]);
}

async function openBook(tab) {
  const book = tab.use(createRecordBook);
  await pass();
  return book;
}

describe.each(CORRECTIONS)('after %s was corrected', (_, correct) => {
  test('an earlier backup neither doubles the game nor undoes that', async () => {
    const tab = await atTable(3);
    const backups = [await backupOf(tab)];
    await playRealTurns(tab, 3);
    backups.push(await backupOf(tab));
    await correct(tab);
    const card = cardOf(tab);
    for (const backup of backups) {
      await restore(tab, backup);
      await expectOneRecord(tab, card);
      expect(setAsideIn(tab)).toEqual([]);
    }
  });

  test('in the same way in another browser, the game still has one record', async () => {
    const [tab, other] = [await atTable(), await visit()];
    await restore(other, await backupOf(tab));
    for (const browser of [tab, other]) await correct(browser);
    await restore(tab, await backupOf(other));
    await expectOneRecord(tab, cardOf(other));
  });

  test('a later backup brings that to the record in another browser', async () => {
    const [tab, other] = [await atTable(), await visit()];
    await restore(other, await backupOf(tab));
    await correct(tab);
    await restore(other, await backupOf(tab));
    await expectOneRecord(other, cardOf(tab));
  });

  test('in an unfinished game, an earlier backup leaves it as it is', async () => {
    const tab = await atTable(3);
    const backup = await backupOf(tab);
    await correct(tab);
    const { game } = deskOf(tab);
    await restore(tab, backup);
    expect([deskOf(tab).game, setAsideIn(tab)]).toEqual([game, []]);
  });

  test('with storage full, a reload finds the card as its one record has it', async () => {
    const first = await atTable();
    first.browser.storage.full = true;
    await correct(first);
    const tab = await first.reload();
    await expectOneRecord(tab, cardOf(first));
    expect(cardOf(tab)).toEqual(cardOf(first));
  });

  test('a record that was deleted stays so', async () => {
    const tab = await atTable();
    const book = await openBook(tab);
    await agreeing(tab, book.remove(book.games()[0]));
    await correct(tab);
    expect(await recordsOf(await tab.reload())).toEqual([]);
  });

  test('what practice has put right stays so', async () => {
    const tab = await atTable();
    const [{ database }, [record]] = [tab.browser, await recordsOf(tab)];
    const losses = [{ move: 2, kind: 'lowScore', points: 7, isLearned: true }];
    await writeGrading(database, record.id, [{ name: 'Bbo', losses }]);
    await correct(tab);
    await pass();
    // A new name changes no move, so nothing has to be graded again.
    const kind = correct === correctName ? 'lowScore' : undefined;
    expect(await readGrading(database, record)).toEqual([
      { name: cardOf(tab)[0].name, losses: [{ ...losses[0], kind }] },
    ]);
  });

  test('in the records, the game in hand is not touched', async () => {
    const [twin, tab] = [await atTable(), await atTable()];
    await correct(twin);
    const [record] = await recordsOf(tab);
    const past = deskAfter(record, await readLog(tab.browser.database, record));
    await startAnotherGame(tab);
    const inHand = deskOf(tab);
    const box = correct === correctOnes ? boxById(record.rules, 'ones') : undefined;
    await correct(tab, { game: past.game, seat: 0, box, recorded: () => past, close() {} });
    await expectOneRecord(tab, cardOf(twin));
    expect([deskOf(tab), (await recordsOf(tab))[0].finishedAt]).toEqual([
      inHand,
      record.finishedAt,
    ]);
  });
});

test('a game that is taken back in a tab that then closes, and ended in another, has one record', async () => {
  const tab = await atTable();
  const second = await visit('', { browser: tab.browser });
  tab.browser.database.full = true;
  await takeBackMove(second.page);
  second.close();
  await pass(1000);
  tab.press('SHIFT 1 SHIFT 2 45 S');
  tab.browser.database.full = false;
  await pass(5000);
  await expectOneRecord(tab, cardOf(tab));
});

test('correcting a finished game leaves a lowered SIZE as it is', async () => {
  const tab = await atTable();
  tab.press('XEQ "SIZE" 000');
  await correctOnes(tab);
  await expectOneRecord(tab, [{ score: 21 }]);
  expect(deskOf(tab).calculator.registers).toEqual([]);
});

test('a backup from before a hint does not lift its bar', async () => {
  const tab = await startGame('seed=8');
  const backup = await backupOf(tab);
  await tab.page.session.change((desk) => ({ ...desk, game: afterHint(desk.game) }));
  await restore(tab, backup);
  expect(deskOf(tab).game.players[0].exclusions).toEqual(['hint']);
});

test('a backup does not bring back the record of a game whose last box was taken back', async () => {
  const tab = await atTable();
  const backup = await backupOf(tab);
  await takeBackMove(tab.page);
  await restore(tab, backup);
  expect([await recordsOf(tab), statusOf(deskOf(tab))]).toEqual([[], 'paused']);
});

test('a game that two browsers played differently is kept twice, even if one then took a move back', async () => {
  const [home, away] = [await atTable(1), await visit()];
  await restore(away, await backupOf(home));
  away.press('66666 6');
  await playRealTurns(home, 1, 8);
  await takeBackMove(home.page);
  await restore(home, await backupOf(away));
  expect(setAsideIn(home)).toHaveLength(1);
});

test('one backup, imported again after playing and editing, leaves no copies', async () => {
  const [home, tab] = [await visit(), await visit()];
  await home.use(createLoading).putInMemory('LBL "MINE"\nPI');
  home.press('7 STO 05 8 STO 50');
  openRulesFile(home.page, readFixture('house-rules.json'));
  const backup = await backupOf(home);
  await restore(tab, backup);
  const [rules] = ownRules(tab.page);
  const edited = rulesOf({ ...houseRulesOf(rules, rules.name), bonus: { from: 40, points: 5 } });
  saveEdit(tab.page, edited, rules);
  for (let times = 0; times < 2; times++) {
    await startAnotherGame(tab);
    await finishCard(tab);
    tab.press('XEQ "MINE"');
    await restore(tab, backup);
  }
  expect([setAsideIn(tab).filter((it) => it.calculator), ownRules(tab.page)]).toEqual([
    [],
    [edited],
  ]);
});

test('a game that was taken over is listed with its reason, and counts in no statistic', async () => {
  const { log } = sit({ seats: [{ name: 'Hal', level: 'club' }, ...people('Ann')] })
    .start(5)
    .playOn().desk.game;
  const tab = await visit();
  await takeOverAt(tab, log, -1);
  await finishCard(tab);
  const book = await openBook(tab);
  expect([book.scores(), tallyAgainst(book.games(), 'Ann', 'club')]).toEqual([
    [],
    { won: 0, lost: 0, tied: 0 },
  ]);
  expect(book.games().map((it) => remarksOn(it, english))).toEqual([
    [expect.stringMatching(/taken over/)],
  ]);
});

test('Records lists every game, under the rules that were played', async () => {
  const tab = await visit('?rules=yahtzee');
  for (let seed = 1; seed <= 21; seed++)
    await startAnotherGame(tab, seed).then(() => finishCard(tab));
  await agreeing(tab, changeSettings(tab.page, { rules: YAMS }));
  const book = await openBook(tab);
  expect([book.ruleSets().map(({ id }) => id), book.rules().id]).toEqual([['yahtzee'], 'yahtzee']);
  expect(book.pages().map((games) => [games[0].seed, games.length])).toEqual([
    [21, 20],
    [1, 1],
  ]);
});

test.each([
  ['scores', (tab, n) => correctOnes(tab, pick(tab, 'ones'), [1, 1, 1, 2, 2].fill(1, 0, 2 + n))],
  ['names', (tab, n) => agreeing(tab, rename(tab.page, pick(tab), `Bob ${n}`))],
])('two browsers that correct one game to different %s both keep theirs', async (_, correct) => {
  const [home, away] = [await atTable(), await visit()];
  await restore(away, await backupOf(home));
  await correct(home, 1);
  const ours = cardOf(home);
  for (const n of [2, 3]) {
    await correct(away, n);
    for (const backup of Array(2).fill(await backupOf(away))) await restore(home, backup);
    await pass(1000);
    expect(await recordsOf(home)).toMatchObject([{ results: ours }, { results: cardOf(away) }]);
    expect(cardOf(home)).toEqual(cardOf(away));
  }
});

test('a record that was cleared does not travel in a backup with the game on the desk', async () => {
  const [home, away] = [await atTable(), await visit()];
  await agreeing(home, (await openBook(home)).clear());
  await restore(away, await backupOf(home));
  await pass(1000);
  expect(await recordsOf(away)).toEqual([]);
});
