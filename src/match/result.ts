/** How a game or a duel came out: who scored what, and how much of that was luck. */
import { total } from '../game/card.ts';
import { cardAfter } from '../game/dealt.ts';
import type { Decision } from '../game/move.ts';
import type { Rules } from '../game/rules.ts';
import type { Coach } from '../solver/coach.ts';
import { dealsByPlace } from '../yams/machine.ts';
import {
  canBeDealtAgain,
  dealtUnder,
  termsOf,
  type SentChallenge,
  type Terms,
} from './challenge.ts';
import { dailyDate, dateOfDeal, isAgainstHp41 } from './daily.ts';
import { cardOf, duelistIn, scoreOf, type Duel } from './duel.ts';
import { aidsOf } from './eligibility.ts';
import {
  isPerson,
  PERFECT_HP41,
  type Aid,
  type Duelist,
  type Game,
  type PlayerName,
  type Seat,
} from './game.ts';
import { chaptersOf, movesToReviewInFull, recordingOf } from './history.ts';
import { standings } from './turns.ts';

/** In whole points. The mean, plus the luck, less what was lost, is the score. */
export interface Verdict {
  readonly mean: number;
  readonly luck: number;
  readonly lost: number;
  /** What perfect play scores with the same duplicate dice. */
  readonly perfect?: number;
}

export interface Finisher extends Seat {
  readonly score: number;
  /** Absent for a rival, who did not sit in the game. */
  readonly seat?: number;
  /** Whether they played on another device. A friend who gave no name must not be called "You". */
  readonly isFriend?: boolean;
  readonly aids?: readonly Aid[];
  /** Absent if their dice cannot be dealt again. */
  readonly terms?: Terms;
  /** Absent if their card cannot be sent. */
  readonly duelist?: Duelist;
  /** Absent if their card cannot be reviewed in full. */
  readonly decisions?: readonly Decision[];
  /** Absent until the coach has given it. */
  readonly verdict?: Verdict;
}

export interface GameResult {
  readonly rules: Rules;
  /** The day whose daily game this is, if it is one. */
  readonly date: string | null;
  readonly isAgainstHp41: boolean;
  /** Best first. */
  readonly finishers: readonly Finisher[];
}

const bestFirst = (finishers: readonly Finisher[]): Finisher[] =>
  finishers.toSorted((a, b) => b.score - a.score);

const finisherOf = (terms: Terms, duelist: Duelist, isFriend: boolean): Finisher => ({
  name: duelist.name,
  level: null,
  score: scoreOf(terms, duelist),
  isFriend,
  aids: duelist.aids,
  terms,
  duelist,
  decisions: cardOf(terms, duelist).decisions,
});

function friendsIn({ log, setup: { friend, challenger } }: Game): Finisher[] {
  if (friend) return [finisherOf(termsOf(log), friend, true)];
  const { name = null, score = null, aids } = challenger ?? {};
  return score === null ? [] : [{ name, level: null, score, isFriend: true, aids }];
}

/** Of a game that is over. */
export function resultOf(game: Game): GameResult {
  const { setup, log } = game;
  const chapters = chaptersOf(recordingOf(log));
  const seated = standings(game).map(({ seat, name, score }): Finisher => {
    const level = setup.seats[seat]?.level ?? null;
    if (level) return { name, level, score, seat };
    const duelist = duelistIn(game, seat, chapters) ?? undefined;
    return {
      name,
      level,
      score,
      seat,
      aids: duelist?.aids ?? aidsOf(game, seat),
      terms: canBeDealtAgain(setup) ? termsOf(log, seat) : undefined,
      duelist,
      decisions: movesToReviewInFull(chapters, seat)?.flatMap(({ decision }) => decision ?? []),
    };
  });
  return {
    rules: setup.rules,
    date: dailyDate(log),
    isAgainstHp41: isAgainstHp41(log),
    finishers: bestFirst([...seated, ...friendsIn(game)]),
  };
}

export const resultOfDuel = ({ terms, own, friend }: Duel): GameResult => ({
  rules: terms.rules,
  date: dateOfDeal(terms, 1),
  isAgainstHp41: false,
  finishers: bestFirst([finisherOf(terms, own, false), finisherOf(terms, friend, true)]),
});

/** Gives each person their verdict, and the daily game its rival. */
export async function withVerdicts(coach: Coach, result: GameResult): Promise<GameResult> {
  const perfectScore = async (terms?: Terms): Promise<number | undefined> =>
    terms && dealsByPlace(terms.dice)
      ? total(terms.rules, cardAfter(await coach.playPerfectly(dealtUnder(terms))))
      : undefined;

  async function judged(finisher: Finisher): Promise<Finisher[]> {
    const { score, terms, decisions } = finisher;
    const perfect = await perfectScore(terms);
    const rival =
      result.isAgainstHp41 && perfect !== undefined ? [{ ...PERFECT_HP41, score: perfect }] : [];
    if (!decisions) return [finisher, ...rival];
    const review = await coach.review(decisions);
    // Luck is worked out from the rounded figures, so that they add up as they are shown.
    const [mean, lost] = [Math.round(review.mean), Math.round(Math.abs(review.skill))];
    return [{ ...finisher, verdict: { mean, luck: score - mean + lost, lost, perfect } }, ...rival];
  }
  return {
    ...result,
    finishers: bestFirst((await Promise.all(result.finishers.map(judged))).flat()),
  };
}

export const friendIn = ({ finishers }: GameResult): Finisher | undefined =>
  finishers.find(({ isFriend }) => isFriend);

/** The people who played on this device. */
export const ownPeopleIn = ({ finishers }: GameResult): Finisher[] =>
  finishers.filter((it) => isPerson(it) && !it.isFriend);

/**
 * The challenge that a finisher sends under this name: their whole card if possible, and otherwise
 * their dice and their score.
 */
export function challengeFrom(
  result: GameResult,
  { terms, duelist, score, aids }: Finisher,
  name: PlayerName,
): SentChallenge | undefined {
  if (!duelist) return terms && { ...terms, challenger: { name, score, aids } };
  return terms && { ...terms, friend: { ...duelist, name }, answers: friendIn(result)?.duelist };
}
