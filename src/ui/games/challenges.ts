/** A challenge that has come by a link: it is offered, played on with, or has been answered already. */
import { createSignal } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import { termsOf, type Challenge, type SentChallenge, type Terms } from '../../match/challenge.ts';
import { dateOfDice } from '../../match/daily.ts';
import { inProgress } from '../../match/desk.ts';
import { cardThatStands, duelistIn, scoreOf, seatUnder, type Duel } from '../../match/duel.ts';
import {
  withSetup,
  type Duelist,
  type Game,
  type PlayerName,
  type Seat,
} from '../../match/game.ts';
import { rootOf } from '../../match/identity.ts';
import { sentences } from '../../text/result.ts';
import { oncePerPage, type Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import { familyOf, firstAttemptOn, readFinishedDesk } from '../records/archive.ts';
import { keepDuel, readDuel } from '../records/duels.ts';
import { recorderOf } from '../records/recorder.ts';
import { archiveChangesOf } from '../records/records.ts';
import { readSetAside, type SetAsideItem } from '../storage/setAside.ts';
import { calendarOf } from './calendar.ts';
import { tryAtStake } from './daily.ts';
import { personAlone, playChallenge } from './start.ts';
import { findUnfinished } from './unfinished.ts';

const NOTICE = 'challenge';

/** The duel that the `duel` dialog shows. */
export const openedDuelOf = oncePerPage(() => {
  const [duel, setDuel] = createSignal<Duel>();
  return { duel, setDuel };
});

const setAsideHere = ({ platform }: Page): SetAsideItem[] =>
  readSetAside(platform.storage.shared).items;

/** Makes this card the rival of the game on the desk, if that is the game meant. */
const setRival = (
  { session }: Page,
  card: Duelist,
  isMeant: (game: Game) => boolean,
): Promise<boolean> =>
  session.change((desk) => {
    const { game } = desk;
    if (!game || !isMeant(game)) return desk;
    const friend = cardThatStands(termsOf(game.log), game.setup.friend ?? card, card);
    return { ...desk, game: withSetup(game, { friend }) };
  });

/** A duel is shown even if it is not kept: the database may refuse, or an earlier card stands. */
async function showDuel(page: Page, terms: Terms, own: Duelist, friend: Duelist): Promise<void> {
  const { database, clock } = page.platform;
  const duel = { terms, own, friend, finishedAt: clock.now() };
  const kept = await keepDuel(database, duel).catch(() => duel);
  openedDuelOf(page).setDuel(kept.own.gameId === own.gameId ? kept : duel);
  archiveChangesOf(page).announce();
  await setRival(
    page,
    kept.friend,
    ({ setup, log }) => setup.friend?.gameId === friend.gameId && seatUnder(terms, log) === 0,
  );
  page.dialogs.open('duel');
}

/** Resolves once the offer has been taken or turned down. */
async function offer(page: Page, challenge: Challenge, isOwn = false): Promise<void> {
  const { text, notices, dialogs, session } = page;
  const { friend, challenger = { name: null, score: null } } = challenge;
  const sender = friend
    ? { ...friend, score: scoreOf(challenge, friend) }
    : { aids: [], ...challenger };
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
    // An offer can wait for long, and the player may have begun or finished these dice meanwhile.
    const met = friend && !isOwn ? await meetOwnGame(page, challenge, friend) : 'none';
    const wanted = friend ? challenge : { ...challenge, challenger };
    if (met === 'met' || (met === 'none' && (await playChallenge(page, wanted))))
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

/** `declined` if the player would rather keep another game in progress. */
type Meeting = 'met' | 'declined' | 'none';

/** Resumes an unfinished game on these dice, with the friend as its rival. */
async function goOnAgainst(page: Page, terms: Terms, friend: Duelist): Promise<Meeting> {
  const isOnTheseDice = ({ log }: Game): boolean => seatUnder(terms, log) !== undefined;
  const found = findUnfinished(page, setAsideHere(page), isOnTheseDice);
  if (!found) return 'none';
  const { id, setup } = found.game;
  const isFree = (setup.friend ?? friend).gameId === friend.gameId;
  if (!isFree || setup.seats.length > 1 || setup.honour)
    page.notices.show('finish-first', (text) => text.duel.finishFirst);
  else if (await found.goOn()) await setRival(page, friend, (game) => game.id === id);
  else return 'declined';
  return 'met';
}

/** Sets the friend's card against this browser's game on the same dice, if there is one. */
async function meetOwnGame(
  page: Page,
  { rules, dice, seed, dealtAs }: Terms,
  friend: Duelist,
): Promise<Meeting> {
  const terms = { rules, dice, seed, dealtAs };
  const known = await readDuel(page.platform.database, terms, friend);
  const own = known?.own ?? (await cardPlayedHere(page, terms).catch(() => null));
  if (!own) return goOnAgainst(page, terms, friend);
  await showDuel(page, terms, own, friend);
  return 'met';
}

/** Its game may have no record: that was deleted, or withdrawn by a take-back. */
async function wasPlayedHere(page: Page, { gameId }: Duelist): Promise<boolean> {
  const isItsGame = ({ id }: Game): boolean => rootOf(id) === gameId;
  const { game } = page.session.desk();
  if ((game && isItsGame(game)) || findUnfinished(page, setAsideHere(page), isItsGame)) return true;
  return (await familyOf(page.platform.database, gameId).catch(() => [])).length > 0;
}

export async function openChallenge(
  page: Page,
  { answers, ...challenge }: SentChallenge,
): Promise<void> {
  const { friend, rules, dice, seed, dealtAs } = challenge;
  if (!friend) return offer(page, challenge);
  const terms = { rules, dice, seed, dealtAs };
  // A game that has just ended may still be on its way to the records.
  await recorderOf(page).update();

  if (answers && (await wasPlayedHere(page, answers)))
    return showDuel(page, terms, answers, friend);
  if (await wasPlayedHere(page, friend))
    return answers ? showDuel(page, terms, friend, answers) : offer(page, challenge, true);
  if ((await meetOwnGame(page, terms, friend)) === 'met') return;
  if (!answers) return offer(page, challenge);

  // This answers a card that was not played here. The reader may be its player in a chat app's own
  // browser, or somebody else in a group, so they are asked.
  const answer = await page.dialogs.choose(page.text().duel.whoAreYou(friend.name, answers.name));
  if (answer === true) await showDuel(page, terms, answers, friend);
  if (answer === 'other') await offer(page, challenge);
}

/** A game on new duplicate dice, whose card is then sent to this friend. */
export const playForFriend = (
  page: Page,
  rules: Rules,
  name: PlayerName,
  person?: Seat,
): Promise<boolean> =>
  playChallenge(
    page,
    {
      rules,
      dice: 'duplicate',
      seed: randomSeed(page.platform.random),
      challenger: { name, score: null },
    },
    person,
  );

export const playReturnGame = (page: Page, { terms, own, friend }: Duel): Promise<boolean> =>
  playForFriend(page, terms.rules, friend.name, personAlone(page, own.name));
