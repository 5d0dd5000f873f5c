import { expect, test } from 'vitest';
import { keymapOf, KEYMAPS, parseKeymap, shortcutFor } from '../../../src/formats/keymap.ts';
import { calculatorAsShown } from '../../../src/match/desk.ts';
import { bindingOf, commandShortcuts } from '../../../src/ui/input/bindings.ts';
import { sit } from '../../support.ts';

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
  ['default', '', { key: 'и', code: 'KeyB' }, '1/X'],
  ['default', '', { key: 'ж', code: 'Semicolon' }, 'SHIFT'],
  ['default', 'ALPHA', { key: 'Н', code: 'KeyY', shiftKey: true }, '*'],
  ['yaht', '', { key: 'и', code: 'KeyB' }, 'boss'],
  ['default', '', { key: 'ы', code: 'KeyS', altKey: true }, 'sound'],
  ['default', '', { key: 'ß', code: 'Minus' }, undefined],
  ['default', '', { key: 'é', code: 'Digit2' }, '2'],
  ['default', '', { key: '"', code: 'Digit3' }, '3'],
  ['default', '', { key: '"', code: 'Digit2', shiftKey: true }, 'ALPHA'],
  ['default', '', { key: '!', code: 'Digit1', shiftKey: true }, undefined],
  ['default', '', { key: '[', code: 'Digit5', altKey: true }, 'USER'],
  ['azerty', '', { key: '[', code: 'Digit5', altKey: true, altGraph: true }, 'USER'],
  ['default', '', { key: 'ß', code: 'KeyS', altKey: true, altGraph: true }, 'sound'],
  ['default', '', { key: '–', code: 'Minus', altKey: true }, 'slower'],
  ['default', '', { key: 'ś', code: 'KeyS', altGraph: true }, undefined],
  ['default', '', { key: 'Dead', code: 'Quote' }, 'ALPHA'],
  ['default', '', { key: 'Dead', code: 'BracketLeft' }, undefined],
  ['default', 'ALPHA', { key: 'ÿ', code: 'KeyY' }, '*'],
  ['yaht', '', { key: 'b', code: 'KeyB' }, 'boss'],
  ['yaht', 'ALPHA', { key: 'b', code: 'KeyB' }, '1/X'],
])('%s, after "%s": %o is %s', (map, script, stroke, expected) => {
  const meaning = bindingOf(stroke, KEYMAPS[map], calculatorAsShown(sit().press(script).desk));
  expect(meaning?.command ?? meaning?.keys.join(' ')).toBe(expected);
});

test.each([
  ['default', '1/X', 'B'],
  ['default', '-', '-'],
  ['azerty', '-', ')'],
  ['yaht', '-', 'Q'],
])('%s shows the shortcut of %s as %s', (map, key, shortcut) => {
  expect(shortcutFor(key, KEYMAPS[map], 'Spc')).toBe(shortcut);
});

test('a key that a keymap switches off has no stand-in', () => {
  const keymap = keymapOf(parseKeymap({ keys: { и: null } }));
  expect(bindingOf({ key: 'и', code: 'KeyB' }, keymap, calculatorAsShown(sit().desk))).toBeNull();
});

test('a command of one’s own is listed beside the Alt shortcuts', () => {
  const listed = commandShortcuts(keymapOf(parseKeymap({ commands: { F9: 'boss' } })));
  expect(listed.map(({ key, needsAlt }) => (needsAlt ? `Alt+${key}` : key)).join(' ')).toBe(
    'f9 Alt+a Alt+s Alt+f Alt+d Alt+p Alt+t Alt+b Alt++ Alt+-',
  );
});
