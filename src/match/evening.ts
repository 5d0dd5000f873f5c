/** The games that the same people play one after another. */
import type { PlayerName } from './game.ts';
import { isCalled } from './names.ts';
import { allScoresOf, statistics, whyUncounted, type GameRecord } from './records.ts';

/** From the end of one game to the end of the next. It leaves time for a meal, but not for a night. */
const LONGEST_GAP_MS = 4 * 3_600_000;

interface Evening {
  readonly games: number;
  /** Most games won first, and then most points. */
  readonly players: readonly {
    readonly name: PlayerName;
    readonly wins: number;
    readonly points: number;
  }[];
}

const haveSamePlayers = (one: GameRecord, other: GameRecord): boolean =>
  one.results.length === other.results.length &&
  one.results.every(({ name }) => other.results.some(isCalled(name)));

/**
 * The tally of the evening up to this game, under any rules. Null unless two or more people have
 * played at least twice.
 */
export function eveningOf(records: readonly GameRecord[], gameId: string): Evening | null {
  const last = records.find(({ id }) => id === gameId);
  if (!last || whyUncounted(last)) return null;
  if (last.results.filter(({ isComputer }) => !isComputer).length < 2) return null;
  const earlier = records
    .filter((it) => it !== last && it.finishedAt <= last.finishedAt && !whyUncounted(it))
    .sort((a, b) => b.finishedAt - a.finishedAt);

  const games = [last];
  for (const record of earlier) {
    if ((games.at(-1) ?? last).finishedAt - record.finishedAt > LONGEST_GAP_MS) break;
    if (haveSamePlayers(last, record)) games.push(record);
  }
  const players = statistics(allScoresOf(games.toReversed()))
    .map(({ name, wins, points }) => ({ name, wins, points }))
    .sort((a, b) => b.wins - a.wins || b.points - a.points);
  return games.length > 1 ? { games: games.length, players } : null;
}
