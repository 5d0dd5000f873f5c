/** Real dice and duplicate dice. */
import { describe, expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../src/formats/backup.ts';
import { makeGameFile } from '../../src/formats/gameFile.ts';
import { makeChallengeLink, makeGameLink, parseLink } from '../../src/formats/links.ts';
import { parseGameFile } from '../../src/formats/recording.ts';
import { makeSave, parseSave } from '../../src/formats/stored/save.ts';
import { canBeDealtAgain, termsOf } from '../../src/match/challenge.ts';
import { positionOf } from '../../src/match/desk.ts';
import { chaptersOf, movesToReview, recordingOf, takeBack } from '../../src/match/history.ts';
import { english } from '../../src/text/english.ts';
import { narrate } from '../../src/text/narration.ts';
import { readFixture } from '../fixtures/read.ts';
import { people, sit } from '../support.ts';

const diceOf = (player) => player.display.slice(0, 5);

describe('real dice', () => {
  const started = (options = {}) => sit({ dice: 'real', ...options }).start(41);

  test('five faces and a box make a turn', () => {
    const player = started();
    expect(player.display).toBe('_____+-BCFYS');
    expect(player.press('446').display).toBe('446__+-BCFYS');
    expect(player.press('44 C').display).toBe('_____+-BFYS');
    expect([player.register(12), player.desk.game.players[0].exclusions]).toEqual([42, []]);
  });

  test.each(['7', 'ENTER'])('%s waits for the faces', (key) => {
    const player = started().press('44');
    const before = player.desk;
    expect(player.press(key).desk).toBe(before);
    expect(player.refusal).toMatch(/Enter the faces/);
  });

  test('a slip is corrected with ←, even after the fifth die', () => {
    expect(diceOf(started().press('45 BACK 4 644 BACK BACK 23'))).toBe('44623');
  });

  test('the point says that it was an earlier throw, and then only the thrown dice are asked for', () => {
    const player = started().press('34264 .');
    expect(positionOf(player.desk).throwsLeft).toBe(2);
    expect(diceOf(player.press('134 ENTER'))).toBe('_4__4');
    expect(positionOf(player.press('214').desk)).toMatchObject({
      dice: [2, 4, 1, 4, 4],
      throwsLeft: 1,
    });
  });

  test('← erases the faces of this throw, and never a die that was kept', () => {
    const player = started().press('34264 . 134 ENTER');
    const dice = ['2 BACK', 'BACK', '615 BACK', 'BACK BACK BACK'].map((keys) =>
      diceOf(player.press(keys)),
    );
    expect(dice).toEqual(['_4__4', '_4__4', '641_4', '_4__4']);
  });

  test('SHIFT erases any one die, and ← then erases the face that took its place', () => {
    const player = started().press('34264 SHIFT');
    expect([player.display, player.press('6').refusal]).toEqual([
      'DIE? _',
      expect.stringMatching(/^Which die/),
    ]);
    player.desk = parseSave(makeSave(player.desk)).desk;
    expect(diceOf(player.press('2 5'))).toBe('35264');
    player.desk = parseSave(makeSave(player.desk)).desk;
    expect(diceOf(player.press('BACK'))).toBe('3_264');
    expect(diceOf(player.press('SHIFT BACK 1'))).toBe('31264');
  });

  test('a replay tells the faces that were entered', () => {
    const chapters = chaptersOf(recordingOf(started().press('12345 S 44644').desk.game.log));
    expect(narrate(chapters.at(-1), english)).toBe('The dice show 4 4 6 4 4.');
  });

  test('an entry outlasts pausing and saving', () => {
    const player = started().press('34 ON');
    player.desk = parseSave(makeSave(player.desk, 0)).desk;
    expect(diceOf(player.press('ON R/S 264'))).toBe('34264');
  });

  test('the computer throws for itself', () => {
    const player = started({ seats: [...people('Ann'), { name: 'Hal', level: 'club' }] });
    expect(diceOf(player.press('11111 Y'))).toMatch(/^[1-6]{5}$/);
    expect(diceOf(player.press('R/S 1'))).toBe('_____');
  });

  test('a box can be taken back, and the game reviewed from its log', () => {
    const player = started().press('34264 . 134 ENTER 2 5 BACK 14 R/S 4');
    expect(diceOf(sit({}, takeBack(player.desk)))).toBe('24144');
    for (const box of '1 2 3 5 6 + - B C F Y S'.split(' ')) player.press(`12345 ${box}`);
    const chapters = chaptersOf(recordingOf(player.desk.game.log));
    expect(sit({}, chapters.at(-1).after).display).toBe(player.display);
    const decisions = movesToReview(chapters, 0).map(({ decision }) => decision);
    expect(decisions.slice(0, 3)).toMatchObject([
      { position: { dice: [3, 4, 2, 6, 4], throwsLeft: 2 }, move: { keep: [4, 4] } },
      { position: { dice: [2, 4, 1, 4, 4], throwsLeft: 1 }, move: { box: 'fours' } },
      { position: { dice: [1, 2, 3, 4, 5], throwsLeft: 0 }, move: { box: 'ones' } },
    ]);
    expect(decisions).toHaveLength(14);
  });
});

describe('← in a log of real dice', () => {
  // Its first turn is 34264 . 134 ENTER 2 ← 614 R/S 4, which scores 8 if ← erases the kept 4.
  const OLD_GAME = readFixture('v2/real-dice-game.json');
  const replayed = (log) => sit({}, chaptersOf(recordingOf(log)).at(-1).after);
  const foursIn = (log) => replayed(log).register(16);

  test('keeps its old meaning in a file of version 2, and when that is saved again', async () => {
    const log = parseGameFile(OLD_GAME);
    expect([foursIn(log), replayed(log).display]).toEqual([8, '89 PTS']);
    expect(parseGameFile(makeGameFile(log))).toEqual(log);
    expect((await parseLink(await makeGameLink(log))).game).toEqual(log);
  });

  test('keeps it on the desk, when set aside and in the records of a backup', () => {
    const foursInAll = ({ desk, setAside, games }) =>
      [desk.game.log, setAside[0].game.log, games[0].log].map(foursIn);
    const backup = parseBackup(readFixture('v2/real-dice-backup.json'));
    expect(foursInAll(backup)).toEqual([8, 8, 8]);
    expect(foursInAll(parseBackup(makeBackup(backup)))).toEqual([8, 8, 8]);
  });

  test('has both meanings in a game that was begun before version 3', () => {
    const player = sit({}, parseSave(readFixture('v2/real-dice-desk.json')).desk);
    expect(diceOf(player.press('BACK BACK 123 SHIFT 5 6'))).toBe('55126');
    const { log } = parseSave(makeSave(player.desk)).desk.game;
    expect([foursIn(log), diceOf(replayed(log))]).toEqual([8, '55126']);
    expect(parseGameFile(readFixture('v3/game-3.json'))).toEqual(log);
  });

  test('is the key of today in a file of version 3', () => {
    expect(foursIn(parseGameFile(OLD_GAME.replace('"version":2', '"version":3')))).toBe(12);
  });
});

describe('duplicate dice', () => {
  const started = (options = {}, seed = 7) => sit({ dice: 'duplicate', ...options }).start(seed);

  test('a turn’s dice do not depend on the turns before it', () => {
    const plain = started().press('R/S 1');
    expect(diceOf(started().press('123 ENTER 45 ENTER Y'))).toBe(diceOf(plain));
  });

  test('a die does not depend on which others are thrown with it', () => {
    const all = diceOf(started().press('12345 ENTER'));
    const alone = [...'12345'].map((at) => diceOf(started().press(`${at} ENTER`))[at - 1]);
    expect(alone.join('')).toBe(all);
  });

  test('a challenge from several seats deals the sender’s own dice', async () => {
    const sender = started({ seats: [{ name: 'Hal', level: 'club' }, ...people('Ann')] });
    const [hals, anns] = [diceOf(sender), diceOf(sender.press('R/S 1'))];
    const { challenge } = await parseLink(
      await makeChallengeLink(termsOf(sender.desk.game.log, 1)),
    );
    expect(diceOf(started({ dealtAs: challenge.dealtAs }, challenge.seed))).toBe(anns);
    expect(anns).not.toBe(hals);
  });

  test('other dice of several seats cannot be dealt again, and those of one still are', () => {
    const isPossible = (options) => canBeDealtAgain(sit(options).start(7).desk.game.setup);
    expect(
      [{}, { dice: 'fair' }, { dice: 'real' }, { seats: people('A', 'B') }].map(isPossible),
    ).toEqual([true, true, false, false]);
  });

  test.each([
    ['v2', 'loaded'],
    ['v4', 'duplicate'],
  ])('a link of %s deals %s dice, which never change', async (version, kind) => {
    const [link, ...shown] = readFixture(`${version}/duplicate-dice.txt`).trim().split('\n');
    const { challenge } = await parseLink(link);
    const { dice, seed, dealtAs } = challenge;
    const player = started({ dice, dealtAs }, seed);
    const displays = [player.display, player.press('135 ENTER').display, player.playOn().display];
    expect([dice, ...displays]).toEqual([kind, ...shown]);
    expect(await parseLink(await makeChallengeLink(challenge))).toEqual({ challenge });
  });
});

test('a rematch passes the first throw on, unless the seats have changed', () => {
  const player = sit({ seats: people('A', 'B', 'C') }).start(5);
  const order = () => player.desk.game.setup.seats.map(({ name }) => name).join('');
  expect([0, 1, 2].map(() => player.playOn().press('R/S') && order())).toEqual([
    'BCA',
    'CAB',
    'ABC',
  ]);
  const others = sit({ seats: people('A', 'C', 'B') }, player.playOn().desk).press('R/S');
  expect(others.flashes).toEqual(['A']);
});
