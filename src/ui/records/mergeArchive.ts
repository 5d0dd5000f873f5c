/** Joins a backup's finished games to the archive, so that each has one record, of its later version. */
import { freeId } from '../../formats/stored/gameId.ts';
import type { Archive, FinishedGame } from '../../formats/stored/record.ts';
import { spellValue } from '../../hp41/value.ts';
import { withUsedSeed } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import { follows, hasRevisionsOf, isLater, rootOf } from '../../match/identity.ts';
import { hadUsedSeed, isFirstOnSeed, type GameRecord } from '../../match/records.ts';
import type { Database } from '../platform/database.ts';
import { addGames, readRecords, recordIds, replace, seedKeysOf } from './archive.ts';
import { findRecorded } from './oneRecord.ts';

/** Merges two lists of records by date, and keeps the order within each. */
function interleave(ours: readonly GameRecord[], theirs: readonly GameRecord[]): GameRecord[] {
  const waiting = theirs.toReversed();
  const all = ours.flatMap((own) => {
    const older = waiting.findLastIndex(({ finishedAt }) => finishedAt >= own.finishedAt) + 1;
    return [...waiting.splice(older).reverse(), own];
  });
  return [...all, ...waiting.reverse()];
}

/**
 * A record's seed and date, which a correction leaves alone. They match most records of a backup
 * without reading their logs, and also those that were corrected before games had revisions.
 */
const endingOf = ({ seed, finishedAt }: GameRecord): string => `${spellValue(seed)} ${finishedAt}`;

/** Tells how many games were new. `unfinished` are the games that are being played here. */
export async function mergeArchive(
  database: Database,
  { games, seeds }: Archive,
  unfinished: readonly Game[],
): Promise<number> {
  const { records } = await readRecords(database);
  const byEnding = new Map<string, GameRecord[]>();
  for (const record of records)
    byEnding.set(endingOf(record), [...(byEnding.get(endingOf(record)) ?? []), record]);
  const roots = new Set(records.map(({ id }) => rootOf(id)));
  const taken = await recordIds(database);
  // Two browsers can each have a first game on one seed, such as a day's. The one here stays first.
  const firstOnSeed = new Map(
    records
      .filter(isFirstOnSeed)
      .flatMap((it) => seedKeysOf(it).map((key) => [key, it.id] as const)),
  );

  function under(id: string, game: FinishedGame): FinishedGame {
    const { record } = game;
    const firsts = seedKeysOf(record).flatMap((key) => firstOnSeed.get(key) ?? []);
    const isUsed = firsts.length > 0 ? firsts.some((it) => it !== id) : hadUsedSeed(record);
    const results = record.results.map((it) => withUsedSeed(it, isUsed));
    return { ...game, record: { ...record, id, results } };
  }

  /** The record that the game has here, and whether the backup's version is the later. */
  async function findHere({
    record,
    log,
  }: FinishedGame): Promise<[GameRecord, boolean] | undefined> {
    const ours = byEnding
      .get(endingOf(record))
      ?.find((it) => hasRevisionsOf(it, record) || hasRevisionsOf(record, it));
    if (ours) return [ours, record.revisions.length > ours.revisions.length];
    if (!log || !roots.has(rootOf(record.id))) return undefined;
    const recorded = await findRecorded(database, { ...record, log });
    return recorded && [recorded.record, isLater({ ...record, log }, recorded)];
  }

  const wasReopened = ({ record, log }: FinishedGame): boolean =>
    log !== null && unfinished.some((game) => follows(game, { ...record, log }));

  const added: FinishedGame[] = [];
  for (const game of games.filter((it) => !wasReopened(it))) {
    const [ours, isNewer] = (await findHere(game)) ?? [];
    if (ours && isNewer) await replace(database, ours, under(ours.id, game));
    if (ours) continue;
    const id = freeId({ ...game.record, log: game.log }, (it) => taken.has(it));
    taken.add(id);
    added.push(under(id, game));
  }
  const all = interleave(
    records,
    added.map(({ record }) => record),
  );
  await addGames(database, { games: added, seeds }, all);
  return added.length;
}
