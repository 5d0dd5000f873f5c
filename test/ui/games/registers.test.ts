/** Whatever takes the game's registers keeps what a person had put there, and offers it back. */
import { expect, test } from 'vitest';
import { EXAMPLE } from '../../../src/formats/example.ts';
import { freeRegisters } from '../../../src/hp41/program/memory.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { playYamsCopy } from '../../../src/ui/programs/yamsCopy.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { agreeing, deskOf, setAsideIn, startAnotherGame, takeOverAt } from '../stored.ts';

const TAKERS = [
  ['Play', (tab) => newGame(tab.page)],
  ['today’s game', (tab) => tab.use(createDaily).play()],
  ['Take back', (tab) => takeBackMove(tab.page)],
  ['Continue', (tab) => tab.use(createSetAsideList).resume(setAsideIn(tab)[0])],
  ['the YAMS copy', (tab) => playYamsCopy(tab.page)],
  ['taking over', (tab) => takeOverAt(tab, EXAMPLE, 1)],
];

/** One game is set aside, another is over, and YAMS has been copied. */
async function afterGames() {
  const tab = await startGame('seed=7');
  await startAnotherGame(tab);
  await finishCard(tab);
  tab.press('COPY "YAMS"');
  return tab;
}

const valuesSetAside = (tab) =>
  setAsideIn(tab).flatMap(({ values }) => (values ? [...values] : []));
const acceptOffer = (tab) =>
  agreeing(tab, tab.page.notices.all()[0].action.run()).then(() => pass());

test.each(TAKERS)('%s keeps a person’s values, and no game’s', async (_, take) => {
  const clean = await afterGames();
  await agreeing(clean, take(clean));
  await pass(1000);
  expect([clean.page.screen.status(), valuesSetAside(clean), clean.notices()]).toEqual([
    'running',
    [],
    [],
  ]);

  const first = await afterGames();
  first.press('1234 STO 10 5 STO 30');
  const tab = await first.reload();
  await agreeing(tab, take(tab));
  await pass(1000);
  expect([tab.page.screen.status(), valuesSetAside(tab)]).toEqual(['running', [[10, 1234]]]);
  expect(tab.notices()).toEqual([expect.stringContaining('R10')]);
  await acceptOffer(tab);
  expect([deskOf(tab).calculator.registers[10], valuesSetAside(tab), tab.notices()]).toEqual([
    1234,
    [],
    [],
  ]);
});

test.each(TAKERS)('%s needs room for its registers', async (_, take) => {
  const tab = await afterGames();
  tab.press('XEQ "SIZE" 000');
  const free = freeRegisters(deskOf(tab).calculator);
  await tab.use(createLoading).putInMemory(`LBL "BIG"\n${'PI\n'.repeat((free - 5) * 7)}`);
  const [before, aside] = [deskOf(tab), setAsideIn(tab)];
  expect(freeRegisters(before.calculator)).toBeLessThan(5);
  await agreeing(tab, take(tab));
  expect([deskOf(tab), setAsideIn(tab)]).toEqual([before, aside]);
  expect(tab.notices()).toEqual([expect.stringMatching(/needs 1[5-9] more registers/)]);
});

test('values come back whole, with their zeros and those that a game had left too', async () => {
  const tab = await startGame();
  await finishCard(tab);
  tab.press(`${deskOf(tab).calculator.registers[1]} STO 01 0 STO 02 77 STO 03`);
  const block = () => deskOf(tab).calculator.registers.slice(1, 21);
  const before = block();
  for (let times = 0; times < 2; times++) {
    await newGame(tab.page);
    expect(tab.notices()).toEqual([expect.stringContaining('in R03 had')]);
    await acceptOffer(tab);
    expect(block()).toEqual(before);
  }
});

test('the offer goes with the first move, and the values stay', async () => {
  const tab = await visit();
  tab.press('1234 STO 10');
  await newGame(tab.page);
  tab.press('1 ENTER');
  expect([tab.notices(), valuesSetAside(tab)]).toEqual([[], [[10, 1234]]]);
});

test('XEQ "YAMS" takes them as on the real machine', async () => {
  const tab = await visit();
  tab.press('1234 STO 10 41 STO 00 XEQ "YAMS"');
  expect([tab.display(), setAsideIn(tab)]).toEqual(['34264+-BCFYS', []]);
});

test('with no room to keep them, no game starts until they are given up', async () => {
  const tab = await visit();
  tab.press('1234 STO 10');
  tab.browser.storage.full = true;
  await newGame(tab.page);
  expect([deskOf(tab).game, deskOf(tab).calculator.registers[10]]).toEqual([null, 1234]);
  expect(tab.notices()).toEqual([expect.stringMatching(/cannot be set aside/)]);
  await acceptOffer(tab);
  await newGame(tab.page);
  expect(tab.page.screen.status()).toBe('running');
});

test('a game on the YAMS copy is kept once, when another program stores in its registers', async () => {
  const tab = await visit();
  tab.press('COPY "YAMS" 41 STO 00 XEQ "YAMS"');
  await pass(1000);
  tab.press('1 3 4 ENTER');
  await pass(1000);
  await tab.use(createLoading).putInMemory('LBL "OTHER"\n99\nSTO 05\nPSE\nSTO 06');
  expect(setAsideIn(tab)).toEqual([]);
  tab.press('XEQ "OTHER"');
  await pass(3000);
  expect([setAsideIn(tab).length, tab.notices()]).toEqual([
    1,
    [expect.stringMatching(/copy of YAMS/)],
  ]);
  await acceptOffer(tab);
  tab.page.screen.yamsCopy.shown.resume();
  await pass(1000);
  tab.press('1 3 ENTER');
  await pass(1000);
  expect(tab.display()).toBe('44644+-BCFYS');
});
