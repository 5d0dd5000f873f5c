import { expect, test } from 'vitest';
import { KEYMAPS } from '../../src/formats/keymap.ts';
import { faceOf } from '../../src/match/desk.ts';
import { meaningOf, shortcutFor } from '../../src/ui/input/bindings.ts';
import { sit } from '../support.ts';

test.each([
  ['default', '', { key: 'Y', code: 'KeyY' }, '*'],
  ['default', '', { key: ' ', code: 'Space' }, 'R/S'],
  ['default', '', { key: 'r', code: 'KeyR', metaKey: true }, undefined],
  [
    'default',
    '',
    { key: '[', code: 'Digit8', ctrlKey: true, altKey: true, altGraph: true },
    'USER',
  ],
  ['default', '', { key: 'ß', code: 'KeyS', altKey: true }, 'sound'],
  ['default', '', { key: '4', code: 'Digit4', altKey: true }, undefined],
  ['default', 'ALPHA', { key: ' ', code: 'Space' }, '0'],
  ['default', 'ALPHA', { key: '3', code: 'Digit3' }, 'SHIFT 3'],
  ['default', 'ALPHA SHIFT', { key: '3', code: 'Digit3' }, '3'],
  ['default', 'ALPHA ASTO', { key: '3', code: 'Digit3' }, '3'],
  ['azerty', 'ALPHA', { key: '"', code: 'Digit3' }, 'SHIFT 3'],
  ['yaht', '', { key: 'b', code: 'KeyB' }, 'boss'],
  ['yaht', 'ALPHA', { key: 'b', code: 'KeyB' }, '1/X'],
])('%s, after "%s": %o is %s', (map, script, stroke, expected) => {
  const meaning = meaningOf(stroke, KEYMAPS[map], faceOf(sit().press(script).desk));
  expect(meaning?.command ?? meaning?.keys.join(' ')).toBe(expected);
});

test.each([
  ['default', '1/X', 'B'],
  ['default', '-', '-'],
  ['azerty', '-', ')'],
  ['yaht', '-', 'Q'],
])('%s shows the shortcut of %s as %s', (map, key, shortcut) => {
  expect(shortcutFor(key, KEYMAPS[map])).toBe(shortcut);
});
