/** One game has one record, which is that of its latest finished version. */
import { freeId } from '../../formats/stored/gameId.ts';
import type { Ending, RecordUpdate } from '../../formats/stored/recordUpdate.ts';
import { duelIn } from '../../match/duel.ts';
import { afterSeedCheck } from '../../match/eligibility.ts';
import type { Game, Version } from '../../match/game.ts';
import { areOneGame, isLater, rootOf } from '../../match/identity.ts';
import { hadUsedSeed, recordOf, type GameRecord } from '../../match/records.ts';
import type { Database } from '../platform/database.ts';
import {
  append,
  claimSeed,
  familyOf,
  readLog,
  recordIds,
  replace,
  wasDeleted,
  withdraw,
} from './archive.ts';
import { keepDuel, readDuel } from './duels.ts';

/** A record with its log. */
export interface Recorded extends Version {
  readonly record: GameRecord;
}

/** The record of this game, be it of an earlier version, of this one or of a later one. */
export async function findRecorded(
  database: Database,
  game: Version,
): Promise<Recorded | undefined> {
  for (const record of await familyOf(database, game.id)) {
    // If the record's log is damaged, its id alone decides.
    const log = (await readLog(database, record)) ?? (record.id === game.id ? game.log : null);
    const recorded = log && { id: record.id, revisions: record.revisions, log, record };
    if (recorded && areOneGame(recorded, game)) return recorded;
  }
  return undefined;
}

/**
 * Makes the game's record, with the exclusion for a seed that was played before, and stores its
 * duel if it is one. The duel goes first, because an update that is tried again stops once it finds
 * the record.
 */
async function settle(
  database: Database,
  game: Game,
  finishedAt: number,
  old?: GameRecord,
): Promise<GameRecord> {
  const judged = afterSeedCheck(game, old ? hadUsedSeed(old) : await claimSeed(database, game));
  const duel = duelIn(judged, finishedAt);
  // A correction must not bring back a duel that was deleted.
  if (duel && (!old || (await readDuel(database, duel.terms, duel.friend))))
    await keepDuel(database, duel);
  return recordOf(judged, finishedAt);
}

/** If a fork has the game's id already, the record gets another. */
async function add(database: Database, { game, finishedAt }: Ending): Promise<void> {
  const taken = await recordIds(database, rootOf(game.id));
  const id = freeId(game, (it) => taken.has(it));
  const record = await settle(database, { ...game, id }, finishedAt);
  await append(database, { record, log: game.log });
}

/** Tells whether the records have changed. An update that comes late, or twice, changes nothing. */
export async function applyUpdate(database: Database, update: RecordUpdate): Promise<boolean> {
  const { game } = update;
  const recorded = await findRecorded(database, game);
  if (!recorded) {
    if (update.kind === 'reopened') return false;
    if (update.kind === 'revised' && (await wasDeleted(database, game))) return false;
    await add(database, update);
    return true;
  }
  if (!isLater(game, recorded)) return false;
  const { id, record } = recorded;
  if (update.kind === 'reopened') await withdraw(database, id);
  else {
    const later = await settle(database, { ...game, id }, record.finishedAt, record);
    await replace(database, record, { record: later, log: game.log });
  }
  return true;
}
