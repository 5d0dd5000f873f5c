/** The editor of house rules, and what saving does to games and records. */
import { expect, test } from 'vitest';
import { english } from '../../../src/text/english.ts';
import { newGame, playNextGame } from '../../../src/ui/games/start.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { createRulesDraft } from '../../../src/ui/rules/draft.ts';
import { openRulesFile } from '../../../src/ui/rules/houseRules.ts';
import { nameAmong, ownRules } from '../../../src/ui/rules/ownRules.ts';
import { withBoxChanged } from '../../../src/variants/draft.ts';
import { YATZY } from '../../../src/variants/households.ts';
import { readFixture } from '../../fixtures/read.ts';
import { people } from '../../support.ts';
import { finishCard, pass, visit } from '../harness.ts';
import { agreeing, deskOf } from '../stored.ts';

const FILE = readFixture('house-rules.json');

async function editingInGame() {
  const tab = await visit();
  openRulesFile(tab.page, FILE);
  await newGame(tab.page, 41);
  return { tab, draft: tab.use(createRulesDraft, ownRules(tab.page)[0]) };
}

test('every fault is told at its own field, in the page’s language and without the file’s keys', async () => {
  const tab = await visit('?lang=fr');
  const draft = tab.use(createRulesDraft, null);
  draft.change({
    name: ' ',
    bonus: { from: 0, points: 30, perPointOver: 11 },
    fiveAlikeAgain: 100,
    boxes: [{ letter: '+', needs: 'plus', points: 600, dice: 'all' }],
  });
  const fields = ['name', 'bonus.from', 'bonus.points', 'bonus.perPointOver', 'fiveAlikeAgain'];
  expect([
    ...fields.map((it) => draft.fault(it)),
    draft.fault('points', 0),
    draft.fault('needs', 0),
  ]).toEqual([
    'un nom ne peut pas être vide',
    'il faut un entier de 1 à 105, et non 0',
    undefined,
    'il faut un entier de 0 à 10, et non 11',
    'il faut aussi une case pour le yams',
    'il faut un entier de 0 à 500, et non 600',
    'le Plus demande aussi une case Moins',
  ]);
  expect([draft.save(), ownRules(tab.page)]).toEqual([null, []]);
});

test('two rule sets are not saved under one name, and those that come so are numbered', async () => {
  const tab = await visit();
  tab.use(createRulesDraft, null).save();
  const second = tab.use(createRulesDraft, null);
  expect(second.house().name).toBe('Our rules 2');
  second.change({ name: 'our rules ' });
  expect([second.save(), second.fault('name')]).toEqual([null, expect.stringMatching(/already/)]);

  openRulesFile(tab.page, FILE.replace('Chez Mémé', 'Our rules'));
  const all = ownRules(tab.page);
  expect(all.map((it) => nameAmong(all, it, english.rules.name))).toEqual([
    'Our rules',
    'Our rules (2)',
  ]);
});

test('a new name and letter reach the game in progress once saved, and nothing is asked', async () => {
  const { tab, draft } = await editingInGame();
  tab.press('R/S A');
  const before = tab.display();
  draft.change({ name: 'Mamie', boxes: withBoxChanged(draft.house().boxes, 0, { letter: 'A' }) });
  draft.change({ boxes: withBoxChanged(draft.house().boxes, 3, { letter: 'F' }) });
  expect([tab.display(), ownRules(tab.page)[0].name]).toEqual([before, 'Chez Mémé']);

  expect(draft.save()).toMatch(/game in progress has the new names/);
  await pass();
  expect(tab.page.dialogs.confirmation()).toBeNull();
  const again = await tab.reload();
  expect([again.display(), deskOf(again).game.setup.rules.name]).toEqual([
    before.replace('F', 'A'),
    'Mamie',
  ]);
});

test('new scoring leaves the game and its standings, and Records says where the old scores are', async () => {
  const { tab, draft } = await editingInGame();
  await finishCard(tab);
  const finished = deskOf(tab);
  draft.change({ bonus: undefined });
  expect(draft.startsNewRecords()).toBe(true);
  draft.save();
  await pass();
  expect(deskOf(tab)).toBe(finished);

  playNextGame(tab.page);
  await pass();
  expect(deskOf(tab).game.setup.rules).toBe(ownRules(tab.page)[0]);
  const book = tab.use(createRecordBook);
  await pass();
  expect(book.ruleSets().map(book.nameOf)).toEqual([
    expect.stringMatching(/^Chez Mémé, as played on .*\d{4}$/),
  ]);
  expect(book.scores()).toHaveLength(1);

  await agreeing(tab, newGame(tab.page, 9, { seats: people('Ann') }));
  await finishCard(tab);
  expect(book.scores().map(({ record }) => record.seed)).toEqual([9]);
  book.setRules(book.namesakes()[0]);
  expect(book.scores().map(({ record }) => record.id)).toEqual([finished.game.id]);
});

test('unsaved rules outlast a reload with their faults, until they are discarded or saved', async () => {
  const { tab: first, draft: edit } = await editingInGame();
  edit.change({ fiveAlikeAgain: 77 });
  const fresh = first.use(createRulesDraft, null);
  fresh.change({ name: '', bonus: { from: 0, points: -1.5 } });
  fresh.startFrom(YATZY);
  fresh.change({ boxes: withBoxChanged(fresh.house().boxes, 0, { points: 9000 }) });
  const left = [fresh.house(), fresh.origin(), fresh.otherOrigins()];

  const tab = await first.reload();
  const [draft, edited] = [null, ownRules(tab.page)[0]].map((it) => tab.use(createRulesDraft, it));
  expect([draft.house(), draft.origin(), draft.otherOrigins()]).toEqual(left);
  expect(edited.house().fiveAlikeAgain).toBe(77);

  await agreeing(tab, draft.discard());
  edited.change({ fiveAlikeAgain: undefined });
  edited.save();
  const later = await tab.reload();
  const changed = (it) => later.use(createRulesDraft, it).hasChanges();
  expect([null, ...ownRules(later.page)].map(changed)).toEqual([false, false]);
});
