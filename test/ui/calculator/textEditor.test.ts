import { expect, test } from 'vitest';
import { KEYMAPS } from '../../../src/formats/keymap.ts';
import { bindingOf } from '../../../src/ui/input/bindings.ts';
import { pass, visit } from '../harness.ts';

test('in ED the help line names its keys, and the cursor’s blinking is not read aloud', async () => {
  const tab = await visit();
  tab.press('"A" 4 XEQ "CRFLAS" XEQ "ED" SIN COS USER');
  await pass();
  await pass(700);
  expect([tab.display(), tab.page.screen.spoken()]).toEqual(['00 H_', '00 HI']);
  expect(tab.help()).toMatch(/^Text editor/);
});

test('a computer’s keyboard types in ED, and the file outlasts a reload', async () => {
  const tab = await visit();
  tab.press('"A" 4 XEQ "CRFLAS" XEQ "ED"');
  await pass();
  for (const key of 'hi 5?') {
    const stroke = { key, code: '' };
    const { keys } = bindingOf(stroke, KEYMAPS.default, tab.page.session.desk().calculator);
    keys.forEach((it) => tab.page.screen.press(it));
  }
  const next = await tab.reload();
  next.press('0 XEQ "SEEKPT" XEQ "GETREC" ALPHA');
  await pass(5000);
  expect(next.display()).toBe('HI 5?');
});
