/** A challenge that has come by a link: it is offered, played on with, or has been answered already. */
import { createSignal } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import type { Challenge, SentChallenge, Terms } from '../../match/challenge.ts';
import { dateOfDice } from '../../match/daily.ts';
import { inProgress } from '../../match/desk.ts';
import { duelistIn, scoreOf, seatUnder, type Duel } from '../../match/duel.ts';
import { withSetup, type Duelist, type Game, type PlayerName } from '../../match/game.ts';
import { sentences } from '../../text/result.ts';
import { oncePerPage, type Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import { familyOf, firstAttemptOn, readFinishedDesk } from '../records/archive.ts';
import { keepDuel, readDuel } from '../records/duels.ts';
import { recorderOf } from '../records/recorder.ts';
import { archiveChangesOf } from '../records/records.ts';
import { readSetAside } from '../storage/setAside.ts';
import { calendarOf } from './calendar.ts';
import { tryAtStake } from './daily.ts';
import { playChallenge } from './start.ts';
import { findUnfinished } from './unfinished.ts';

const NOTICE = 'challenge';

/** The duel that the `duel` dialog shows. */
export const openedDuelOf = oncePerPage(() => {
  const [duel, setDuel] = createSignal<Duel>();
  return { duel, setDuel };
});

/** A duel is shown even if the database will not keep it. */
async function showDuel(page: Page, terms: Terms, own: Duelist, friend: Duelist): Promise<void> {
  const { database, clock } = page.platform;
  const duel = { terms, own, friend, finishedAt: clock.now() };
  openedDuelOf(page).setDuel(await keepDuel(database, duel).catch(() => duel));
  archiveChangesOf(page).announce();
  page.dialogs.open('duel');
}

/** Resolves once the offer has been taken or turned down. */
async function offer(page: Page, challenge: Challenge, isOwn = false): Promise<void> {
  const { text, notices, dialogs, session } = page;
  const { friend, challenger = { name: null, score: null } } = challenge;
  const sender = friend
    ? { ...friend, score: scoreOf(challenge, friend) }
    : { ...challenger, aids: [] };
  const [date, atStake] = [dateOfDice(challenge), await tryAtStake(page, challenge)];
  const today = calendarOf(page).today().date;
  function words(): string {
    const say = text().duel;
    const when = date && date > today ? 'future' : date === today ? 'today' : 'past';
    return sentences(
      isOwn ? say.sentFromHere : '',
      say.offer({ ...sender, rules: text().rules.name(challenge.rules) }),
      date ? say.ofDay(date) : '',
      atStake ? say.spendsTry[when] : '',
    );
  }
  async function run(): Promise<void> {
    if (await playChallenge(page, friend ? challenge : { ...challenge, challenger }))
      notices.dismiss(NOTICE);
  }

  if (inProgress(session.desk())) {
    notices.show(NOTICE, words, { label: () => text().duel.accept, run });
    return notices.whenGone(NOTICE);
  }
  const { offerTitle: title, accept: yes } = text().duel;
  if (await dialogs.ask({ title, text: words(), yes })) await run();
}

/**
 * The first card that was finished in this browser on these dice, as when two friends have each
 * played the day's game.
 */
async function cardPlayedHere(
  { platform: { database } }: Page,
  terms: Terms,
): Promise<Duelist | null> {
  const { record } = await firstAttemptOn(database, terms);
  const game = record && (await readFinishedDesk(database, record))?.game;
  const seat = game && seatUnder(terms, game.log);
  return game && seat !== undefined ? duelistIn(game, seat) : null;
}

/**
 * If a game on these dice is unfinished here, resumes it with the friend as its rival. Answers
 * whether there was such a game.
 */
async function goOnAgainst(page: Page, terms: Terms, friend: Duelist): Promise<boolean> {
  const { platform, notices, session } = page;
  const isOnTheseDice = ({ log }: Game): boolean => seatUnder(terms, log) !== undefined;
  const found = findUnfinished(page, readSetAside(platform.storage.shared).items, isOnTheseDice);
  if (!found) return false;
  const { id, setup } = found.game;
  const isFree = (setup.friend ?? friend).gameId === friend.gameId;
  if (!isFree || setup.seats.length > 1 || setup.honour)
    notices.show(NOTICE, () => page.text().duel.finishFirst);
  else if (await found.goOn())
    await session.change((desk) =>
      desk.game?.id === id ? { ...desk, game: withSetup(desk.game, { friend }) } : desk,
    );
  return true;
}

export async function openChallenge(
  page: Page,
  { answers, ...challenge }: SentChallenge,
): Promise<void> {
  const { database } = page.platform;
  const { friend, rules, dice, seed, dealtAs } = challenge;
  if (!friend) return offer(page, challenge);
  const terms = { rules, dice, seed, dealtAs };
  // A game that has just ended may still be on its way to the records.
  await recorderOf(page).update();
  const wasPlayedHere = ({ gameId }: Duelist): Promise<boolean> =>
    familyOf(database, gameId).then(
      ({ length }) => length > 0,
      () => false,
    );

  const known = await readDuel(database, terms, friend);
  if (known) return showDuel(page, terms, known.own, friend);
  if (await wasPlayedHere(friend))
    return answers ? showDuel(page, terms, friend, answers) : offer(page, challenge, true);
  if (answers && (await wasPlayedHere(answers))) return showDuel(page, terms, answers, friend);
  const own = await cardPlayedHere(page, terms).catch(() => null);
  if (own) return showDuel(page, terms, own, friend);
  if (await goOnAgainst(page, terms, friend)) return;
  if (!answers) return offer(page, challenge);

  // This answers a card that was not played here. The reader may be its player in a chat app's own
  // browser, or somebody else in a group, so they are asked.
  const answer = await page.dialogs.choose(page.text().duel.whoAreYou(friend.name, answers.name));
  if (answer === true) await showDuel(page, terms, answers, friend);
  if (answer === 'other') await offer(page, challenge);
}

/** A game on new duplicate dice, whose card is then sent to this friend. */
export const playForFriend = (page: Page, rules: Rules, name: PlayerName): Promise<boolean> =>
  playChallenge(page, {
    rules,
    dice: 'duplicate',
    seed: randomSeed(page.platform.random),
    challenger: { name, score: null },
  });
