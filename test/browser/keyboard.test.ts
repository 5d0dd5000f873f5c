import { expect } from 'vitest';
import {
  eventually,
  EXAMPLE_TYPED,
  FIRST_THROW,
  freezeClock,
  startGame,
  test,
  visit,
} from './harness.ts';

/** Sends a key as another layout would, and tells whether the page kept it from the browser. */
const strike = ({ page }, key, code, modifiers = {}) =>
  page.evaluate(
    (init) => {
      const send = (type) =>
        document.body.dispatchEvent(
          new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
        );
      const reachesBrowser = send('keydown');
      send('keyup');
      return !reachesBrowser;
    },
    { key, code, ...modifiers },
  );

test.for(['default', 'azerty'])(
  'AZERTY under the %s map: Shift gives digits, and letters go by what they type',
  async (map) => {
    const tab = await visit(`?keymap=${map}`);
    await strike(tab, '4', 'Digit4', { shiftKey: true });
    await tab.shows(' 4_');
    await strike(tab, 'F4', 'F4');
    await strike(tab, 'a', 'KeyQ');
    await strike(tab, 'Z', 'KeyW', { modifierCapsLock: true });
    await strike(tab, 'm', 'Semicolon');
    await tab.shows('AZM_');
  },
);

test('the unshifted 6 of AZERTY is minus under the default map, and six under the AZERTY map', async () => {
  const [standard, azerty] = [await startGame(), await startGame('keymap=azerty')];
  for (const tab of [standard, azerty]) {
    await tab.type(' ');
    await strike(tab, '-', 'Digit6');
  }
  await standard.shows(/\+BCFYS$/);
  await azerty.shows(/\+-BCFYS$/);
  expect([(await standard.lit())[0], (await azerty.lit())[0]]).toEqual(['USER', '0']);
});

test('unshifted AZERTY digits work under the default map, which points to their own', async () => {
  const tab = await visit();
  for (const [at, key] of [...'&é"\''].entries()) await strike(tab, key, `Digit${at + 1}`);
  await tab.click('Use AZERTY');
  await strike(tab, '-', 'Digit6');
  await tab.shows(' 12,346_');
});

test('a dead quote opens ALPHA, and the Space that finishes it types nothing', async () => {
  const tab = await visit();
  await strike(tab, 'Dead', 'Quote');
  await strike(tab, "'", 'Space');
  await strike(tab, 'и', 'KeyB');
  await tab.shows('B_');
});

test('the numpad’s Enter, operators and decimal comma work', async () => {
  const tab = await visit();
  const keys = {
    1: 'Numpad1',
    ',': 'NumpadDecimal',
    5: 'Numpad5',
    Enter: 'NumpadEnter',
    4: 'Numpad4',
    '*': 'NumpadMultiply',
  };
  for (const key of ['1', ',', '5', 'Enter', '4', '*']) await strike(tab, key, keys[key]);
  await tab.shows(' 6.0000');
});

test('Ctrl and Meta shortcuts reach the browser', async () => {
  const tab = await visit();
  expect(await strike(tab, 'R', 'KeyR', { ctrlKey: true, shiftKey: true })).toBe(false);
  expect(await strike(tab, '1', 'Digit1', { metaKey: true })).toBe(false);
  expect(await tab.display()).toBe(' 0.0000');
  expect(await strike(tab, 'r', 'KeyR')).toBe(true);
});

test('Enter is ENTER↑ after a click, but activates a button that was tabbed to', async () => {
  const tab = await visit();
  await tab.press('7');
  await tab.type('\n');
  await tab.shows(' 7.0000');
  await tab.key('7').focus();
  await tab.page.keyboard.press('Tab');
  await tab.type('\n ');
  await tab.shows(' 88_');
});

test('Enter throws after a click on a die or a switch', async () => {
  const tab = await startGame();
  await tab.page.getByText('Show my keyboard’s keys').click();
  for (const die of [1, 3, 4]) await tab.page.locator(`[data-die="${die}"]`).click();
  await tab.type('\n');
  await tab.shows('24144+-BCFYS');
});

test('typing in a text field never reaches the calculator', async () => {
  const tab = await visit();
  await tab.click('Workbench');
  await tab.click('Paste or type');
  await tab.type('41\n');
  expect([await tab.display(), await tab.page.getByRole('textbox').inputValue()]).toEqual([
    ' 0.0000',
    '41\n',
  ]);
});

test('a held key does not repeat, and overlapping keys keep their order', async () => {
  const tab = await visit('', { before: freezeClock });
  for (const stroke of ['+9', '+9', '+9', '+c', '-9', '+2', '+*', '-2', '-c', '-*']) {
    await tab.page.keyboard[stroke[0] === '+' ? 'down' : 'up'](stroke[1]);
  }
  await tab.shows(' 6.0000');
});

test('no key is lost during blinks and rolls, and nothing sticks afterwards', async () => {
  const tab = await startGame('speed=slowest', { reducedMotion: 'no-preference' });
  await tab.type(EXAMPLE_TYPED);
  await tab.shows('414 PTS');
  await eventually(() => tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await tab.type('0b');
  await tab.shows('DATA ERROR');
  await tab.type('5');
  await tab.shows(' 5_');
});

test('holding a key shows its name, then NULL, and cancels it', async () => {
  const tab = await visit('', { before: freezeClock });
  await tab.type('9');
  await tab.key('SQRT').hover();
  await tab.page.mouse.down();
  await tab.page.clock.runFor(300);
  expect(await tab.display()).toBe('SQRT');
  expect(await tab.key('SQRT').getAttribute('class')).toContain('lit');
  await tab.page.clock.runFor(1000);
  expect(await tab.display()).toBe('NULL');
  await tab.page.mouse.up();
  expect(await tab.display()).toBe(' 9_');
});

test('fast taps neither zoom nor select, and each counts once', async () => {
  const tab = await visit('', {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  const { x, y } = await tab.key('7').boundingBox();
  for (let tap = 0; tap < 3; tap++) await tab.page.touchscreen.tap(x + 30, y + 30);
  await tab.key('8').dblclick();
  await tab.shows(' 77,788_');
  expect(await tab.page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
    1,
    '',
  ]);
  expect(await tab.key('7').evaluate((key) => getComputedStyle(key).touchAction)).toBe(
    'manipulation',
  );
});

test('off, the page says how to switch on; with ← held, that loses the memory but not the scores', async () => {
  const tab = await startGame('seed=8');
  await tab.finishCard();
  await tab.gameIsRecorded();
  await tab.press('ON');
  expect(await tab.help()).toMatch(/Press ON/);
  await tab.page.keyboard.down('Backspace');
  await tab.press('ON');
  await tab.page.keyboard.up('Backspace');
  await tab.click('Clear memory');
  await tab.shows('MEMORY LOST');
  await tab.press('RCL 01');
  await tab.shows(' 0.0000');
  await tab.open('Past scores');
  await tab.sees('1. You');
});

test('ED takes letters, arrows and Escape from the computer’s keyboard', async () => {
  const tab = await visit();
  await tab.press('"A" 4 XEQ "CRFLAS" XEQ "ED"');
  await tab.shows(/^00 /);
  for (const key of 'c a t ArrowLeft ArrowLeft u Escape'.split(' ')) {
    await tab.page.keyboard.press(key);
  }
  await tab.press('0 XEQ "SEEKPT" XEQ "GETREC" ALPHA');
  await tab.shows('CUT');
});

test('BEEP sounds four tones under flag 26, and mute silences everything', async () => {
  const listen = (page) =>
    page.addInitScript(() => {
      window.heard = [];
      OscillatorNode.prototype.start = function () {
        window.heard.push(this.type);
      };
      OscillatorNode.prototype.stop = () => {};
    });
  const tab = await visit('', { before: listen });
  const heardDuring = async (script) => {
    await tab.press(script);
    await tab.nextFrame();
    return tab.page.evaluate(() => window.heard.splice(0));
  };
  expect((await heardDuring('BEEP')).filter((type) => type === 'square')).toHaveLength(4);
  expect(new Set(await heardDuring('CF 26 BEEP'))).toEqual(new Set(['triangle']));
  await tab.page.keyboard.press('Alt+s');
  expect(await heardDuring('SF 26 BEEP')).toEqual([]);
});

test('copy takes the display, and paste enters a number or says why not', async () => {
  const tab = await visit('', { permissions: ['clipboard-read', 'clipboard-write'] });
  const paste = async (text) => {
    await tab.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await tab.page.keyboard.press('ControlOrMeta+v');
  };
  await tab.type('7');
  for (const [text, display] of [
    ['1,234.5', ' 1,234.5000'],
    ['-1.2e-3', '-0.0012'],
    ['1234,5', ' 1,234.5000'],
  ]) {
    await paste(text);
    await tab.shows(display);
  }
  await paste('twelve');
  expect(await tab.help()).toMatch(/Cannot paste: .*twelve/);
  await tab.page.keyboard.press('ControlOrMeta+c');
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe('1234.5');
});

test('a finger can copy and paste', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const tab = await visit('', {
    permissions,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await tab.type('1\n3000000/');
  await tab.button('Workbench').tap();
  await tab.button('Registers').tap();
  await tab.button('Copy the display').tap();
  await tab.sees('Copied 3.333333333E-7');
  await tab.button('Paste a number').tap();
  await tab.sees('Pasted 3.333333333E-7');
  await tab.type('/');
  await tab.shows(' 1.0000');
});

test('a keymap can be loaded in mid-game; a clashing one is refused and the old one stays', async () => {
  const tab = await startGame('shortcuts=on');
  await tab.open('Settings');
  await tab.upload('Load a keymap', '{"letters": {"threeOfAKind": "H"}}');
  await tab.shows('34264+-HCFYS');
  await tab.upload('Load a keymap', '{"letters": {"yams": "W"}}');
  await tab.sees(/letters\.yams: W is on the 5 key/);
  await tab.reload();
  await tab.type(' h');
  await tab.shows(/\+-CFYS$/);
  expect(await tab.key('SIN').locator('kbd').textContent()).toBe('H');
});

test('Enter starts a game at the first visit, and is ENTER↑ for one who calculates or comes back', async () => {
  const player = await visit('?seed=41');
  await player.page.locator('button:focus').waitFor();
  await player.type('\n');
  await player.shows(FIRST_THROW);

  const owner = await visit();
  await owner.page.locator('button:focus').waitFor();
  await owner.type('2\n3+');
  await owner.shows(' 5.0000');
  await owner.reload();
  await owner.nextFrame();
  await owner.type('\n+');
  await owner.shows(' 10.0000');
});

test('the buttons name the keyboard’s keys once it is used, and Ctrl+Z takes a move back', async () => {
  const tab = await startGame();
  const badges = () => tab.page.locator('.actions kbd').allTextContents();
  await eventually(badges).toEqual(['ENTER↑', 'R/S']);
  await tab.type('134\n');
  await tab.shows('24144+-BCFYS');
  expect(await badges()).toEqual(['↵', 'Space']);
  await tab.page.keyboard.press('Control+z');
  await tab.shows(FIRST_THROW);
});
