import { describe, expect, test, vi } from 'vitest';
import { parseRaw } from '../../../src/formats/programs/raw.ts';
import { total } from '../../../src/game/card.ts';
import { boxById } from '../../../src/game/rules.ts';
import { instructionText } from '../../../src/hp41/program/instruction.ts';
import { cardsOf } from '../../../src/match/desk.ts';
import { createYamsExport } from '../../../src/ui/programs/yamsExport.ts';
import { deleteYamsCopy } from '../../../src/ui/programs/yamsCopy.ts';
import { chooseBox, headline, markDie, pressThrow } from '../../../src/ui/turn/turn.ts';
import { readRows } from '../../fixtures/read.ts';
import { pass, startGame, visit } from '../harness.ts';
import { recordsOf, setAsideIn, startAnotherGame } from '../stored.ts';

const FIRST_THROW = '34264+-BCFYS';

async function withCopy(opening = visit('?seed=41')) {
  const tab = await opening;
  tab.press('COPY "YAMS"');
  await pass();
  await pass();
  return tab;
}

async function playingCopy(query = '') {
  const tab = await withCopy(visit(`?seed=41&${query}`));
  tab.press('XEQ "YAMS"');
  await pass(query.includes('pace=real') ? 6000 : 0);
  return tab;
}

const choose = ({ page }, id) => chooseBox(page, boxById(page.screen.setup().rules, id));
const cardIn = ({ page }) => cardsOf(page.screen.board())[0];

describe('the dice and the scorecard', () => {
  test('follow the copy, and send it their keys', async () => {
    const tab = await playingCopy();
    const { page } = tab;
    expect([headline(page), page.session.desk().game]).toEqual([
      'Your copy · Turn 1 of 13 · Throw 1 of 3',
      null,
    ]);
    [1, 3, 2, 4, 2].forEach((place) => markDie(page, place));
    expect(page.screen.board().game.scratch.marks).toEqual([1, 3, 4]);
    pressThrow(page);
    expect(page.screen.position().dice).toEqual([2, 4, 1, 4, 4]);
    choose(tab, 'threeOfAKind');
    expect(cardIn(tab).scores).toEqual({ threeOfAKind: 25 });
    expect(tab.display()).toMatch(/^\d{5}\+-CFYS$/);
  });

  test('lose no key on a slow device', async () => {
    const tab = await playingCopy();
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
    tab.press('1 3 4 ENTER 1 3 ENTER C');
    expect(tab.display()).toBe('35266+-BFYS');
  });

  test('wait for the program at the real pace', async () => {
    const tab = await playingCopy('pace=real');
    choose(tab, 'fours');
    markDie(tab.page, 1);
    expect(tab.help()).toBe('The program is still at work. Wait for its display.');
    await pass(8000);
    expect([cardIn(tab).scores, tab.page.screen.isMyMove()]).toEqual([{ fours: 8 }, true]);
  });

  test('go on after the program has timed out', async () => {
    const tab = await playingCopy();
    await pass(52_000);
    expect(tab.help()).toMatch(/^Time is up/);
    choose(tab, 'plus');
    expect(cardIn(tab).scores).toEqual({ plus: 19 });
  });

  test('come back after a reload', async () => {
    const tab = await (await playingCopy()).reload();
    expect(tab.page.screen.position().dice).toEqual([3, 4, 2, 6, 4]);
    tab.page.screen.shown().resume();
    expect(tab.display()).toBe(FIRST_THROW);
    tab.press('1 3 4 ENTER');
    expect(tab.display()).toBe('24144+-BCFYS');
  });
});

test('60 changed to 63 in PRGM mode is that game, and stays out of the records', async () => {
  // Its upper boxes come to 60 exactly.
  const game = readRows('yams-games.jsonl').find(({ seed }) => seed === '8');
  const tab = await withCopy();
  tab.press('PRGM GTO . 2 9 4 BACK 6 3 PRGM');
  game.steps.forEach(({ keys }) => tab.press(keys));
  await pass(2000);
  const { rules } = tab.page.screen.setup();
  expect(rules.bonus).toEqual({ from: 63, points: 30 });
  expect([tab.display(), total(rules, cardIn(tab))]).toEqual(['164 PTS', game.total - 30]);
  expect(await recordsOf(tab)).toEqual([]);
});

describe('the built-in game', () => {
  test('is what Play starts, and what XEQ finds once the copy is deleted', async () => {
    const tab = await playingCopy();
    await startAnotherGame(tab);
    expect(headline(tab.page)).toBe('Turn 1 of 13 · Throw 1 of 3');
    void deleteYamsCopy(tab.page);
    await tab.answer(true);
    tab.press('ON ON 41 STO 00 XEQ "YAMS"');
    expect([tab.display(), tab.page.screen.yamsCopy.exists()]).toEqual([FIRST_THROW, false]);
  });

  test('is put away, not overwritten, when the copy runs', async () => {
    const first = await startGame();
    first.press('R/S + ON ON');
    const tab = await withCopy(first);
    tab.press('XEQ "YAMS"');
    expect(cardIn(tab).scores).toEqual({});
    expect(setAsideIn(tab)).toMatchObject([{ game: { log: { events: ['R/S', '+'] } } }]);
  });
});

describe('the listing', () => {
  test('has the rules and letters in force', async () => {
    const tab = await playingCopy('rules=yams-63&keymap=three-on-h');
    expect([tab.display(), tab.page.screen.setup().rules.id]).toEqual(['34264+-HCFYS', 'yams-63']);
    tab.use(createYamsExport).download('raw');
    const [{ name, text: bytes }] = tab.downloads;
    const lines = parseRaw(bytes).instructions.map((line) => instructionText(line));
    expect([name, lines[60], lines[293]]).toEqual(['yams-63.raw', '"⊢H"', '63']);
  });

  test('is saved with the changes made to its copy, unless the original is chosen', async () => {
    const tab = await withCopy();
    const yams = tab.use(createYamsExport);
    expect(yams.hasChoice()).toBe(false);
    tab.press('PRGM GTO . 294 BACK 63 PRGM GTO . .');
    expect(yams.hasChoice()).toBe(true);
    yams.download('raw');
    yams.setSource('original');
    yams.download('raw');
    expect(
      tab.downloads.map(({ name, text }) => [
        name,
        instructionText(parseRaw(text).instructions[293]),
      ]),
    ).toEqual([
      ['yams-copy.raw', '63'],
      ['yams.raw', '60'],
    ]);
  });

  test.each([
    ['?rules=yahtzee', '', /^YAMS was not copied: .* cannot play Yahtzee/],
    ['', 'SIZE 300', /^YAMS was not copied: .*lower SIZE/],
  ])('is not copied after %j %j', async (address, keys, reason) => {
    const tab = await visit(address);
    tab.press(keys);
    await withCopy(tab);
    expect([tab.help(), tab.page.screen.yamsCopy.exists()]).toEqual([
      expect.stringMatching(reason),
      false,
    ]);
  });
});
