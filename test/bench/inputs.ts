/** Keys and taps at a person's pace, each timed in the page. */
import { setTimeout as sleep } from 'node:timers/promises';

/** A whole game that suits any dice, and R/S for the next. */
export const GAME = `${[...'123456+-bcfys'].map((box) => `13\n25\n${box}`).join('')} `;
const HELD_MS = 50;
const BETWEEN_KEYS_MS = 30;

/**
 * Times each key or tap from its event to the end of the next frame, which shows it on the LCD, the
 * dice and the card. `handled` is the time that the page's own listeners take.
 */
export const startTiming = (page) =>
  page.evaluate(() => {
    const endOfFrame = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        }),
      );
    let input;
    async function time(own, { timeStamp }) {
      own.shown = (await endOfFrame()) - timeStamp;
      return own;
    }
    const start = (event) =>
      window.inputs.push(time((input = { started: performance.now() }), event));
    window.inputs = [];
    for (const type of ['keydown', 'click']) {
      addEventListener(type, start, { capture: true });
      addEventListener(type, () => (input.handled = performance.now() - input.started));
    }
  });

const timesTaken = (page) => page.evaluate(() => Promise.all(window.inputs.splice(0)));

export async function timeKeys(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: HELD_MS });
    await sleep(BETWEEN_KEYS_MS);
  }
  return timesTaken(page);
}

export async function timeTaps(page, spots) {
  for (const { x, y, width, height } of spots) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(HELD_MS + BETWEEN_KEYS_MS);
  }
  return timesTaken(page);
}
