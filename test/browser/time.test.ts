import { expect } from 'vitest';
import { eventually, freezeClock, test, visit } from './harness.ts';

test('an alarm wakes the calculator, and the stopwatch has run on over a reload', async () => {
  const tab = await visit('', { before: freezeClock });
  await tab.press('"TEA" 0 ENTER ENTER 13.01 XYZALM SW R/S');
  await tab.shows(/⊱R00/);
  await tab.page.clock.runFor(1550);
  await tab.press('ON');
  await tab.page.reload();
  await tab.shows('');
  await tab.page.clock.fastForward(60_000);
  await tab.shows('TEA');
  expect(await tab.help()).toMatch(/acknowledge/);
  await tab.press('BACK SW');
  await tab.shows(/^00:01:0\d\.\d ⊱R00$/);
});

test('sound comes back after the system has suspended it', async () => {
  function noteContexts() {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  }
  const tab = await visit('?sound=on', { before: (page) => page.addInitScript(noteContexts) });
  const state = () => tab.page.evaluate(() => window.audio?.state);
  await tab.press('1');
  await eventually(state).toBe('running');
  await tab.page.evaluate(() => window.audio.suspend());
  await tab.press('2');
  await eventually(state).toBe('running');
});
