/** The New game sheet, and what follows a game: Play again, the tally, challenges and the streak. */
import { describe, expect, test, vi } from 'vitest';
import { OPTIONS } from '../../../src/formats/options.ts';
import { variantOf, yamsWith } from '../../../src/game/yams.ts';
import { termsOf } from '../../../src/match/challenge.ts';
import { dailyDate } from '../../../src/match/daily.ts';
import { statusOf } from '../../../src/match/desk.ts';
import { tallyAgainst } from '../../../src/match/records.ts';
import { standings } from '../../../src/match/turns.ts';
import { french } from '../../../src/text/french.ts';
import { english } from '../../../src/text/english.ts';
import { createDaily } from '../../../src/ui/games/daily.ts';
import { challengeLink } from '../../../src/ui/games/links.ts';
import { createPlan } from '../../../src/ui/games/plan.ts';
import {
  withLevel,
  withName,
  withSeatAdded,
  withSeatMovedUp,
} from '../../../src/ui/games/seats.ts';
import { newGame, playChallenge, playNextGame } from '../../../src/ui/games/start.ts';
import { chooseBox, headline } from '../../../src/ui/turn/turn.ts';
import { rulesById } from '../../../src/variants/ruleSets.ts';
import { people } from '../../support.ts';
import { finishCard, pass, startGame, visit } from '../harness.ts';
import { agreeing, deskOf, recordsOf } from '../stored.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

async function openSheet(tab) {
  const plan = tab.use(createPlan);
  await pass();
  return plan;
}

async function start(tab, choose) {
  const plan = await openSheet(tab);
  choose(plan);
  await agreeing(tab, plan.start());
  await pass();
  return deskOf(tab).game;
}

const spell = (seats) => OPTIONS.seats.spell(seats);

describe('the sheet', () => {
  test.each([
    ['alone', 'You', 'duplicate'],
    ['computer', 'You,HP-41:club', 'duplicate'],
    ['people', 'You,Player 2', 'duplicate'],
    ['real', 'You', 'real'],
  ])('starts a game of the kind %s, which Play then starts again', async (kind, seats, dice) => {
    const tab = await visit();
    const { setup } = await start(tab, (plan) => plan.chooseKind(kind));
    expect([spell(setup.seats), setup.dice]).toEqual([seats, dice]);
    const later = await tab.reload();
    await agreeing(later, newGame(later.page));
    expect(deskOf(later).game.setup).toEqual(setup);
    expect((await openSheet(later)).kind()).toBe(kind);
  });

  test('changes nothing until Start, nor if the player keeps the game in progress', async () => {
    const tab = await startGame();
    const before = tab.page.preferences.settings();
    const plan = await openSheet(tab);
    plan.chooseKind('computer');
    plan.chooseClassic('timex');
    void plan.start();
    await pass();
    await tab.answer(false);
    expect([tab.page.preferences.settings(), tab.display()]).toEqual([before, '34264+-BCFYS']);
  });

  test('offers a family its names again after other games, and the computer its level', async () => {
    const tab = await visit('?seats=Mam,Jean,Léa');
    await start(tab, (plan) => (plan.chooseKind('computer'), plan.chooseLevel('beginner')));
    const real = await start(await tab.reload().then((it) => Object.assign(tab, it)), (plan) =>
      plan.chooseKind('real'),
    );
    expect(spell(real.setup.seats)).toBe('Mam,Jean,Léa');
    const { setup } = await start(tab, (plan) => plan.chooseKind('computer'));
    expect([spell(setup.seats), setup.dice]).toEqual(['Mam,HP-41:beginner', 'duplicate']);
  });

  test('today’s game leaves the player’s own kind of game as it was', async () => {
    const tab = await visit('?seats=You,Hal:beginner&rules=yatzy');
    const before = tab.page.preferences.nextSetup();
    const { log } = await start(tab, (plan) => plan.chooseKind('daily'));
    expect([dailyDate(log), tab.page.preferences.nextSetup()]).toEqual(['2026-12-25', before]);
  });

  test('takes a seed, and starts nothing on one that is no number', async () => {
    const tab = await visit();
    const plan = await openSheet(tab);
    plan.setSeed('forty-one');
    await expect(plan.start()).rejects.toThrow(/not a number/);
    expect(deskOf(tab).game).toBeNull();
    await start(tab, (it) => it.setSeed(' 41 '));
    expect(tab.display()).toBe('34264+-BCFYS');
  });

  test('can switch the timers off for the game in progress', async () => {
    const tab = await startGame('timers=on');
    const plan = await openSheet(tab);
    expect(plan.canChangeGameInProgress()).toBe(false);
    plan.change({ timers: false });
    expect(plan.canChangeGameInProgress()).toBe(true);
    await plan.changeGameInProgress();
    await pass(60_000);
    expect(tab.page.screen.position().throwsLeft).toBe(2);
  });

  test.each([
    [false, false, 'yams'],
    [true, false, 'yams-63'],
    [false, true, 'yams-flat'],
    [true, true, 'yams-63-flat'],
  ])('the Yams switches at %s and %s are %s', (bonusAt63, flatYams, id) => {
    expect(yamsWith({ bonusAt63, flatYams }).id).toBe(id);
    expect(variantOf(rulesById(id))).toEqual({ bonusAt63, flatYams });
  });

  test('seats move, a name that is taken changes places, and a new seat has a free name', () => {
    const seats = OPTIONS.seats.parse('Ann,Bob:club,Player 4');
    expect(spell(withSeatMovedUp(seats, 2))).toBe('Ann,Player 4,Bob:club');
    expect(spell(withName(seats, 0, 'Player 4'))).toBe('Player 4,Bob:club,Ann');
    expect(withSeatAdded(seats, null, english).at(-1).name).toBe('Player 5');
  });

  test.each([
    ['You,Hal:club', (seats) => withName(seats, 0, 'Hal'), 'Hal,HP-41:club'],
    ['You,HP-41:club', (seats) => withName(seats, 0, 'HP-41'), 'HP-41,HP-41 2:club'],
    ['Ann,Hal:club', (seats) => withName(seats, 1, null), 'Ann,HP-41:club'],
    [
      'You,HP-41:club',
      (seats) => withSeatAdded(seats, 'club', french),
      'You,HP-41:club,HP-41 2:club',
    ],
    ['You,Joueur 2', (seats) => withLevel(seats, 1, 'club', french), 'You,HP-41:club'],
    ['You,Hal', (seats) => withLevel(seats, 1, 'club', french), 'You,Hal:club'],
    ['You,HP-41:club', (seats) => withLevel(seats, 1, null, french), 'You,Joueur 2'],
  ])('the computer is the HP-41, unless it is given a name (%#)', (before, change, after) =>
    expect(spell(change(OPTIONS.seats.parse(before)))).toBe(after),
  );
});

describe('after a game', () => {
  test.each([
    ['Play again', (tab) => playNextGame(tab.page)],
    ['R/S', (tab) => tab.press('R/S')],
  ])('%s keeps its rules', async (_, playAgain) => {
    const tab = await visit('?rules=yatzy');
    await playChallenge(tab.page, { rules: rulesById('yaht'), dice: 'fair', seed: 8 });
    await finishCard(tab);
    playAgain(tab);
    await pass();
    expect([statusOf(deskOf(tab)), deskOf(tab).game.setup.rules.id]).toEqual(['running', 'yaht']);
  });

  test('a challenge brings its sender’s name and score, which outlast a reload', async () => {
    const sender = await startGame('seed=8&seats=Ann');
    await finishCard(sender);
    const { game } = deskOf(sender);
    const [{ score }] = standings(game);
    const link = await challengeLink(sender.page, {
      ...termsOf(game.log),
      challenger: { name: 'Ann', score },
    });
    const friend = await visit(link);
    await vi.waitFor(() =>
      expect(friend.page.dialogs.confirmation()?.text).toMatch(`Ann scored ${score} at Yams.`),
    );
    await friend.answer(true);
    const later = await friend.reload();
    expect(headline(later.page)).toMatch(`To beat: ${score}`);
    await finishCard(later);
    expect(deskOf(later).game.setup.challenger).toEqual({ name: 'Ann', score });
    playNextGame(later.page);
    await pass();
    expect(deskOf(later).game.setup.challenger).toBeUndefined();
  });

  test('the tally counts each level apart, also in records that did not note it', async () => {
    const tab = await visit('?rules=timex&order=card&speed=fastest');
    const leads = [];
    for (const level of ['beginner', 'club', 'beginner']) {
      await newGame(tab.page, leads.length + 1, { seats: OPTIONS.seats.parse(`You,Hal:${level}`) });
      while (statusOf(deskOf(tab)) !== 'over') await finishCard(tab).then(() => pass(5000));
      leads.push(standings(deskOf(tab).game)[0].name);
    }
    await pass();
    expect(leads).toEqual(['Hal', 'Hal', 'Hal']);
    const { database } = tab.browser;
    const withoutLevels = (await database.entriesUnder('record/')).map(([key, text]) => [
      key,
      text.replace(/,"level":"\w+"/, ''),
    ]);
    await database.write(withoutLevels);
    const records = await recordsOf(tab);
    expect(['beginner', 'club', 'perfect'].map((it) => tallyAgainst(records, null, it))).toEqual(
      [2, 1, 0].map((lost) => ({ won: 0, lost, tied: 0 })),
    );
  });

  test('the streak lasts while today’s game is still to play, and ends with a missed day', async () => {
    const tab = await visit();
    const daily = tab.use(createDaily);
    const streaks = [];
    for (const plays of [true, true, false, false, true]) {
      await pass(1000);
      if (plays) await daily.play().then(() => finishCard(tab));
      await pass();
      streaks.push(daily.streak());
      vi.setSystemTime(Date.now() + DAY_MS);
    }
    expect(streaks).toEqual([1, 2, 2, 0, 1]);
  });
});

describe('in a rematch', () => {
  const orderOf = (tab) =>
    deskOf(tab)
      .game.setup.seats.map(({ name }) => name)
      .join('');

  async function finished() {
    const tab = await startGame('seats=A,B,C');
    for (const box of tab.page.screen.setup().rules.boxes)
      [0, 1, 2].forEach(() => chooseBox(tab.page, box));
    await pass();
    return tab;
  }

  test('New game leaves the first throw with the seat that has it', async () => {
    const first = await finished();
    await agreeing(first, first.use(createPlan).start());
    expect(orderOf(first)).toBe('BCA');
    const tab = await first.reload();
    await agreeing(tab, tab.use(createPlan).start());
    expect(orderOf(tab)).toBe('BCA');
  });

  test('seats that are put in an order play in it', async () => {
    const tab = await finished();
    const plan = tab.use(createPlan);
    plan.setSeats(people('C', 'A', 'B'));
    await agreeing(tab, plan.start());
    expect([orderOf(tab), (await recordsOf(tab)).length]).toEqual(['CAB', 1]);
  });
});
