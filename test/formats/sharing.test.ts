import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { makeCsv } from '../../src/formats/csv.ts';
import { EXAMPLE } from '../../src/formats/example.ts';
import { makeGameFile } from '../../src/formats/gameFile.ts';
import { makeChallengeLink, makeGameLink, parseLink } from '../../src/formats/links.ts';
import { parseGameFile, parseRecording } from '../../src/formats/recording.ts';
import { termsOf } from '../../src/match/challenge.ts';
import { SOLO } from '../../src/match/game.ts';
import { recordOf, scoresOf } from '../../src/match/records.ts';
import { readFixture } from '../fixtures/read.ts';
import { people, sit } from '../support.ts';

const { log } = sit({ rules: 'yaht', dice: 'fair', honour: true, seats: people('Zoé', '李') })
  .start('-1.5E-3')
  .loadDice('12345')
  .playOn(5).desk.game;

describe('links', () => {
  test('carry a game or a challenge', async () => {
    expect(await parseLink(await makeGameLink(log))).toEqual({ game: log });
    expect(await parseLink(await makeChallengeLink(termsOf(log)))).toEqual({
      challenge: termsOf(log),
    });
    expect(await parseLink('#top')).toBeNull();
  });

  test('a challenge names its sender and their score, whatever the name ends in', async () => {
    const link = readFixture('v3/challenge-with-score.txt').trim();
    const { challenge } = await parseLink(link);
    expect(challenge.challenger).toEqual({ name: 'Zoé & Co.', score: 250 });
    expect(await parseLink(await makeChallengeLink(challenge))).toEqual({ challenge });
  });

  test.each(['.', ')', ').', ',', '%29'])('may be followed by %s', async (mark) => {
    const challenge = termsOf(log);
    expect(await parseLink((await makeGameLink(log)) + mark)).toEqual({ game: log });
    expect(await parseLink((await makeChallengeLink(challenge)) + mark)).toEqual({ challenge });
  });

  test.each([
    ['cut short', async () => (await makeGameLink(log)).slice(0, -20), /cut short/],
    ['too long', () => `#game=${'A'.repeat(40_000)}`, /30,000 characters/],
    [
      'huge when unpacked',
      () => `#game=${deflateSync(' '.repeat(2e7)).toString('base64url')}`,
      /1,000,000/,
    ],
    ['of a newer release', () => '#challenge=99&rules=yams&dice=fair&seed=1', /newer/],
    ['with a wrong score', () => '#challenge=2&score=-1&rules=yams&dice=fair&seed=1', /^score: /],
    ['with unknown rules', () => '#challenge=1&rules=poker&dice=fair&seed=1', /^rules: /],
  ])('a link %s is refused', async (_, make, message) => {
    await expect(parseLink(await make())).rejects.toThrow(message);
  });
});

describe('game files', () => {
  const text = makeGameFile(EXAMPLE, 1);

  test.each([
    ['as saved', text],
    ['with a plain seed', text.replace('"4.100000000E1"', '41')],
    [
      'in upper case',
      text.replace(/"[^"]*"/g, (word) => (word === '"You"' ? word : word.toUpperCase())),
    ],
    [
      'in lower case',
      text.replace(/"[^"]*"/g, (word) => (word === '"You"' ? word : word.toLowerCase())),
    ],
    [
      'with a BOM, CRLF and blanks',
      `\uFEFF\r\n${text.replaceAll('\n', ' \r\n').replaceAll('"ENTER"', '" ENTER "')}`,
    ],
  ])('read %s', (_, variant) => expect(parseGameFile(variant)).toEqual(EXAMPLE));

  test.each([
    [text.replace('"ENTER"', '"ENTRE"'), /events\.3: "ENTRE" is not a key/],
    [text.replace('"yams"', '"poker"'), /setup\.rules/],
    [text.replace('"seed"', '"sede"'), /seed: missing/],
    ['41 STO 00\n\nXEQ "YAMS" FROB', /FROB.* line 3/],
    ['1 '.repeat(10_001), /10,000 keys/],
    ['\n', /no keys/],
  ])('name the fault (%#)', (broken, message) =>
    expect(() => parseRecording(broken, SOLO)).toThrow(message),
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['<img src=x>', '<img src=x>'],
  ['Lee, "Jr"', '"Lee, ""Jr"""'],
])('in the CSV, %s stays text', (name, cell) => {
  const player = sit({ seats: people(name) })
    .start(5)
    .playOn();
  expect(makeCsv(scoresOf([recordOf(player.desk.game, 0)])).split('\r\n')[1]).toBe(
    `1970-01-01T00:00:00.000Z,yams,${cell},${parseInt(player.display)},no,original,5,`,
  );
});
