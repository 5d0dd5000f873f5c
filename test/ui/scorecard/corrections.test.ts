/** Correcting an entry or a name, as the records, the next game and other tabs see it. */
import { expect, test } from 'vitest';
import { boxById } from '../../../src/game/rules.ts';
import { cardsOf } from '../../../src/match/desk.ts';
import { pickedCellOf } from '../../../src/ui/scorecard/pickedCell.ts';
import { rename } from '../../../src/ui/scorecard/saveCorrection.ts';
import { createEntryCorrection } from '../../../src/ui/scorecard/entryCorrection.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { pass, startGame, visit } from '../harness.ts';
import { agreeing, deskOf, recordsOf, startAnotherGame } from '../stored.ts';

const TABLE = 'rules=timex&dice=real&seats=Ann,Bbo';

const boxOf = ({ page }, id) => boxById(page.screen.setup().rules, id);
const namesOf = (seats) => seats.map(({ name }) => name);

function renaming({ page }, seat, name) {
  pickedCellOf(page).pick(seat);
  return rename(page, pickedCellOf(page).picked(), name);
}

function correcting(tab, seat, id) {
  pickedCellOf(tab.page).pick(seat, boxOf(tab, id));
  return tab.use(createEntryCorrection, pickedCellOf(tab.page).picked());
}

test('only a person’s real dice can be corrected, and any name', async () => {
  const allowed = async (query) => {
    const { canCorrect, canRename } = pickedCellOf((await startGame(query)).page);
    return [canCorrect(0), canCorrect(1), canRename()];
  };
  expect(await allowed('dice=real&seats=Ann,Hal:club')).toEqual([true, false, true]);
  expect(await allowed('seats=Ann,Bob')).toEqual([false, false, true]);
});

test('a swap is told before it is saved, and takes in a turn played meanwhile in another tab', async () => {
  const tab = await startGame(TABLE);
  tab.press('44412 5 12345 L 55512 4');
  const correction = correcting(tab, 0, 'fives');
  correction.chooseBox(boxOf(tab, 'fours'));
  correction.setDieNumber(4);
  correction.enterFace(4);
  expect(correction.outcome()).toBe(
    '16 in Fours. The dice that were there go to Fives, for 15. Total: 31, not 0.',
  );
  const other = await visit('', { browser: tab.browser });
  other.press('66666 Y');
  await pass(2000);
  await agreeing(tab, correction.save());
  expect(tab.help()).toMatch(/^Corrected for Ann\. 16 in Fours/);
  expect(cardsOf(deskOf(await other.reload())).map(({ scores }) => scores)).toEqual([
    { fours: 16, fives: 15 },
    { largeStraight: 40, yahtzee: 50 },
  ]);
});

test('a correction whose game has left the desk changes nothing', async () => {
  const tab = await startGame(TABLE);
  tab.press('44412 5');
  const correction = correcting(tab, 0, 'fives');
  await startAnotherGame(tab, 8);
  tab.press('11111 5');
  const before = deskOf(tab);
  await correction.save();
  expect(deskOf(tab)).toBe(before);
});

test('a finished game keeps one record and its date, however often it is corrected', async () => {
  const tab = await startGame(TABLE);
  for (const box of tab.page.screen.setup().rules.boxes)
    [0, 1].forEach(() => (tab.press('11223'), chooseBox(tab.page, box)));
  await pass();
  const [before] = await recordsOf(tab);
  await pass(60_000);

  const correction = correcting(tab, 1, 'yahtzee');
  [6, 6, 6, 6, 6].forEach(correction.enterFace);
  await correction.save();
  await renaming(tab, 1, ' Bob ');
  await pass();
  const { id, finishedAt, results } = before;
  expect(await recordsOf(await tab.reload())).toMatchObject([
    {
      id,
      finishedAt,
      results: [
        { name: 'Bob', score: results[1].score + 50, won: true, exclusions: [] },
        { name: 'Ann', score: results[0].score, won: false, exclusions: [] },
      ],
    },
  ]);
});

test('a corrected name is in the replay and the next game, and cannot be another seat’s', async () => {
  const tab = await startGame('seats=Ann,Bbo');
  await expect(renaming(tab, 1, 'Ann')).rejects.toThrow('two players cannot both be called Ann');
  await renaming(tab, 1, 'Bob');
  const { page } = await tab.reload();
  const { setup, log } = page.session.desk().game;
  for (const { seats } of [setup, log.setup, page.preferences.settings()])
    expect(namesOf(seats)).toEqual(['Ann', 'Bob']);
});

test('an entry by points needs points that its new box can pay, and can be given faces', async () => {
  const tab = await startGame(TABLE);
  tab.press('R/S 4 8 R/S F 25 R/S');
  const correction = correcting(tab, 0, 'fours');
  const state = () => [correction.canSave(), correction.outcome()];
  correction.chooseBox(boxOf(tab, 'threes'));
  expect(state()).toEqual([false, 'Now tap the points in that box.']);
  correction.claim({ points: 9 });
  expect(state()).toEqual([true, '9 in Threes. Total: 9, not 8.']);
  correction.switchWay();
  [3, 3, 3, 3].forEach(correction.enterFace);
  expect(state()).toEqual([false, 'Enter the faces of all five dice.']);
  correction.enterFace(1);
  correction.switchWay();
  expect(correction.entry().claim).toEqual({ points: 12 });
});
