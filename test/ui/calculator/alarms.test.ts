import { describe, expect, test, vi } from 'vitest';
import { newGame } from '../../../src/ui/games/start.ts';
import { replayOf } from '../../../src/ui/replay/replay.ts';
import { watchText } from '../../../src/ui/replay/sources.ts';
import { finishCard, pass, visit } from '../harness.ts';

const MINUTE = 60_000;
/** Within the first flash. */
const JUST_AFTER = 100;
const DUE = MINUTE + JUST_AFTER;

/** The fake clock begins at noon. */
async function setAlarm(tab, text = 'TEA', time = '12.01') {
  tab.press(`"${text}" 0 ENTER ENTER ${time} XYZALM`);
  await pass();
  return tab;
}

const tones = (tab) => tab.notes.filter(({ kind }) => kind === 'tone');
const alarms = (tab) => tab.page.session.desk().calculator.timer.alarms;

function moveEast(hours) {
  const offset = new Date().getTimezoneOffset();
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(offset - hours * 60);
}

describe('an alarm', () => {
  test.each(['', 'ON'])('goes off on time after %j, and ← acknowledges it', async (keys) => {
    const tab = await setAlarm(await visit());
    tab.press(keys);
    await pass(MINUTE - 1);
    expect([tab.display(), tones(tab)]).toEqual([keys ? '' : ' 12.0100', []]);
    await pass(JUST_AFTER);
    expect([tab.display(), tones(tab).length]).toEqual(['TEA', 2]);
    expect(tab.help()).toMatch(/acknowledge/);
    tab.press('BACK');
    expect([tab.display(), alarms(tab)]).toEqual([' 12.0100', []]);
  });

  test('that was missed is due on return, and again after a reload while it rings', async () => {
    const first = await setAlarm(await visit());
    first.close();
    await pass(60 * MINUTE);
    const second = await visit('', { browser: first.browser });
    await pass(JUST_AFTER);
    expect(second.display()).toBe('TEA');
    const third = await second.reload();
    await pass(JUST_AFTER);
    expect(third.display()).toBe('TEA');
  });

  test('sounds once in a hidden page, and shows when the page does', async () => {
    const tab = await setAlarm(await visit());
    tab.setHidden(true);
    await pass(10 * MINUTE);
    expect([tab.display(), tones(tab).length]).toEqual([' 12.0100', 6]);
    tab.setHidden(false);
    await pass(JUST_AFTER);
    expect(tab.display()).toBe('TEA');
  });

  test('runs its program once, however many tabs are open', async () => {
    const tab = await visit();
    tab.press('PRGM LBL "ADD" 1 ST+ 05 RCL 05 PRGM');
    await setAlarm(tab, '↑↑ADD');
    const other = await visit('', { browser: tab.browser });
    await pass(DUE + 2000);
    expect([tab.display(), other.display()]).toEqual([' 1.0000', ' 1.0000']);
  });

  test('keeps its local time in another time zone', async () => {
    const tab = await setAlarm(await visit(), 'TEA', '13.01');
    moveEast(1);
    await pass(DUE);
    expect(tab.display()).toBe('TEA');
  });
});

describe('an alarm that comes due in a game', () => {
  async function playPastAlarm() {
    const tab = await setAlarm(await visit('?seed=41&timers=off'));
    await newGame(tab.page);
    await pass(5000);
    const before = tab.page.session.desk();
    await pass(2 * MINUTE);
    expect(tab.page.session.desk()).toBe(before);
    expect(tones(tab)).toEqual([]);
    return tab;
  }

  test('waits until it is over, and gives the result back', async () => {
    const tab = await playPastAlarm();
    await finishCard(tab);
    const result = tab.display();
    await pass(3900);
    expect(tab.display()).toBe(result);
    await pass(200);
    expect(tab.display()).toBe('TEA');
    await pass(MINUTE);
    expect([tab.display(), alarms(tab)[0].status]).toEqual([result, 'rung']);
  });

  test('waits until it is paused, and lets it go on as it was', async () => {
    const tab = await playPastAlarm();
    const dice = tab.display();
    tab.press('ON');
    await pass(4100);
    expect(tab.display()).toBe('TEA');
    tab.press('BACK R/S');
    expect([tab.page.screen.status(), tab.display()]).toEqual(['running', dice]);
  });
});

test('an alarm waits for a replay to be closed', async () => {
  const tab = await setAlarm(await visit());
  watchText(tab.page, '', '1');
  await pass(2 * MINUTE);
  expect(tones(tab)).toEqual([]);
  replayOf(tab.page).close();
  await pass(JUST_AFTER);
  expect(tab.display()).toBe('TEA');
});

test.each([
  ['SW R/S', '00:00:10.0 ⊱R00'],
  ['CLOCK', '12:00:12 PM'],
])('%s runs without writing to storage', async (keys, text) => {
  const tab = await visit();
  tab.press(keys);
  await pass();
  await pass(2000);
  const writes = vi.spyOn(tab.browser.storage, 'setItem');
  await pass(keys === 'CLOCK' ? 10_000 : 8000);
  expect([tab.display(), writes.mock.calls]).toEqual([text, []]);
});

test('the stopwatch and the offset outlast a reload and a change of time zone', async () => {
  const first = await visit();
  first.press('.3 T+X RUNSW');
  await pass();
  await pass(MINUTE);
  moveEast(2);
  const tab = await first.reload();
  tab.press('RCLSW TIME');
  await pass();
  expect(tab.page.session.desk().calculator.stack).toMatchObject({ X: 14.31, Y: 0.01 });
});

test('an alarm that falls due in a game shows a notice, until it can go off', async () => {
  const tab = await setAlarm(await visit('?seed=41'));
  await newGame(tab.page);
  await pass(1000);
  expect(tab.notices()).toEqual([]);
  await pass(2 * MINUTE);
  expect([tab.notices(), tones(tab)]).toEqual([[expect.stringMatching(/^An alarm is due/)], []]);
  await finishCard(tab);
  expect(tab.notices()).toEqual([]);
});
