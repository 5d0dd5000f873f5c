/** Hints with an aim, chances, and getting better. */
import { beforeAll, describe, expect, test } from 'vitest';
import { parseHouseRules } from '../../../src/formats/houseRules.ts';
import { makeGrading, parseGrading } from '../../../src/formats/stored/grading.ts';
import { openBoxes } from '../../../src/game/card.ts';
import { boxById } from '../../../src/game/rules.ts';
import { judge } from '../../../src/match/grading.ts';
import { withoutRating } from '../../../src/solver/advice.ts';
import { createBestMoves } from '../../../src/ui/coach/bestMoves.ts';
import { createLiveChances } from '../../../src/ui/coach/chances.ts';
import { hintOf } from '../../../src/ui/coach/hint.ts';
import { judged } from '../../../src/ui/coach/judging.ts';
import { createDrill } from '../../../src/ui/coach/practice.ts';
import { createProgress } from '../../../src/ui/coach/progress.ts';
import { createReview } from '../../../src/ui/coach/review.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { chooseBox } from '../../../src/ui/turn/turn.ts';
import { rulesById } from '../../../src/variants/ruleSets.ts';
import { readFixture } from '../../fixtures/read.ts';
import { finishCard, openCoach, pass, startGame, visit } from '../harness.ts';
import {
  agreeing,
  askForHint,
  backupOf,
  deskOf,
  fill,
  recordsOf,
  restore,
  startAnotherGame,
} from '../stored.ts';

const TIMEX = rulesById('timex');
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

let coach;
beforeAll(async () => (coach = await openCoach(TIMEX)));

async function opened(tab, create, ...rest) {
  const feature = tab.use(create, ...rest);
  await pass();
  return feature;
}

const progressOf = async (tab) => opened(tab, createProgress, await opened(tab, createRecordBook));

async function finished(query = '', options = {}) {
  const tab = await startGame(`rules=timex&seed=8&${query}`, options);
  for (const box of TIMEX.boxes)
    tab.page.screen.setup().seats.forEach(() => chooseBox(tab.page, box));
  await pass();
  return tab;
}

describe('with 66554, one throw left and only Chance open', () => {
  const zeros = Object.fromEntries(TIMEX.boxes.map(({ id }) => [id, 0]));
  const scores = { ...zeros, chance: undefined };
  const position = { card: { scores, extras: 0 }, dice: [6, 6, 5, 5, 4], throwsLeft: 1 };
  const against = (chance, move) => {
    const rivals = [{ name: 'Hal', card: { scores: { ...zeros, chance }, extras: 0 } }];
    return judged(coach, { position, move, rivals });
  };
  const [bank, gamble] = [{ box: 'chance' }, { keep: [5, 5, 6, 6] }];

  test('behind, the throw is a right gamble and banking loses the game', async () => {
    expect(await against(27, gamble)).toMatchObject({ grade: 'gamble', cost: 0.5, givenAway: 0 });
    expect(await against(27, bank)).toMatchObject({
      grade: 'unwise',
      chanceLost: 0.25,
      best: gamble,
    });
  });

  test.each([10, 31])('against %i the game is decided, so it is no gamble', async (rival) => {
    expect(await against(rival, gamble)).toMatchObject({ grade: 'slip', givenAway: 0.5 });
    expect(await against(rival, bank)).toMatchObject({ grade: 'best' });
  });
});

test('a gamble is right even where another is a little better', () => {
  const moves = [
    { box: 'ones', expected: 190, chance: 0.3 },
    { box: 'twos', expected: 191, chance: 0.29 },
    { box: 'threes', expected: 200, chance: 0.1 },
  ];
  expect(moves.map((move) => judge(move, moves).grade)).toEqual(['gamble', 'gamble', 'unwise']);
});

describe('the hint', () => {
  async function hinted(tab) {
    await askForHint(tab);
    return opened(tab, createBestMoves);
  }

  test('aims at the win, and says where that parts from the points', async () => {
    const tab = await startGame('rules=timex&seed=8&seats=Ann,Bob&aim=win');
    const hints = await hinted(tab);
    const remarks = [];
    while (tab.page.screen.position()) {
      await askForHint(tab);
      await pass();
      const [best] = hints.moves();
      const [forPoints] = await coach.advise(tab.page.screen.position());
      const { reason } = hints.why() ?? {};
      if (best.expected < forPoints.expected) {
        expect([reason.better, reason.worse]).toMatchObject([best, forPoints].map(withoutRating));
        expect(reason.gain).toBe(best.expected - forPoints.expected);
        remarks.push(reason);
      } else expect(reason?.gain ?? 0).toBeGreaterThanOrEqual(0);
      hints.play(best);
    }
    expect(remarks).not.toEqual([]);
  });

  test('marks the dice that it would throw', async () => {
    const tab = await startGame('rules=timex&seed=8');
    const hints = await hinted(tab);
    const { dice } = hintOf(tab.page).advised();
    const kept = tab.page.screen.position().dice.filter((_, at) => !dice.includes(at + 1));
    expect(kept.sort()).toEqual(hints.moves()[0].keep);
  });

  test('aims at the personal best once there is one', async () => {
    const tab = await startGame('rules=timex&seed=8&aim=best');
    const first = tab.use(createBestMoves);
    expect([first.goals(), first.goal()]).toEqual([['mean'], 'mean']);
    await finishCard(tab);
    const [{ results }] = await recordsOf(tab);
    await startAnotherGame(tab, 9);
    fill(tab, 0, 10);
    const hints = await hinted(tab);
    const [best] = await coach.adviseFor(tab.page.screen.position(), {
      target: results[0].score + 1,
    });
    expect([hints.goals(), hints.moves()[0]]).toEqual([['mean', 'best'], best]);
    expect(hints.measure()).toBe(`chance of passing ${results[0].score}`);
  });
});

test.each(['original', 'real'])(
  'the live chances add up on %s dice, and bar nobody',
  async (dice) => {
    const tab = await startGame(`rules=timex&seed=8&seats=Ann,Bob&dice=${dice}`);
    const { rows } = await opened(tab, createLiveChances);
    if (dice === 'real') tab.press('6 6 6 6 6');
    chooseBox(tab.page, boxById(TIMEX, 'ones'));
    await pass();
    expect(rows().map(({ name }) => name)).toEqual(['Ann', 'Bob']);
    expect(sum(rows().map(({ chance }) => chance))).toBeCloseTo(1, 4);
    expect(rows()[0].chance).toBeLessThan(0.5);
    expect(deskOf(tab).game.players.flatMap(({ exclusions }) => exclusions)).toEqual([]);
  },
);

test('the live chance of a player with no name is labelled', async () => {
  const tab = await visit('?rules=timex');
  await newGame(tab.page, 8, { seats: [{ name: null }, { name: 'Hal', level: 'beginner' }] });
  const { rows } = await opened(tab, createLiveChances);
  expect(rows().map(({ name }) => name)).toEqual(['You', 'Hal']);
});

test.each([
  ['a hint', async (tab) => (await askForHint(tab), tab.use(createBestMoves))],
  ['dice that were played before', (tab) => startAnotherGame(tab, 8)],
  ['the dice of the example', (tab) => startAnotherGame(tab, 41)],
])('there is no chance of a personal best with %s', async (_, spoil) => {
  const tab = await finished();
  await startAnotherGame(tab, 9);
  const { rows, whyNone } = await opened(tab, createLiveChances);
  expect(rows()).toHaveLength(1);
  await spoil(tab);
  await pass(100);
  expect([rows(), whyNone()]).toEqual([[], 'This game does not count as a personal best.']);
});

test('the review follows each seat from an even chance to the result', async () => {
  const tab = await finished('seats=Ann,Bob');
  const { chances } = await opened(tab, createReview);
  const [{ results }] = await recordsOf(tab);
  const won = (seat) => Number(results.find(({ name }) => name === seat).won);
  expect(chances().map((line) => [line.length, line[0].toFixed(1), line.at(-1)])).toEqual([
    [27, '0.5', won('Ann')],
    [27, '0.5', won('Bob')],
  ]);
});

describe('the points given away', () => {
  test('are those of the review, and cost play no solver', async () => {
    let coaches = 0;
    const counted = (rules) => (coaches++, openCoach(rules));
    const tab = await finished('', { platform: { openCoach: counted } });
    await pass(60_000);
    expect(coaches).toBe(0);
    const progress = await progressOf(tab);
    expect((await progressOf(await tab.reload())).lossPerGame()).toEqual(progress.lossPerGame());
    expect(coaches).toBe(1);

    const { findings } = await opened(await finished(), createReview);
    expect(progress.lossPerGame()[0]).toBeCloseTo(-findings.value().sum.skill, 0);
    const costs = findings.value().moves.map(({ cost }) => cost);
    expect(findings.value().costliest.map(({ cost }) => cost)).toEqual(
      costs.sort((a, b) => b - a).slice(0, 3),
    );
  });

  test('are sorted into kinds of mistake, each with a practice of its own', async () => {
    const tab = await startGame('rules=timex&dice=real');
    // A large straight, put in Ones.
    for (const box of TIMEX.boxes) {
      tab.press(box.id === 'ones' ? '2 3 4 5 6' : '1 1 2 2 4');
      chooseBox(tab.page, box);
    }
    await pass();
    const progress = await progressOf(tab);
    expect(progress.kinds().map(({ kind }) => kind)).toContain('lowScore');
    expect((await progress.lesson('lowScore'))[0].position.dice).toEqual([2, 3, 4, 5, 6]);
    for (const { kind, count } of progress.kinds())
      expect(await progress.lesson(kind)).toHaveLength(count);
  });

  test('are kept for each person, and not for the computer', async () => {
    const tab = await startGame('rules=timex&seed=8&seats=Ann,Bob,Hal:beginner&speed=fastest');
    for (const box of TIMEX.boxes) {
      [0, 1].forEach(() => chooseBox(tab.page, box));
      await pass(5000);
    }
    const book = await opened(tab, createRecordBook);
    const progress = await opened(tab, createProgress, book);
    const lost = book.people().map((name) => (book.setPerson(name), progress.average()));
    expect([book.people().toSorted(), new Set(lost).size]).toEqual([['Ann', 'Bob'], 2]);
  });

  test('are found for real dice', async () => {
    const tab = await startGame('rules=timex&dice=real');
    for (const box of TIMEX.boxes) {
      tab.press('2 3 4 5 6');
      chooseBox(tab.page, box);
    }
    await pass();
    const exercises = await (await progressOf(tab)).lesson();
    expect(exercises[0].position.dice).toEqual([2, 3, 4, 5, 6]);
  });

  test('are found under house rules', async () => {
    const rules = parseHouseRules(JSON.parse(readFixture('house-rules.json')));
    const tab = await visit();
    await newGame(tab.page, 8, { rules });
    await finishCard(tab);
    const lesson = await (await progressOf(tab)).lesson();
    const practice = tab.use(createDrill, lesson);
    practice.reveal();
    await pass();
    expect([lesson[0].rules, practice.outcome()]).toEqual([rules, 'shown']);
  });

  test('are found for the records of version 1', async () => {
    const tab = await visit();
    await restore(tab, readFixture('v1/backup.json'));
    expect((await progressOf(tab)).lossPerGame()).toEqual([expect.toSatisfy((lost) => lost > 0)]);
  });

  test('go with their record, and are worked out again if damaged', async () => {
    const tab = await finished();
    const { items } = tab.browser.database;
    const gradings = () => [...items.keys()].filter((key) => key.startsWith('grading/'));
    const losses = (await progressOf(tab)).lossPerGame();
    items.set(gradings()[0], '{');
    expect((await progressOf(tab)).lossPerGame()).toEqual(losses);
    await agreeing(tab, tab.use(createRecordBook).clear());
    expect(gradings()).toEqual([]);
  });

  test('of version 2 are read whole, and those of version 1 but for their boxes', () => {
    const [first, second] = ['v2/grading-1.json', 'v3/grading-2.json'].map((it) => readFixture(it));
    expect(JSON.parse(makeGrading(parseGrading(second)))).toEqual(JSON.parse(second));
    const { people } = JSON.parse(first, (key, value) => (key === 'box' ? undefined : value));
    expect(JSON.parse(makeGrading(parseGrading(first))).people).toEqual(people);
  });

  test('of version 1 get their kinds, and keep what was learned', async () => {
    const tab = await finished();
    const { items } = tab.browser.database;
    const before = await progressOf(tab);
    (await before.lesson())[0].onLearned();
    await pass();
    const key = [...items.keys()].find((it) => it.startsWith('grading/'));
    const asVersion1 = items
      .get(key)
      .replace('"version":2', '"version":1')
      .replace(/"kind":"\w+"/g, '"box":"ones"');
    items.set(key, asVersion1);
    const after = await progressOf(tab);
    expect([after.kinds(), after.mistakes().learned]).toEqual([before.kinds(), 1]);
  });

  test('and the scores are charted for one person, from five games on', async () => {
    const tab = await visit('?rules=timex&seats=Ann,Bob');
    const book = await opened(tab, createRecordBook);
    for (let games = 0; games < 5; games++) {
      expect(book.charted()).toBeNull();
      await newGame(tab.page, games + 1);
      for (const box of TIMEX.boxes) [0, 1].forEach(() => chooseBox(tab.page, box));
      await pass();
    }
    book.setPerson('Ann');
    const ofAnn = ({ results }) => results.find(({ name }) => name === 'Ann').score;
    expect(book.charted().points).toEqual((await recordsOf(tab)).map(ofAnn));
  });
});

describe('practice', () => {
  async function answer(practice, move) {
    const { dice } = practice.waiting()[0].position;
    if ('box' in move) practice.choose(boxById(TIMEX, move.box));
    else {
      const kept = [...move.keep];
      dice.forEach((face, place) => {
        if (kept.includes(face)) kept.splice(kept.indexOf(face), 1);
        else practice.pick(place);
      });
      practice.throwDice();
    }
    await pass();
    return practice.outcome();
  }
  const bestOf = async ({ position }) => (await coach.advise(position))[0];

  test('deals the worst first, and again until it is found at the first try', async () => {
    const tab = await finished();
    const progress = await progressOf(tab);
    const lesson = await progress.lesson();
    const costs = await Promise.all(lesson.map(async (it) => (await judged(coach, it)).cost));
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));

    const [first, second] = lesson;
    const practice = tab.use(createDrill, [first, second]);
    expect(await answer(practice, first.move)).toBe('missed');
    expect(await answer(practice, await bestOf(first))).toBe('found');
    practice.next();
    practice.reveal();
    await pass();
    expect(practice.feedback()).toMatch(/^The best move is to/);
    const left = second.position.dice.filter((_, place) => !practice.isThrown(place));
    expect(left.sort()).toEqual((await bestOf(second)).keep ?? second.position.dice.toSorted());
    practice.next();
    expect([practice.waiting(), progress.mistakes().learned]).toEqual([[first, second], 0]);
    expect(await answer(practice, await bestOf(first))).toBe('found');
    practice.next();
    expect([practice.waiting(), progress.mistakes().learned]).toEqual([[second], 0]);

    // The last one left is not dealt again at once, and its reason is against the game's move.
    expect(await answer(practice, second.move)).toBe('missed');
    expect(practice.why()).toBeNull();

    practice.reveal();
    await pass();
    expect(practice.why().reason.worse).toMatchObject(second.move);
    practice.next();
    expect(practice.waiting()).toEqual([]);

    // An answer that was just seen proves nothing, in a new practice either.
    const learnedAfter = async (minutes) => {
      await pass(minutes * 60_000);
      const again = tab.use(createDrill, [first]);
      await answer(again, await bestOf(first));
      return [progress.mistakes().learned, again.sequel()];
    };
    expect(await learnedAfter(59)).toEqual([0, expect.stringMatching(/^To put it right/)]);
    expect(await learnedAfter(2)).toEqual([1, '']);

    const elsewhere = await visit();
    await restore(elsewhere, await backupOf(tab));
    const exercises = await (await progressOf(elsewhere)).lesson();
    expect(exercises[0].position).toEqual(second.position);
  });

  test('leaves the game in progress, and a retry the finished game and all that is stored', async () => {
    const tab = await finished();
    const everything = () => [deskOf(tab), [...tab.browser.database.items]];
    const before = everything();
    const { findings, retry } = await opened(tab, createReview);
    const [move] = findings.value().moves;
    expect(await answer(tab.use(createDrill, retry(move)), move.best)).toBe('found');
    expect(everything()).toEqual(before);

    await startAnotherGame(tab, 9);
    fill(tab, 0, 3);
    const lesson = await (await progressOf(tab)).lesson();
    await answer(tab.use(createDrill, lesson), await bestOf(lesson[0]));
    expect(openBoxes(TIMEX, tab.page.screen.position().card)).toHaveLength(10);
    expect(await recordsOf(tab)).toHaveLength(1);
  });
});

test('a hint stays on over a reload, for its own seat and game', async () => {
  const first = await startGame('rules=timex&seed=8&seats=Ann,Bob');
  await askForHint(first);
  const tab = await first.reload();
  const seen = [hintOf(tab.page).isOn()];
  fill(tab, 0, 1);
  seen.push(hintOf(tab.page).isOn());
  await startAnotherGame(tab, 9);
  expect([...seen, hintOf(tab.page).isOn()]).toEqual([true, false, false]);
});
