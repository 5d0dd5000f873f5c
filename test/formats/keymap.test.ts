import { readdirSync, readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { KEY_NAMES, keyForLetter } from '../../src/hp41/keys.ts';
import { parseJson } from '../../src/formats/json.ts';
import { keymapOf, KEYMAPS, KeymapSchema, parseKeymap } from '../../src/formats/keymap.ts';
import { decodeText } from '../../src/formats/text.ts';

const read = (text) => keymapOf(parseKeymap(parseJson(text)));

test('the shipped files pass the schema, and are the maps on offer', () => {
  const files = readdirSync('keymaps').filter((name) => /(?<!schema)\.json$/.test(name));
  const maps = files.map((name) => [
    name.slice(0, -5),
    read(readFileSync(`keymaps/${name}`, 'utf8')),
  ]);
  expect(Object.fromEntries(maps)).toEqual(KEYMAPS);
});

test('keymaps/schema.json describes the schema that we check with', () => {
  const published = JSON.parse(readFileSync('keymaps/schema.json', 'utf8'));
  expect(published).toEqual(
    toJsonSchema(KeymapSchema, { errorMode: 'ignore', typeMode: 'output' }),
  );
});

test.each(Object.entries(KEYMAPS))('%s makes every key typeable', (_, { keys }) => {
  expect(new Set(keys.values())).toEqual(new Set(KEY_NAMES));
});

test('a letter presses the key that bears it', () => {
  for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
    expect(KEYMAPS.default.keys.get(letter)).toBe(keyForLetter(letter.toUpperCase()));
  }
});

test.each([
  ['{"letters": {"yams": "Z"}}', /letters\.yams: Z is on the 1 key.*ones/],
  ['{"letters": {"yams": "X"}}', /letters\.yams: X is on the 6 key.*sixes/],
  ['{"letters": {"yams": "N"}}', /letters\.yams: N is on the ENTER key/],
  ['{"letters": {"threeOfAKind": "C"}}', /letters\.threeOfAKind: .*fourOfAKind/],
  ['{"letters": {"yams": "Q"}}', /letters\.yams: .*minus/],
  ['{"letters": {"fullHouse": "L"}}', /letters\.fullHouse: .*largeStraight/],
  ['{"letters": {"yams": "7"}}', /letters\.yams: must be one letter/],
  ['{"letters": {"ones": "A"}}', /letters\.ones: not a lower box/],
  ['{"keys": {"a": "SINE"}}', /keys\.a: no key is called "SINE"/],
  ['{"keys": {"Entre": "ENTER"}}', /keys\.Entre: no computer key/],
  ['{"keys": {"a": "SIN", "A": "COS"}}', /keys\.A: .*already/],
  ['{"key": {}}', /^key: /],
  ['{"version": 2}', /version: 2 comes from a newer release/],
  ['{\n"keys": {\n"a": SIN\n}\n}', /line 3/],
  ['{"keys": ["SIN"]}', /^keys: expected an object in \{ \}, not \["SIN"\]$/],
  ['{"commands": ["boss"]}', /^commands: expected an object/],
  ['{"keys": {"q": 17}}', /^keys\.q: no key is called 17$/],
  ['{"name": 7}', /^name: expected text in quotes, not 7$/],
  ['{"format": "hp41-yams game"}', /^this is a saved game, not a keymap$/],
  ['[]', /object/],
  [' ', /empty/],
])('%s is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('two boxes may swap letters, and a key may be unbound', () => {
  const map = read('{"letters": {"threeOfAKind": "C", "fourOfAKind": "B"}, "keys": {"q": null}}');
  expect([map.letters.threeOfAKind, map.keys.get('q')]).toEqual(['C', null]);
});

test('a key may be a bare digit or a legend', () => {
  const { keys } = read('{"keys": {"q": 7, "w": "×", "e": "ENTER↑", "r": "−", "t": 0}}');
  expect([...'qwert'].map((key) => keys.get(key))).toEqual(['7', '*', 'ENTER', '-', '0']);
});

const CLEAN = '{\n"name": "é",\n"keys": {"PageUp": "SIN"},\n"letters": {"threeOfAKind": "H"}\n}';

test.each([
  ['a BOM', Buffer.from(`\uFEFF${CLEAN}`)],
  ['CRLF and blank lines', Buffer.from(CLEAN.replaceAll('\n', ' \r\n\r\n'))],
  ['UTF-16 LE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['no-break spaces', Buffer.from(CLEAN.replaceAll(' ', '\u00a0'))],
  [
    'other case and blanks',
    Buffer.from('{"Name": "é", "KEYS ": {" pageup": " sin "}, "Letters": {"THREEOFAKIND": "h"}}'),
  ],
])('a keymap with %s reads like a clean one', (_, bytes) => {
  expect(read(decodeText(bytes))).toEqual(read(CLEAN));
});
