/** What a finished game means for the records, as they stand now. */
import { countsForTopTen } from '../../match/eligibility.ts';
import { nameAt, type Game } from '../../match/game.ts';
import { placing, scoresOf, whyUncounted, type GameRecord } from '../../match/records.ts';
import type { Dictionary } from '../../text/english.ts';
import { sentences } from '../../text/result.ts';
import type { Page } from '../context.ts';
import { recordsOf } from './records.ts';

/**
 * A seat's place in the top ten, and its personal best. The place is left out for a lost game, and
 * for a score that has passed no other.
 */
export function placingOf(page: Page, game: Game, seat: number, hasLost: boolean): string {
  const [words, records] = [page.text().standings, recordsOf(page).all()];
  if (game.setup.seats[seat]?.level) return '';
  const name = nameAt(game.setup, seat);
  const recorded = records.find(({ id }) => id === game.id)?.results.find((it) => it.name === name);
  const judged = recorded ?? game.players[seat];
  if (judged && !countsForTopTen(judged)) return words.excluded(judged.exclusions);
  if (!recorded) return '';
  const scores = scoresOf(records, game.setup.rules);
  const { place, bestBefore } = placing(scores, game.id, name);
  const hasPassedAnother = scores.some(
    (it) => it.record.id !== game.id && !it.isComputer && it.score < recorded.score,
  );
  const isNews = place > 0 && !hasLost && hasPassedAnother && page.preferences.settings().topten;
  const news = isNews ? words.place(place) : '';
  if (bestBefore === null) return news;
  return sentences(news, recorded.score > bestBefore ? words.newBest : words.best(bestBefore));
}

/** Why a recorded game did not count, in whole or for some players, and whether its dice were loaded. */
export function remarksOn(record: GameRecord, text: Dictionary): string[] {
  const words = text.records;
  const loaded = record.dice === 'loaded' ? [words.aboutLoadedDice] : [];
  const uncounted = whyUncounted(record);
  if (uncounted) return [words.uncounted[uncounted], ...loaded];
  const people = record.results.filter(({ isComputer }) => !isComputer);
  const excluded = people
    .filter((it) => !countsForTopTen(it))
    .map(({ name, exclusions }) => ({ name, why: text.standings.excluded(exclusions) }));
  const reasons = new Set(excluded.map(({ why }) => why));
  const holdsForAll = excluded.length === people.length && reasons.size === 1;
  return [
    ...(holdsForAll ? reasons : excluded.map(({ name, why }) => words.ofPlayer(name, why))),
    ...loaded,
  ];
}
