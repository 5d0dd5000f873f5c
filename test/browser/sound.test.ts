import { eventually, test, visit } from './harness.ts';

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
