import { describe, expect, test } from 'vitest';
import { parseBackup } from '../../src/formats/backup.ts';
import { parseJson, readJson } from '../../src/formats/json.ts';
import { parseKeymap } from '../../src/formats/keymap.ts';
import { parseScript } from '../../src/formats/keyScript.ts';
import { parsePosition } from '../../src/formats/position.ts';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { parseProgramFile } from '../../src/formats/programs/load.ts';
import { parseRulesFile } from '../../src/formats/rulesFile.ts';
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

describe('a Windows-1252 letter', () => {
  const saved = (text) => decodeText(Buffer.from(text, 'latin1'));
  const RULES = readFixture('house-rules.json');

  test('does no harm in a comment, or in a field that nobody reads', () => {
    expect(parseScript(saved('2 ENTER # carré\n*'))).toEqual(['2', 'ENTER', '*']);
    expect(parseListing(saved('X^2 ; carré\nEND'))).toEqual(parseListing('X^2\nEND'));
    const position = '{"rules":"yams","card":{},"dice":"12345","throwsLeft":2';
    expect(parsePosition(saved(`${position},"note":"été"}`))).toEqual(
      parsePosition(`${position}}`),
    );
  });

  test.each([
    ['a script', parseScript, '1 # é\n"é"', 2],
    ['a listing', parseListing, '1 ; é\n2\n"été"\nEND', 3],
    [
      'the name of house rules',
      parseRulesFile,
      RULES.replace(/^{/, '\n{').replace(/"name": "/, '$&é'),
      RULES.split(/"name": "/)[0].split('\n').length + 1,
    ],
    ['a keymap', (text) => readJson(text, parseKeymap), '{"keys":\n{"é": "2"}}', 2],
    ['the blanks of JSON', parseJson, '{\n\n\u00a0"a": 1}', 3],
  ])('is refused with its line in %s', (_, read, text, line) => {
    expect(() => read(saved(text))).toThrow(
      `line ${line}: the file has a character that cannot be read: save it as UTF-8`,
    );
  });
});

test('a module image is not a text file', () => {
  const image = Buffer.concat([Buffer.from('MOD1'), Buffer.alloc(60), Buffer.from([0xc3, 0xff])]);
  expect(() => parseProgramFile('math.mod', image)).toThrow(/^this is not a text file$/);
});
