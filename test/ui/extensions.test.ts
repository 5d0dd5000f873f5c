import { expect, test, vi } from 'vitest';
import { KEYMAPS } from '../../src/formats/keymap.ts';
import { bindingOf } from '../../src/ui/input/bindings.ts';
import * as loader from '../../src/hp41/extensions/load.ts';
import { pass, visit } from './harness.ts';

const ROOM_PROGRAM = 'PRGM 1 XEQ "EMROOM" + PRGM SHIFT EEX';

const failOnce = () => vi.spyOn(loader, 'loadExtension').mockRejectedValueOnce(new Error());

test('a program that cannot have its extension asks once, and goes on after Try again', async () => {
  const tab = await visit();
  const loadExtension = failOnce();
  tab.press(`${ROOM_PROGRAM} R/S`);
  await pass(5000);
  expect(loadExtension).toHaveBeenCalledOnce();
  tab.page.notices.all()[0].action.run();
  await pass(5000);
  expect(tab.display()).toBe(' 125.0000');
});

test('after a failed fetch the keys work, and Try again does not replay old ones', async () => {
  const tab = await visit();
  failOnce();
  tab.press('SHIFT ENTER 4');
  await pass(5000);
  tab.press('BACK 7');
  tab.page.notices.all()[0].action.run();
  await pass(5000);
  expect(tab.display()).toBe(' 7_');
});

test('in ED the help line names its keys, and the cursor’s blinking is not read aloud', async () => {
  const tab = await visit();
  tab.press('"A" 4 XEQ "CRFLAS" XEQ "ED" SIN COS USER');
  await pass();
  await pass(700);
  expect([tab.display(), tab.page.view.spoken()]).toEqual(['00 H_', '00 HI']);
  expect(tab.help()).toMatch(/^Text editor/);
});

test('a computer’s keyboard types in ED, and the file outlasts a reload', async () => {
  const tab = await visit();
  tab.press('"A" 4 XEQ "CRFLAS" XEQ "ED"');
  await pass();
  for (const key of 'hi 5?') {
    const stroke = { key, code: '' };
    const { keys } = bindingOf(stroke, KEYMAPS.default, tab.page.session.current().calculator);
    keys.forEach((it) => tab.page.actions.press(it));
  }
  const next = await tab.reload();
  next.press('0 XEQ "SEEKPT" XEQ "GETREC" ALPHA');
  await pass(5000);
  expect(next.display()).toBe('HI 5?');
});
