import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson, readJson } from '../../src/formats/json.ts';
import { parseKeymap } from '../../src/formats/keymap.ts';
import { parsePosition } from '../../src/formats/position.ts';
import { parseGameFile } from '../../src/formats/recording.ts';
import { makeRulesFile, parseRulesFile } from '../../src/formats/rulesFile.ts';
import { readFixture } from '../fixtures/read.ts';

/** The same JSON with a comment on each line, and a comma after each last item. */
const annotated = (json) =>
  JSON.stringify(JSON.parse(json), null, '\u00a0')
    .replace(/[^,[{](?=\n\u00a0*[\]}])/g, '$&,')
    .replaceAll('\n', ' // 6" wide\r\n/* "a\nnote" */');

test.each([
  ['rules', (text) => makeRulesFile(parseRulesFile(text)), 'house-rules.json'],
  ['a keymap', (text) => readJson(text, parseKeymap), 'v1/keymap.json'],
  ['a game', parseGameFile, 'v4/game-4.json'],
])('%s may have comments and trailing commas', (_, read, fixture) => {
  const text = readFixture(fixture);
  expect(read(`// Ours\n${annotated(text)} // The end`)).toEqual(read(text));
});

test('so may a position', () => {
  expect(
    parsePosition('{"rules":"yams","card":{},"dice":[1,2,3,4,5,],"throwsLeft":2,} // Hm'),
  ).toEqual(parsePosition('{"rules":"yams","card":{},"dice":"12345","throwsLeft":2}'));
});

test('comments and trailing commas change no value', () => {
  const examples = [['{"__proto__": {"a": "//"}, "b\\"": ["/*", "\u00a0", ",]"]}']];
  fc.assert(
    fc.property(fc.json(), (json) => {
      expect(JSON.stringify(parseJson(annotated(json)))).toBe(JSON.stringify(JSON.parse(json)));
    }),
    { seed: 41, examples },
  );
});

test.each([
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3: a comma or a closing bracket is missing before "b"'],
  ['{\r"a": [1, 2\r}', 'line 3: a comma or a closing bracket is missing before }'],
  ['/* One\ntwo */ {"a" 1}', 'line 2: a colon is missing before 1'],
  ['{"a": ,\n"b": 2}', 'line 1: a value is missing before ,'],
  ['{"a": 1,\n, "b": 2}', /^line 2: a .* is missing before ,$/],
  ['{"a": 1,\n2: 3}', 'line 2: a name in quotes is missing before 2'],
  ['{\n"a": [1,\n\n', 'line 2: it ends before its last } or ]'],
  ['{"a": 1}\n}', 'line 2: } comes after the end'],
  ['{\n"a": "Ours,\n"b": 2}', 'line 2: "Ours, lacks its closing quote'],
  ['{"a": 1}\n/* Ours', 'line 2: /* Ours lacks its closing */'],
  ['{"a": "C:\\users"}', 'line 1: each \\ in "C:\\users" must be written \\\\'],
  ['{"a": "b\tc"}', 'line 1: "b c" holds a tab'],
  ['{\n“a”: 1}', 'line 2: “a” cannot be read: text goes in straight quotes'],
  ['{\n# Ours\n}', /^line 2: # cannot be read: .* a comment after \/\/$/],
  ['{"a": 1.}', 'line 1: 1. cannot be read'],
  ['// Nothing yet\n', 'the file is empty'],
  ['['.repeat(500_000), 'this is not valid JSON'],
])('a fault gets its line and its cause (%#)', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});
