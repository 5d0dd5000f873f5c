/** What the next game keeps of the last, whatever was changed or imported in between. */
import { expect, test } from 'vitest';
import { YAMS } from '../../../src/game/yams.ts';
import { playChallenge, playNextGame } from '../../../src/ui/games/start.ts';
import { saveEdit } from '../../../src/ui/rules/houseRules.ts';
import { changeSettings } from '../../../src/ui/session/changeSettings.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { houseRulesOf, rulesOf } from '../../../src/variants/house.ts';
import { rulesById } from '../../../src/variants/ruleSets.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { backupOf, deskOf, restore } from '../stored.ts';

const withBonusFrom = (from) =>
  rulesOf({ ...houseRulesOf(YAMS, 'Our rules'), bonus: { points: 30, from } });

test('other rules beside Play again still pass the first throw on', async () => {
  const tab = await startGame('seats=Ann,Bob');
  for (const box of YAMS.boxes) [0, 1].forEach(() => chooseBox(tab.page, box));
  await changeSettings(tab.page, { rules: rulesById('yahtzee') });
  playNextGame(tab.page);
  await pass();
  expect(deskOf(tab).game.setup.seats.map(({ name }) => name)).toEqual(['Bob', 'Ann']);
});

test.each([
  ['Play again', (tab) => playNextGame(tab.page)],
  ['R/S', (tab) => tab.press('R/S')],
])('%s keeps a friend’s house rules that have the name of one’s own', async (_, again) => {
  const tab = await visit();
  saveEdit(tab.page, withBonusFrom(70), null);
  await playChallenge(tab.page, { rules: withBonusFrom(40), dice: 'duplicate', seed: 7 });
  await finishCard(tab);
  again(tab);
  await pass();
  expect(deskOf(tab).game).toMatchObject({
    stage: { kind: 'running' },
    setup: { rules: { bonus: { from: 40 } } },
  });
});

test('an import keeps the colours and the sender that only this browser has', async () => {
  const [home, away] = [await startGame('seats=Cy,Di&sender=Cy'), await startGame('seats=Ann,Bob')];
  await restore(home, await backupOf(away));
  const { colours, sender } = home.page.preferences.settings();
  expect([colours.map(({ name }) => name), sender]).toEqual([['Ann', 'Bob', 'Cy', 'Di'], 'Cy']);
});

test('a seed in the address asks before it changes the dice of a game on the copy of YAMS', async () => {
  const tab = await visit();
  tab.press('COPY "YAMS" 41 STO 00 XEQ "YAMS"');
  await pass(1000);
  const [seed] = deskOf(tab).calculator.registers;
  tab.url.search = '?seed=7';
  const again = await tab.reload();
  await again.answer(false);
  expect(deskOf(again).calculator.registers[0]).toBe(seed);
});
