/** A classic lies over the settings, and a game keeps its own options. */
import { describe, expect, test } from 'vitest';
import { INITIAL_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { YAMS } from '../../../src/game/yams.ts';
import { english } from '../../../src/text/english.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { createPlan } from '../../../src/ui/games/plan.ts';
import { createSetAsideList } from '../../../src/ui/games/setAside.ts';
import { runCommand } from '../../../src/ui/input/commands.ts';
import { changeSettings } from '../../../src/ui/session/changeSettings.ts';
import { gameTimerOf } from '../../../src/ui/turn/timers.ts';
import { rulesById } from '../../../src/variants/ruleSets.ts';
import { fakeStorage } from '../../support.ts';
import { newBrowser } from '../fakeBrowser.ts';
import { pass, startGame, visit } from '../harness.ts';
import { agreeing, backupOf, deskOf, restore, setAsideIn } from '../stored.ts';

const USUAL = {
  honour: false,
  preview: true,
  faces: 'pips',
  keymap: 'default',
  order: 'rotate',
  timers: false,
};
const settingsOf = (tab) => tab.page.preferences.settings();

async function start(tab, choose) {
  const plan = tab.use(createPlan);
  choose(plan);
  await pass();
  await agreeing(tab, plan.start());
  return deskOf(tab).game;
}

describe.each([
  [
    'timex',
    (tab) => start(tab, (plan) => plan.chooseClassic('timex')),
    { honour: true, faces: 'blocks' },
  ],
  [
    'yaht',
    (tab) => start(tab, (plan) => plan.chooseClassic('yaht')),
    { keymap: 'yaht', preview: false },
  ],
  [
    'hp41',
    (tab) => start(tab, (plan) => plan.chooseClassic('hp41', true)),
    { timers: true, dice: 'original' },
  ],
])('the classic %s', (_, play, options) => {
  test('holds through a reload and a backup, and leaves the settings as they were', async () => {
    const [first, other] = [await visit(), await visit()];
    await play(first);
    await restore(other, await backupOf(first));
    for (const tab of [await first.reload(), other]) {
      expect(settingsOf(tab)).toMatchObject(options);
      expect({ ...tab.page.preferences.own(), classic: null }).toEqual(INITIAL_SETTINGS);
    }
  });

  test.each([
    ['other rules', (plan) => plan.change({ rules: rulesById('yatzy') })],
    ['another kind of game', (plan) => plan.chooseKind('people')],
    ['today’s game', (plan) => plan.chooseKind('daily')],
  ])('ends with %s, and comes back with its own game', async (_, choose) => {
    const tab = await visit();
    const { setup } = await play(tab);
    const other = await start(tab, choose);
    expect(settingsOf(tab)).toMatchObject(USUAL);
    expect(other.setup).toMatchObject({ honour: false, timers: false, dice: 'duplicate' });
    await agreeing(tab, tab.use(createSetAsideList).resume(setAsideIn(tab)[0]));
    expect(deskOf(tab).game.setup).toEqual(setup);
    expect(gameTimerOf(tab.page).secondsLeft() !== null).toBe(setup.timers);
    expect({ ...settingsOf(tab), timers: setup.timers }).toMatchObject(options);
  });
});

test('a preset in the address is a classic, and an option beside it wins', async () => {
  const tab = await visit('?honour=off&preset=timex&rules=yahtzee');
  expect(settingsOf(tab)).toMatchObject({
    rules: { id: 'yahtzee' },
    honour: false,
    faces: 'blocks',
  });
  await changeSettings(tab.page, { rules: YAMS });
  expect(settingsOf(tab)).toMatchObject(USUAL);
});

test.each([
  ['azerty', 'azerty'],
  ['default', 'yaht'],
])('under the %s keymap, Yaht has %s', async (own, inForce) => {
  const { browser } = await visit(`?keymap=${own}`);
  expect(settingsOf(await visit('?preset=yaht', { browser })).keymap).toBe(inForce);
});

test('a choice shows through a classic and outlasts it, unless it only goes back to the classic’s', async () => {
  const tab = await visit('?preset=yaht');
  const previews = [0, 1].map(() => (runCommand(tab.page, 'preview'), settingsOf(tab).preview));
  runCommand(tab.page, 'pips');
  await changeSettings(tab.page, { rules: YAMS });
  expect([previews, settingsOf(tab)]).toMatchObject([
    [true, false],
    { preview: true, faces: 'numerals' },
  ]);
});

test('a classic lists just what it would change', async () => {
  const plan = (await visit('?preview=off')).use(createPlan);
  expect(english.newGame.classics.willChange(plan.changesBy('yaht'))).toBe(
    'Changes to the rules of Yaht, fair dice and Yaht’s one-key commands.',
  );
});

test('a classic that version 2 wrote into the settings is a classic again', async () => {
  const options = Object.fromEntries(
    new URLSearchParams(
      'rules=timex&dice=fair&order=card&honour=on&preview=off&faces=blocks&theme=dark',
    ),
  );
  const storage = fakeStorage({
    'hp41-yams.settings': JSON.stringify({ version: 2, options, keymap: null }),
  });
  const tab = await visit('', { browser: { ...newBrowser(), storage } });
  expect(settingsOf(tab)).toMatchObject({ rules: { id: 'timex' }, honour: true, faces: 'blocks' });
  await changeSettings(tab.page, { rules: YAMS });
  expect(settingsOf(tab)).toMatchObject({ ...USUAL, theme: 'dark' });
});

test('today’s game and a challenge score by the dice, whatever is asked', async () => {
  const daily = await visit('?honour=on');
  await daily.use(createDaily).play();
  const challenged = await visit('?honour=on#challenge=3&rules=yams&dice=duplicate&seed=8');
  await challenged.answer(true);
  const bySeed = await startGame('honour=on&dice=duplicate&seed=20261225');
  for (const tab of [daily, challenged, bySeed]) {
    await changeSettings(tab.page, { honour: true });
    expect([deskOf(tab).game.setup.honour, tab.use(createPlan).canChangeGameInProgress()]).toEqual([
      false,
      false,
    ]);
  }
});

test.each([
  ['nothing more', () => {}, true],
  ['other rules', (plan) => plan.change({ rules: rulesById('yatzy') }), false],
  ['other dice', (plan) => plan.chooseDice('fair'), false],
  ['other players', (plan) => plan.chooseKind('computer'), false],
  ['a classic', (plan) => plan.chooseClassic('hp41', true), false],
  ['a seed', (plan) => plan.setSeed('8'), false],
])(
  'with honour scoring, timers and %s chosen, Apply to this game',
  async (_, choose, isOffered) => {
    const tab = await startGame();
    const plan = tab.use(createPlan);
    plan.change({ honour: true, timers: true });
    choose(plan);
    expect(plan.canChangeGameInProgress()).toBe(isOffered);
    if (!isOffered) return;
    plan.changeGameInProgress();
    expect(deskOf(tab).game.setup).toMatchObject({ honour: true, timers: true });
  },
);

test('a game that is continued brings its classic back as it was played', async () => {
  const tab = await visit();
  await start(tab, (plan) => {
    plan.chooseKind('real');
    plan.chooseClassic('timex');
    plan.change({ honour: false });
  });
  await start(tab, (plan) => plan.chooseKind('alone'));
  await agreeing(tab, tab.use(createSetAsideList).resume(setAsideIn(tab)[0]));
  await pass();
  expect(settingsOf(tab)).toMatchObject({ dice: 'real', honour: false, faces: 'blocks' });
});
