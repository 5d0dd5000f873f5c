/** Finished games, and what can be counted from them. */
import { countOf, sum } from '../game/dice.ts';
import { scoreAlike } from '../game/likeness.ts';
import type { Rules } from '../game/rules.ts';
import type { Level } from '../solver/levels.ts';
import { termsOf, type Terms } from './challenge.ts';
import { dateOfDeal } from './daily.ts';
import type { DeskWithGame } from './desk.ts';
import { countsForTopTen, isUnaided, wasDealtBefore, wasTakenOver } from './eligibility.ts';
import {
  nameAt,
  type Exclusion,
  type Game,
  type Log,
  type PlayerName,
  type Seat,
  type Version,
} from './game.ts';
import { chaptersOf, recordingOf } from './history.ts';
import { groupedByName, isCalled, isSameName } from './names.ts';
import { standings } from './turns.ts';

interface Result {
  readonly name: PlayerName;
  readonly score: number;
  readonly isComputer: boolean;
  /** The computer's level. Unknown for an old record whose log is damaged. */
  readonly level?: Level;
  /** Whether the seat came first among several, even in a tie. */
  readonly won: boolean;
  readonly exclusions: readonly Exclusion[];
}

export interface GameRecord extends Terms, Omit<Version, 'log'> {
  readonly finishedAt: number;
  readonly results: readonly Result[];
}

export interface Score extends Result {
  readonly record: GameRecord;
}

interface PlayerStatistics {
  readonly name: PlayerName;
  readonly games: number;
  /** The highest score that was made without help. */
  readonly best: number | null;
  readonly high: number;
  readonly low: number;
  /** Of all their games together. */
  readonly points: number;
  readonly average: number;
  readonly wins: number;
}

export const playedBy = (seat?: Seat): Pick<Result, 'isComputer' | 'level'> =>
  seat?.level ? { isComputer: true, level: seat.level } : { isComputer: false };

export const recordOf = (game: Game, finishedAt: number): GameRecord => ({
  id: game.id,
  revisions: game.revisions,
  finishedAt,
  ...termsOf(game.log),
  results: standings(game).map(({ seat, name, score, rank }) => ({
    name,
    score,
    ...playedBy(game.setup.seats[seat]),
    won: rank === 1 && game.players.length > 1,
    exclusions: game.players[seat]?.exclusions ?? [],
  })),
});

/** The desk as the recorded game left it. Null if its log does not lead to the end of a game. */
export function deskAfter({ id, revisions, results }: GameRecord, log: Log): DeskWithGame | null {
  const desk = chaptersOf(recordingOf(log)).at(-1)?.after;
  if (desk?.game?.stage.kind !== 'over') return null;
  const players = desk.game.players.map((player, seat) => ({
    ...player,
    exclusions: results.find(({ name }) => name === nameAt(log.setup, seat))?.exclusions ?? [],
  }));
  return { ...desk, game: { ...desk.game, id, revisions, log, players } };
}

export const hadUsedSeed = ({ results }: GameRecord): boolean => results.some(wasDealtBefore);

export const isFirstOnSeed = (record: GameRecord): boolean =>
  record.dice !== 'real' && !hadUsedSeed(record);

const isLaterDailyAttempt = (record: GameRecord): boolean =>
  dateOfDeal(record, record.results.length) !== null && hadUsedSeed(record);

/** Why a game counts in no statistic, if it does not. */
export function whyUncounted(record: GameRecord): 'takenOver' | 'laterDailyAttempt' | null {
  if (record.results.some(wasTakenOver)) return 'takenOver';
  return isLaterDailyAttempt(record) ? 'laterDailyAttempt' : null;
}

/** One score for each seat of each game, in the records' order. */
export const allScoresOf = (records: readonly GameRecord[]): Score[] =>
  records.flatMap((record) => record.results.map((result) => ({ ...result, record })));

/** As `allScoresOf`, but only of the games that count, and under these rules if any are given. */
export const scoresOf = (records: readonly GameRecord[], rules?: Rules): Score[] =>
  allScoresOf(records.filter((it) => (!rules || scoreAlike(it.rules, rules)) && !whyUncounted(it)));

/** Of equal scores, the earlier one stands higher. */
export const topTen = (scores: readonly Score[]): Score[] =>
  scores
    .filter((score) => !score.isComputer && countsForTopTen(score))
    .sort((a, b) => b.score - a.score)
    .slice(0, 10);

/** A score's place in the top ten (0 for none), and its player's best in any other game. */
export function placing(
  scores: readonly Score[],
  gameId: string,
  name: PlayerName,
): { place: number; bestBefore: number | null } {
  const own = scores.filter(isCalled(name)).filter((it) => it.record.id !== gameId);
  return {
    place: topTen(scores).findIndex((it) => it.name === name && it.record.id === gameId) + 1,
    bestBefore: statistics(own)[0]?.best ?? null,
  };
}

/** Each player's name is spelled as in their last game. */
export function statistics(scores: readonly Score[]): PlayerStatistics[] {
  return groupedByName(scores, ({ name }) => name).map((played) => {
    const own = played.toSorted((a, b) => b.score - a.score);
    const points = sum(own.map(({ score }) => score));
    return {
      name: played.at(-1)?.name ?? null,
      games: own.length,
      best: own.find(isUnaided)?.score ?? null,
      high: own[0]?.score ?? 0,
      low: own.at(-1)?.score ?? 0,
      points,
      average: points / own.length,
      wins: own.filter(({ won }) => won).length,
    };
  });
}

export type Tally = Record<'won' | 'lost' | 'tied', number>;

/** Each lead is the points by which a game was won, and is negative for a game that was lost. */
export function tallyOf(leads: readonly number[]): Tally {
  const signs = leads.map(Math.sign);
  return { won: countOf(signs, 1), lost: countOf(signs, -1), tied: countOf(signs, 0) };
}

/** How a person's scores compare with those of one level of the computer, under any rules. */
export function tallyAgainst(
  records: readonly GameRecord[],
  name: PlayerName,
  level: Level,
): Tally {
  const leads = records
    .filter((it) => !whyUncounted(it))
    .flatMap(({ results }) => {
      const person = results.find((it) => isSameName(it.name, name) && !it.isComputer);
      // Results are listed by rank, so this is the best of that level.
      const computer = results.find((it) => it.level === level);
      return person && computer ? person.score - computer.score : [];
    });
  return tallyOf(leads);
}
