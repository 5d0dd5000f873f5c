/** A card travels as its choices, and comes out as it was played. */
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { makeChallengeLink, parseLink } from '../../src/formats/links.ts';
import { makeDuel, parseDuel } from '../../src/formats/stored/duel.ts';
import { placements, total } from '../../src/game/card.ts';
import { cardAfter } from '../../src/game/dealt.ts';
import { dealtUnder, termsOf } from '../../src/match/challenge.ts';
import { isRunning, positionOf } from '../../src/match/desk.ts';
import { cardOf, duelistIn, scoreOf } from '../../src/match/duel.ts';
import { chaptersOf, movesToReview, recordingOf } from '../../src/match/history.ts';
import { challengeFrom, resultOf, resultOfDuel, withVerdicts } from '../../src/match/result.ts';
import { advise, playPerfectly } from '../../src/solver/advice.ts';
import { coachFor } from '../../src/solver/coach.ts';
import { french } from '../../src/text/french.ts';
import { english } from '../../src/text/english.ts';
import { messageOf } from '../../src/text/message.ts';
import { headlineOf, verdictsOf, whoChoseBetter } from '../../src/text/result.ts';
import { RULE_SETS } from '../../src/variants/ruleSets.ts';
import { readFixture } from '../fixtures/read.ts';
import { solved } from '../solver/solved.ts';
import { people, sit } from '../support.ts';

/** Throws any dice again, in any order, and fills any box. */
function playedAtRandom(options, seed, stopsEarly = 0.2) {
  const random = seedrandom(String(seed));
  const player = sit({ dice: 'duplicate', ...options }).start(seed);
  while (isRunning(player.desk)) {
    const { card, dice, throwsLeft } = positionOf(player.desk);
    const marks = [4, 1, 5, 3, 2].filter((at) => at === 3 || random() < 0.6);
    const open = placements(player.desk.game.setup.rules, card, dice);
    if (throwsLeft > 0 && random() >= stopsEarly) player.press(`${marks.join(' ')} ENTER`);
    else player.move({ box: open[Math.floor(random() * open.length)].box.id });
  }
  return player.desk.game;
}

function playedPerfectly(seed, options) {
  const player = sit({ dice: 'duplicate', ...options }).start(seed);
  const solution = solved(player.desk.game.setup.rules);
  while (isRunning(player.desk)) player.move(advise(solution, positionOf(player.desk))[0]);
  return player.desk.game;
}

const judged = (result) =>
  withVerdicts(
    coachFor(result.rules, async () => solved(result.rules)),
    result,
  );

test('the choices alone give each seat’s card and decisions, under any rules', () => {
  const games = fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    dice: fc.constantFrom('duplicate', 'loaded'),
    seats: fc.constantFrom(people('A'), people('A', 'B', 'C')),
    order: fc.constantFrom('rotate', 'card'),
    honour: fc.boolean(),
    dealtAs: fc.integer({ min: 0, max: 2 }),
  });
  const property = fc.property(games, fc.integer({ min: 1, max: 1e6 }), (options, seed) => {
    const game = playedAtRandom(options, seed);
    const chapters = chaptersOf(recordingOf(game.log));
    game.players.forEach(({ card }, seat) => {
      const played = cardOf(termsOf(game.log, seat), duelistIn(game, seat, chapters));
      expect(cardAfter(played)).toEqual(card);
      expect(played.decisions).toEqual(movesToReview(chapters, seat).map((it) => it.decision));
    });
  });
  fc.assert(property, { seed: 38, numRuns: 40 });
});

test('perfect play on the same dice is what following every hint scores', () => {
  for (const seed of [1, 2, 20270101]) {
    const { log, players } = playedPerfectly(seed);
    const played = playPerfectly(solved(log.setup.rules), dealtUnder(termsOf(log)));
    expect(cardAfter(played)).toEqual(players[0].card);
  }
});

describe('a challenge link', () => {
  /** All that a card can have had. The other aids come only with a bare score. */
  const aids = ['hint', 'take-back', 'known-dice'];

  const game = playedAtRandom({}, 0.123456789);
  const challenge = { ...termsOf(game.log), friend: { ...duelistIn(game, 0), name: 'Zoé & Co?' } };

  test('stays under 500 characters, with every throw used, a long name and a long address', async () => {
    const address = 'https://someone-with-a-long-name.github.io/hp41-yams/';
    const name = '春眠不覚暁処処聞啼鳥夜来風雨声花落知多少床前明月';
    for (const rules of RULE_SETS) {
      for (let seed = 1; seed <= 5; seed++) {
        const played = playedAtRandom({ rules }, `0.98765432${seed}`, 0);
        const friend = { ...duelistIn(played, 0), name, gameId: '0q1r2s3t4u5v6abc', aids };
        const link = address + (await makeChallengeLink({ ...termsOf(played.log), friend }));
        expect(link.length, rules.id).toBeLessThan(500);
      }
    }
  });

  test('is refused wherever it is cut, and whichever character is changed', async () => {
    const link = await makeChallengeLink(challenge);
    for (let at = link.indexOf('='); at < link.length; at++) {
      await expect(parseLink(link.slice(0, at))).rejects.toThrow('cut short or damaged');
      if (at <= link.indexOf('data=')) continue;
      const changed = link.slice(0, at) + (link[at] === 'w' ? 'A' : 'w') + link.slice(at + 1);
      // The last byte before the checksum has spare bits, which change nothing.
      const read = await parseLink(changed).catch((error) => error.message);
      expect([{ challenge }, 'the link is cut short or damaged']).toContainEqual(read);
    }
  });

  const OLD = '#challenge=2&from=Zo%C3%A9+%26+Co%3F&score=250&rules=yams&dice=fair&seed=8';
  test.each([
    ['escaped whole', (link) => `#${encodeURIComponent(link.slice(1))}`],
    ['with its & escaped for HTML', (link) => link.replaceAll('&', '&amp;')],
    ['with a parameter added', (link) => `${link}&fbclid=IwAR0-x_y`],
    ['with a query added', (link) => `${link}?utm_source=chat&utm_medium=social`],
    [
      'escaped, with a query added',
      (link) => `#${encodeURIComponent(link.slice(1))}?utm_source=chat`,
    ],
  ])('opens %s, as an old one does', async (_, mangle) => {
    expect(await parseLink(mangle(await makeChallengeLink(challenge)))).toEqual({ challenge });
    expect(await parseLink(mangle(OLD))).toEqual(await parseLink(OLD));
  });

  const { choices } = challenge.friend;
  test.each([
    ['too few', choices.slice(0, -1)],
    ['too many', [...choices, { row: 0 }]],
    ['a fourth throw', [...Array(3).fill({ dieNumbers: [1] }), ...choices]],
    ['a box twice', Array(13).fill({ row: 0 })],
    ['a box that the card lacks', [...choices.slice(0, -1), { row: 13 }]],
  ])('with impossible moves is refused: %s', async (_, forged) => {
    const link = await makeChallengeLink({
      ...challenge,
      friend: { ...challenge.friend, choices: forged },
    });
    await expect(parseLink(link)).rejects.toThrow('not a whole game on these dice');
  });

  test('of version 4, and a stored duel of version 1, keep their scores', async () => {
    const { challenge: sent } = await parseLink(readFixture('v4/answer.txt').trim());
    const duel = parseDuel(readFixture('v4/duel-1.json'));
    expect([sent.answers, sent.friend]).toEqual([duel.own, duel.friend]);
    expect([scoreOf(sent, sent.answers), scoreOf(duel.terms, duel.friend)]).toEqual([74, 88]);
    expect(parseDuel(makeDuel(duel))).toEqual(duel);
  });
});

test('after a game of several people, a challenge has the dice and the score of its sender', () => {
  const game = playedAtRandom({ seats: people('Ann', 'Ben') }, 7);
  const result = resultOf(game);
  const sent = challengeFrom(
    result,
    result.finishers.find(({ name }) => name === 'Ben'),
    'Ben',
  );
  const bens = total(game.setup.rules, game.players[1].card);
  expect([sent.dealtAs, scoreOf(sent, sent.friend)]).toEqual([1, bens]);
});

describe('a result', () => {
  const [careless, perfect] = [playedAtRandom({}, 20270101), playedPerfectly(20270101)];
  const terms = termsOf(perfect.log);
  const [own, friend] = [duelistIn(careless, 0), { ...duelistIn(perfect, 0), aids: ['hint'] }];
  const [low, high] = [scoreOf(terms, own), scoreOf(terms, friend)];

  test('has figures that add up to the score, and the HP-41 for a rival in a daily game', async () => {
    const { finishers } = await judged(resultOf(careless));
    expect(finishers.map(({ name, score }) => [name, score])).toEqual([
      ['HP-41', high],
      [null, low],
    ]);
    const { mean, luck, lost, perfect: best } = finishers[1].verdict;
    expect([mean, mean + luck - lost, best]).toEqual([311, low, high]);
  });

  test('of a duel says who won and who chose better, and never takes the friend for the reader', async () => {
    const result = await judged(resultOfDuel({ terms, own, friend }));
    expect(headlineOf(result, english)).toBe(`Your friend wins by ${high - low}`);
    expect(whoChoseBetter(result, french)).toMatch('part, votre ami a mieux joué');
    const { lines, shared } = verdictsOf(result, english);
    expect(shared).toBe(`Perfect play averages 311, and scores ${high} with these dice.`);
    expect(lines[0]).toMatch(/^The dice (added|cost) \d+, and the choices cost nothing\.$/);
  });

  test('as a message has both scores, the verdicts, the day and any help, and no box', async () => {
    const result = await judged(
      resultOfDuel({ terms, own: friend, friend: { ...own, name: 'Ann' } }),
    );
    const sender = { finisher: result.finishers[0], name: null };
    expect(messageOf(result, sender, 'link', english).split('\n')).toEqual([
      'HP-41 Yams, the daily game of 1 January 2027',
      `I win by ${high - low}.`,
      expect.stringMatching(`^Me: ${high}\\. The dice .* nothing\\. Played with a hint\\.$`),
      expect.stringMatching(`^Ann: ${low}\\. The dice `),
      expect.stringMatching('^Perfect play averages 311'),
      'Both cards, and the return game:',
      'link',
    ]);
  });
});
