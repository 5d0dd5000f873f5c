/**
 * Tabs, keys, programs, corrections, classics, closes, crashes, imports, failed writes and clock
 * changes, in seeded random order, while each write reaches each other tab up to three seconds late.
 * Each game has a seed of its own and each program a name, by which the model knows them wherever
 * they are kept.
 */
import seedrandom from 'seedrandom';
import { createEffect, createMemo, on } from 'solid-js';
import { expect, test, vi } from 'vitest';
import { parseSave } from '../../../src/formats/stored/save.ts';
import { placements } from '../../../src/game/card.ts';
import { areThrown } from '../../../src/game/dice.ts';
import { boxById } from '../../../src/game/rules.ts';
import { YAMS } from '../../../src/game/yams.ts';
import { programs } from '../../../src/hp41/program/programs.ts';
import { entriesOf } from '../../../src/match/correction.ts';
import { machineOf } from '../../../src/match/desk.ts';
import { chaptersOf, recordingOf } from '../../../src/match/history.ts';
import { scoresOf } from '../../../src/match/records.ts';
import { standings } from '../../../src/match/turns.ts';
import { createPlan } from '../../../src/ui/games/plan.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { playOnFrom } from '../../../src/ui/games/takeOver.ts';
import { openStore } from '../../../src/ui/platform/store.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { readArchive } from '../../../src/ui/records/archive.ts';
import { pickedCellOf } from '../../../src/ui/scorecard/pickedCell.ts';
import { rename } from '../../../src/ui/scorecard/saveCorrection.ts';
import { createEntryCorrection } from '../../../src/ui/scorecard/entryCorrection.ts';
import { readRecordUpdates } from '../../../src/ui/storage/recordUpdates.ts';
import { takeBackMove } from '../../../src/ui/turn/takeBack.ts';
import { keysForMove } from '../../../src/yams/keystrokes.ts';
import { fakeStorage, sit } from '../../support.ts';
import { newBrowser } from '../fakeBrowser.ts';
import { pass, visit } from '../harness.ts';
import { agreeing, backupOf, deskOf, restore, setAsideIn, startAnotherGame } from '../stored.ts';

const RUNS = import.meta.env.MODE === 'long' ? 100 : 5;
const STEPS = 140;

const positionOf = ({ seed, events }) => `${seed}: ${events.map((key) => `${key} `).join('')}`;
/** What tells one version of a game from another, even after a take-back to an earlier position. */
const versionOf = ({ log, revisions }) => JSON.stringify([log.events, log.setup.seats, revisions]);
const cardOf = (game) => standings(game).map(({ name, score }) => `${name} ${score}`);
const endOf = (log) => chaptersOf(recordingOf(log)).at(-1).after.game;
const labelsIn = ({ calculator }) =>
  calculator ? programs(calculator).flatMap((it) => it.labels) : [];
const isSaving = (tab) => !tab.notices().some((words) => words.startsWith('Not saving:'));

/** Read from the browser's storage alone, with no help from any open tab. */
async function holdings(browser) {
  const { desk } = parseSave(browser.storage.getItem('hp41-yams.desk'));
  const { game } = desk;
  const setAside = setAsideIn({ browser }).flatMap((item) => item.game ?? []);
  const labels = [desk, ...setAsideIn({ browser })].flatMap(labelsIn);
  const { waiting } = readRecordUpdates(openStore(() => browser.storage));
  const { games: recorded } = await readArchive(browser.database);
  const unfinished = [...setAside, ...(game && game.stage.kind !== 'over' ? [game] : [])];
  const all = [game, ...setAside, ...waiting.map((it) => it.game), ...recorded];
  return {
    unfinished,
    recorded,
    labels,
    positions: all.flatMap((it) => (it ? positionOf(it.log) : [])),
  };
}

async function createWorld(random) {
  const browser = { ...newBrowser(), lag: () => (random() < 0.5 ? 0 : random() * 3000) };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const world = { browser, tabs: [], pick };
  const backups = [];
  let lastSeed = 100;
  /** The programs of which a tab has said that they are in memory. */
  const programNames = new Set();
  /** localStorage as the browser last wrote it to disk. */
  let onDisk = new Map();
  /** Positions that a tab showed and called saved. */
  let promised = new Set();
  /** Those that it showed under "Not saving". They are promised when that notice goes. */
  const atRisk = new Map();
  /** By seed: every version that was shown, the latest, and how often play went on from another. */
  const histories = new Map();
  const branchesOf = (seed) => histories.get(seed)?.branches ?? 0;
  /** The versions that a tab showed without a word of not saving. */
  const savedVersions = new Set();
  const takenOver = new Set();
  const forget = (isGone) => {
    promised = new Set([...promised].filter((position) => !isGone(position)));
    for (const shown of atRisk.values()) shown.forEach((it) => isGone(it) && shown.delete(it));
  };

  function move(tab) {
    const { screen } = tab.page;
    if (screen.status() === 'paused') return screen.shown().resume();
    if (screen.status() !== 'running') return;
    const { card, dice, throwsLeft } = screen.position();
    if (!areThrown(dice)) return dice.forEach((face) => face || tab.press(pick([...'123456'])));
    if (throwsLeft > 0 && random() < 0.3) return tab.press(`${pick([1, 2, 3, 4, 5])} ENTER`);
    const { box } = pick(placements(screen.setup().rules, card, dice));
    screen.press(...keysForMove(machineOf(deskOf(tab)), screen.setup(), { box: box.id }));
  }

  async function start(tab, choose) {
    const plan = tab.use(createPlan);
    choose(plan);
    plan.setSeed(String(++lastSeed));
    await agreeing(tab, plan.start());
  }

  function picked({ page }, box) {
    pickedCellOf(page).pick(0, box);
    return pickedCellOf(page).picked();
  }

  /** What a leader shows is its own doing. Any other tab may be showing old news. */
  function watched(tab) {
    const game = tab.use(() => createMemo(() => deskOf(tab).game));
    tab.use(({ leader }) =>
      createEffect(on(game, (_, before) => leader.isMine() && note(tab, before))),
    );
    return tab;
  }

  async function paste(tab, lines) {
    const name = `P${++lastSeed}`;
    await agreeing(tab, tab.use(createLoading).putInMemory(`LBL "${name}"\n${lines}`));
    if (isSaving(tab)) programNames.add(name);
  }

  async function leave(tab, how) {
    tab[how]();
    world.tabs = world.tabs.filter((it) => it !== tab);
    if (world.tabs.length === 0) await world.acts.open();
  }

  world.acts = {
    move,
    moveTwice: (tab) => [tab, pick(world.tabs)].forEach(move),
    playOn: (tab) => Array.from({ length: 12 }, () => move(tab)),
    finish: (tab) => Array.from({ length: 50 }, () => move(tab)),
    realDice: (tab) => start(tab, (plan) => plan.chooseKind('real')),
    classic: (tab) =>
      start(tab, (plan) => (plan.chooseKind('alone'), plan.chooseClassic(pick(['timex', 'yaht'])))),
    async yams(tab) {
      await start(tab, (plan) => (plan.chooseKind('alone'), plan.change({ rules: YAMS })));
      const { honour, faces, preview, keymap } = tab.page.preferences.settings();
      if (deskOf(tab).game?.log.seed === lastSeed)
        expect([honour, faces, preview, keymap]).toEqual([false, 'pips', true, 'default']);
    },
    async correct(tab) {
      const { game } = deskOf(tab);
      const entry = game && pickedCellOf(tab.page).canCorrect(0) && pick(entriesOf(game));
      if (!entry) return;
      const correction = tab.use(
        createEntryCorrection,
        picked(tab, boxById(game.setup.rules, entry.box)),
      );
      entry.dice.forEach(() => correction.enterFace(pick([1, 2, 3, 4, 5, 6])));
      await agreeing(tab, correction.save());
    },
    rename: (tab) =>
      deskOf(tab).game && agreeing(tab, rename(tab.page, picked(tab), `N${++lastSeed}`)),
    takeBack: (tab) => agreeing(tab, takeBackMove(tab.page)),
    takeOver(tab) {
      takenOver.add(++lastSeed);
      return agreeing(tab, playOnFrom(tab.page, sit().start(lastSeed).playOn(12).desk));
    },
    paste: (tab) => paste(tab, 'PI'),
    async runForEver(tab) {
      await paste(tab, 'LBL 01\n1\nST+ 50\nPSE\nGTO 01');
      tab.press('R/S');
    },
    newGame: (tab) => startAnotherGame(tab, ++lastSeed),
    keyNewGame(tab) {
      if (tab.page.screen.status() === 'running')
        tab.press(`ON ON ${++lastSeed} STO 00 XEQ "YAMS"`);
    },
    async resume(tab) {
      const item = pick(setAsideIn(tab));
      if (item) await agreeing(tab, tab.use(createSetAsideList).resume(item));
    },
    async discard(tab) {
      const item = pick(setAsideIn(tab));
      if (!item) return;
      await agreeing(tab, tab.use(createSetAsideList).discard(item));
      labelsIn(item).forEach((name) => programNames.delete(name));
      if (!item.game) return;
      forget((position) => positionOf(item.game.log).startsWith(position));
    },
    open: async () =>
      world.tabs.length < 3 && world.tabs.push(watched(await visit('', { browser }))),
    writeToDisk: () => (onDisk = new Map(browser.storage.items)),
    async killBrowser() {
      await pass(10);
      world.tabs.splice(0).forEach((tab) => tab.kill());
      browser.storage = fakeStorage(Object.fromEntries(onDisk));
      await world.acts.open();
    },
    close: (tab) => leave(tab, 'close'),
    // A write is mirrored after its frame. A crash before that may lose it, as the manual says.
    crash: (tab) => pass(10).then(() => leave(tab, 'kill')),
    reload: async (tab) => (world.tabs[world.tabs.indexOf(tab)] = watched(await tab.reload())),
    hide: (tab) => tab.setHidden(true),
    export: async (tab) => backups.push(await backupOf(tab)),
    async import(tab) {
      const backup = pick(backups);
      if (!backup || browser.database.full) return;
      await restore(tab, backup);
    },
    fillStorage: () => (browser.storage.quota = browser.storage.used + pick([0, 30, 600])),
    fillDatabase: () => (browser.database.full = true),
    mend() {
      browser.storage.full = false;
      browser.database.full = false;
    },
    setClock: () => vi.setSystemTime(Date.now() + (random() - 0.6) * 1e10),
    wait: () => pass(pick([0, 1000, 5000])),
  };

  /** A version that no tab has shown yet was made just now, of the one that this tab showed before. */
  function noteVersion(game, before) {
    const { seed } = game.log;
    const history = histories.get(seed) ?? {
      seen: new Set(),
      rewritten: new Set(),
      latest: game,
      branches: 0,
    };
    histories.set(seed, history);
    if (history.seen.has(versionOf(game))) return;
    const earlier = [...history.seen];
    history.seen.add(versionOf(game));
    if (before?.log.seed !== seed) return;
    if (versionOf(before) !== versionOf(history.latest)) history.branches++;
    history.latest = game;
    if (positionOf(game.log).startsWith(positionOf(before.log))) return;
    history.rewritten = new Set(earlier);
    forget((position) => position.startsWith(`${seed}: `));
  }

  function note(tab, before) {
    const { game } = deskOf(tab);
    if (!game) return;
    noteVersion(game, before);
    // An old backup or a stale tab can show, for a moment, what has since been rewritten.
    if (histories.get(game.log.seed).rewritten.has(versionOf(game))) return;
    atRisk.set(tab, (atRisk.get(tab) ?? new Set()).add(positionOf(game.log)));
  }

  function doubledIn(games) {
    const seeds = games.map(({ log }) => log.seed);
    return seeds.filter((seed) => seeds.filter((it) => it === seed).length > 1 + branchesOf(seed));
  }

  /** Once all is mended and the records have caught up. */
  world.checkRecords = async () => {
    const { unfinished, recorded } = await holdings(browser);
    expect(doubledIn([...unfinished, ...recorded])).toEqual([]);
    for (const { record, log } of recorded)
      expect(record.results.map(({ name, score }) => `${name} ${score}`)).toEqual(
        cardOf(endOf(log)),
      );
    const cardsOf = (seed) =>
      recorded.flatMap(({ log }) => (log.seed === seed ? [cardOf(endOf(log))] : []));
    for (const [seed, { latest, branches }] of histories) {
      const isSure = branches === 0 && savedVersions.has(versionOf(latest));
      if (isSure && latest.stage.kind === 'over')
        expect(cardsOf(seed), `seed ${seed}`).toEqual([cardOf(latest)]);
    }
    const { game } = deskOf(world.tabs[0]);
    if (game?.stage.kind === 'over') expect(cardsOf(game.log.seed)).toContainEqual(cardOf(game));
    const counted = scoresOf(recorded.map(({ record }) => record)).map(({ record }) => record.seed);
    expect(counted.filter((seed) => takenOver.has(seed))).toEqual([]);
  };

  world.check = async (story) => {
    for (const tab of world.tabs.filter(isSaving)) {
      atRisk.get(tab)?.forEach((position) => promised.add(position));
      atRisk.delete(tab);
      if (deskOf(tab).game) savedVersions.add(versionOf(deskOf(tab).game));
    }
    const { unfinished, recorded, labels, positions } = await holdings(browser);
    const lost = [...promised].filter((it) => !positions.some((held) => held.startsWith(it)));
    lost.push(...[...programNames].filter((name) => !labels.includes(name)));
    const doubled = [unfinished, recorded].flatMap(doubledIn);
    const sharedIds = unfinished.length - new Set(unfinished.map(({ id }) => id)).size;
    expect({ lost, doubled, sharedIds }, story).toEqual({ lost: [], doubled: [], sharedIds: 0 });
  };
  await world.acts.open();
  return world;
}

const OFTEN =
  'move moveTwice playOn finish finish realDice correct rename takeBack export import mend mend open'.split(
    ' ',
  );

test.for(Array.from({ length: RUNS }, (_, run) => run))(
  'nothing is lost or doubled, and every finished game has its one record, run %i',

  async (run) => {
    const world = await createWorld(seedrandom(`model ${run}`));
    const { acts, pick, browser } = world;
    const story = [];
    for (let count = 0; count < STEPS; count++) {
      const [name, tab] = [pick([...Object.keys(acts), ...OFTEN]), pick(world.tabs)];
      story.push(`${name}@${world.tabs.indexOf(tab)}`);
      if (tab.hidden) tab.setHidden(false);
      await acts[name](tab);
      // Half of the acts come before any tab has had time to hand over.
      if (pick([true, false])) await pass(10);
      await world.check(story.slice(-15).join(' '));
    }

    acts.mend();
    for (const tab of world.tabs) tab.setHidden(false);
    await pass(6000);
    await acts.reload(world.tabs[0]);
    await pass(3000);
    await world.check('at the end');
    await world.checkRecords();
    const { tabs } = world;
    expect(tabs.map((tab) => deskOf(tab).game)).toEqual(tabs.map(() => deskOf(tabs[0]).game));
    expect(tabs.filter(({ page }) => page.screen.runsClocks())).toHaveLength(1);
    expect(tabs.flatMap((tab) => tab.notices()).join()).not.toContain('Not saving');
    expect(readRecordUpdates(openStore(() => browser.storage)).waiting).toEqual([]);
  },
);
