import { expect, test } from 'vitest';
import { parseBackup } from '../../src/formats/backup.ts';
import { parseJson } from '../../src/formats/json.ts';
import { parseKeymap } from '../../src/formats/keymap.ts';
import { decodeText } from '../../src/formats/text.ts';
import { problems } from '../../src/text/en/problems.ts';
import { explain } from '../../src/text/problem.ts';
import { readFixture } from '../fixtures/read.ts';

test('a refusal is worded by the dictionary that explains it', () => {
  const french = {
    ...problems,
    at: (place, why) => `${place} : ${why}`,
    keymap: { unknownKey: (found) => `aucune touche ne s’appelle ${found}` },
  };
  expect.assertions(2);
  try {
    parseKeymap({ keys: { q: 'SINUS' } });
  } catch (error) {
    expect(error.message).toBe('keys.q: no key is called "SINUS"');
    expect(explain(error, { problems: french })).toBe(
      'keys.q : aucune touche ne s’appelle "SINUS"',
    );
  }
});

test.each([
  ['{}', 'this is not a backup'],
  ['[1]', 'this is not a backup'],
  [readFixture('v1/keymap.json'), 'this is not a backup'],
  [readFixture('v1/game.json'), 'this is a saved game, not a backup'],
  ['{"format": "hp41-yams backup", "version": 99}', 'version: 99 comes from a newer release'],
])('a file that is no backup of ours is called that (%#)', (text, message) => {
  expect(() => parseBackup(text)).toThrow(expect.objectContaining({ message }));
});

test('a backup reads alike with its field names in capitals', () => {
  const text = readFixture('v1/backup.json');
  const shouted = text.replace(/"[a-z][a-zA-Z]+"(?=:)/g, (name) => name.toUpperCase());
  expect(parseBackup(shouted)).toEqual(parseBackup(text));
});

test.each([
  ['{\n"a": 1,\n"b": x,\n"c": 3\n}', 'line 3 is not valid JSON'],
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3 is not valid JSON'],
  ['{\n"a": [1,\n\n', 'line 2 is not valid JSON'],
  ['{\n// note\n}', 'line 2 is not valid JSON'],
  ['['.repeat(500_000), 'this is not valid JSON'],
])('a fault in JSON is placed (%#)', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test('a no-break space is a blank between values, and itself inside a string', () => {
  expect(parseJson('{\u00a0"a\\"":\u00a0"\u00a0"}')).toEqual({ 'a"': '\u00a0' });
});

test.each([
  ['Windows-1252', Buffer.from('{"name": "é"}', 'latin1')],
  ['UTF-16 without its mark', Buffer.from('{}', 'utf16le')],
])('%s is to be saved as UTF-8', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow('save it as UTF-8');
});
