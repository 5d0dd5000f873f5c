/** What each version left in a browser, or in a backup, opens in the page whole. */
import { describe, expect, test } from 'vitest';
import { makeGameFile } from '../../../src/formats/gameFile.ts';
import { parseGameFile } from '../../../src/formats/recording.ts';
import { makeMirrorHead, parseMirrorHead } from '../../../src/formats/stored/mirrorHead.ts';
import {
  makeUnfinished,
  parseHintedSeats,
  parseProgramDraft,
} from '../../../src/formats/stored/unfinished.ts';
import { makeUnsavedRules, parseUnsavedRules } from '../../../src/formats/stored/unsavedRules.ts';
import { deskAfter } from '../../../src/match/records.ts';
import { standings } from '../../../src/match/turns.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { readLog } from '../../../src/ui/records/archive.ts';
import { readFixture } from '../../fixtures/read.ts';
import { fakeStorage } from '../../support.ts';
import { newBrowser } from '../fakeBrowser.ts';
import { pass, visit } from '../harness.ts';
import { agreeing, deskOf, recordsOf, restore, setAsideIn } from '../stored.ts';

async function fromBrowser(version) {
  const { local, database } = JSON.parse(readFixture(`${version}/browser.json`));
  const browser = { ...newBrowser(), storage: fakeStorage(local) };
  await browser.database.write(Object.entries(database));
  return (await visit('', { browser })).reload();
}

async function fromBackup(version) {
  const tab = await visit();
  await restore(tab, readFixture(`${version}/backup.json`));
  return tab.reload();
}

const SOURCES = [
  ['a browser', fromBrowser],
  ['a backup', fromBackup],
];

const recordedSeeds = async (tab) => (await recordsOf(tab)).map(({ seed }) => seed);

test.each(SOURCES)('%s of version 1', async (_, open) => {
  const tab = await open('v1');
  expect(setAsideIn(tab)).toMatchObject([{ game: { log: { seed: 5 } } }]);
  expect([await recordedSeeds(tab), tab.notices()]).toEqual([[8], []]);
  tab.press('ENTER');
  expect(tab.display()).toBe('44644+-HCFYS');
});

test.each(SOURCES)('%s of version 2', async (_, open) => {
  const tab = await open('v2');
  const [edited, plain, other] = setAsideIn(tab);
  expect([edited.edited[1], plain.game.log.seed, other.calculator.registers[50]]).toEqual([
    6, 5, 7,
  ]);
  expect([await recordedSeeds(tab), tab.notices()]).toEqual([[8, 9, 10], []]);
  tab.press('ENTER');
  expect(tab.display()).toBe('24144+-HCFYS');
  tab.press('ON ON RCL 50 XEQ "TWICE"');
  tab.page.session.send([{ lines: 10 }]);
  expect(deskOf(tab).calculator.stack.X).toBe(246);
});

describe.each([
  ['v3', 'loaded', 33, '45453+-BCFYS'],
  ['v4', 'duplicate', 30, '24166+-BCFYS'],
])('what is in %s, with %s dice', (version, dice, score, continued) => {
  test.each(SOURCES)('opens from %s', async (_, open) => {
    const tab = await open(version);
    expect([tab.display(), tab.notices()]).toEqual(['62351+BCFYSL', []]);
    expect(tab.page.preferences.settings()).toMatchObject({
      rules: { id: 'timex' },
      faces: 'blocks',
    });

    // The game of seed 8 was finished, and then its last box was taken back.
    const [daily, ...others] = await recordsOf(tab);
    expect([daily, others]).toMatchObject([{ dice, results: [{ name: 'Bob', score }] }, []]);
    const end = deskAfter(daily, await readLog(tab.browser.database, daily));
    expect(standings(end.game)[0].score).toBe(score);
    const today = tab.use(createDaily);
    await pass();
    expect([today.state().kind, today.streak()]).toEqual(['done', 1]);

    const [reopened, begun, kept] = setAsideIn(tab);
    expect([reopened.game.log.seed, kept?.values]).toEqual([
      8,
      version === 'v4' ? new Map([[10, 1234]]) : undefined,
    ]);
    await agreeing(tab, tab.use(createSetAsideList).resume(begun));
    expect([tab.display(), deskOf(tab).game.setup.dice]).toEqual([continued, dice]);
  });

  test('gains nothing from its own backup', async () => {
    const tab = await fromBrowser(version);
    const held = async () => [await recordsOf(tab), setAsideIn(tab), deskOf(tab).game];
    const before = await held();
    await restore(tab, readFixture(`${version}/backup.json`));
    expect(await held()).toEqual(before);
  });
});

test('a game that was corrected before games had revisions is not recorded again', async () => {
  const old = readFixture('v2/real-dice-backup.json');
  const tab = await visit();
  await restore(tab, old);
  const records = await recordsOf(tab);
  const corrected = old.replaceAll('"3","4","2","6","4"', '"4","3","2","6","4"');
  expect(corrected).not.toBe(old);
  await restore(tab, corrected);
  expect(await recordsOf(tab)).toEqual(records);
});

test('a game file of version 4 is written as it is read', () => {
  const text = readFixture('v4/game-4.json').trim();
  expect(JSON.parse(makeGameFile(parseGameFile(text)))).toEqual(JSON.parse(text));
});

test.each([
  ['v3/program-draft-1', parseProgramDraft, makeUnfinished],
  ['v3/hint-1', parseHintedSeats, makeUnfinished],
  ['v3/mirror-1', parseMirrorHead, makeMirrorHead],
  ['v4/unsaved-rules-1', parseUnsavedRules, ({ unsaved }) => makeUnsavedRules(unsaved)],
])('%s is read whole', (name, parse, make) => {
  const text = readFixture(`${name}.json`);
  expect(JSON.parse(make(parse(text)))).toEqual(JSON.parse(text));
});
