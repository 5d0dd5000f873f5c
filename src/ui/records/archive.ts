/**
 * Finished games and played seeds, in the database with one entry each. A key press never touches
 * them, and no tab writes over another's entry.
 */
import { logInGameFile, makeGameFile } from '../../formats/gameFile.ts';
import { makeGrading, parseGrading } from '../../formats/stored/grading.ts';
import { parseStored } from '../../formats/stored/json.ts';
import {
  makeRecord,
  parseRecord,
  withSeatsFrom,
  type Archive,
  type FinishedGame,
} from '../../formats/stored/record.ts';
import { spellValue } from '../../hp41/value.ts';
import { termsOf, type Terms } from '../../match/challenge.ts';
import type { DeskWithGame } from '../../match/desk.ts';
import type { Game, Log } from '../../match/game.ts';
import { rootOf } from '../../match/identity.ts';
import { gradingAfterRevision, type Grading } from '../../match/losses.ts';
import { deskAfter, isFirstOnSeed, type GameRecord } from '../../match/records.ts';
import { dealsByPlace } from '../../yams/machine.ts';
import type { Database, KeyValue } from '../platform/database.ts';
import { readAll, type Damaged } from '../platform/store.ts';
import { rereader } from './rereader.ts';

const RECORD = 'record/';
/**
 * The game's log. Deleting a record leaves this entry empty, so that the game on the desk is not
 * recorded again after a reload.
 */
const LOG = 'log/';
/** What the game's moves gave away. Absent or empty until that has been worked out. */
const GRADING = 'grading/';
/** Holds the id of the first game that was started from a seed. */
const SEED = 'seed/';
/** The records' ids, one a line, as they came. The key holds the list's version. */
const ORDER = 'order/1';

const entriesFor = ({ record, log, grading }: FinishedGame): KeyValue[] => [
  [RECORD + record.id, makeRecord(record)],
  [LOG + record.id, log ? makeGameFile(log) : ''],
  [GRADING + record.id, grading ? makeGrading(grading) : ''],
];

/**
 * Loaded dice are the duplicate dice of earlier releases. The two share a key, so that a day which
 * was played then has no second try now.
 */
function seedKey({ dice, seed, dealtAs }: Terms): string {
  const seat = dealtAs ? `/${dealtAs}` : '';
  return `${SEED}${dice === 'loaded' ? 'duplicate' : dice}/${spellValue(seed)}${seat}`;
}

/** On duplicate dice each seat has dice of its own, and so a key of its own. */
function seedKeys(terms: Terms, seats: number): string[] {
  const length = dealsByPlace(terms.dice) ? seats : 1;
  const { dealtAs = 0 } = terms;
  return Array.from({ length }, (_, seat) => seedKey({ ...terms, dealtAs: dealtAs + seat }));
}

export const seedKeysOf = (record: GameRecord): string[] => seedKeys(record, record.results.length);

/** The id of the first game that was dealt from this seed. */
export const firstGameOn = (database: Database, terms: Terms): Promise<string | undefined> =>
  database.get(seedKey(terms));

/** Of two forks of one game, the first to be finished is the first on their dice. */
async function claim(database: Database, key: string, id: string): Promise<boolean> {
  const holder = await database.get(key);
  if (holder === id) return true;
  const isFork = holder !== undefined && rootOf(holder) === rootOf(id);
  const isFree = isFork && (await database.get(LOG + holder)) === undefined;
  let first = id;
  await database.update(key, (now) => (first = now === undefined || isFree ? id : now));
  return first === id;
}

/** Notes that this game was dealt its dice. Returns whether an earlier game was dealt any of them. */
export async function claimSeed(database: Database, { id, log }: Game): Promise<boolean> {
  const keys = seedKeys(termsOf(log), log.setup.seats.length);
  const claims = keys.map((key) => claim(database, key, id));
  return (await Promise.all(claims)).includes(false);
}

const parseLog = (text: string): Log => logInGameFile(parseStored(text));

export const readLog = (database: Database, { id }: { readonly id: string }): Promise<Log | null> =>
  database
    .get(LOG + id)
    .then((text = '') => parseLog(text))
    .catch(() => null);

/** Null if the game's moves are damaged. */
export async function readFinishedDesk(
  database: Database,
  record: GameRecord,
): Promise<DeskWithGame | null> {
  const log = await readLog(database, record);
  return log && deskAfter(record, log);
}

/** A damaged grading counts as missing, since it can be worked out again from the log. */
export const readGrading = (database: Database, { id }: GameRecord): Promise<Grading | undefined> =>
  database
    .get(GRADING + id)
    .then((text = '') => parseGrading(text))
    .catch(() => undefined);

export const writeGrading = (database: Database, id: string, grading: Grading): Promise<void> =>
  database.write([[GRADING + id, makeGrading(grading)]]);

/** The ids with this beginning, including those of records that cannot be read. */
export const recordIds = async (database: Database, start = ''): Promise<Set<string>> =>
  new Set((await database.entriesUnder(RECORD + start)).map(([key]) => key.slice(RECORD.length)));

/** The records of a game and of its forks. */
export async function familyOf(database: Database, id: string): Promise<GameRecord[]> {
  const { readable } = readAll(await database.entriesUnder(RECORD + rootOf(id)), parseRecord);
  return readable.flatMap(({ record }) => (rootOf(record.id) === rootOf(id) ? record : []));
}

export async function append(database: Database, game: FinishedGame): Promise<void> {
  await database.update(ORDER, (ids = '') => `${ids}${game.record.id}\n`);
  await database.write(entriesFor(game));
}

/**
 * Removes the record of a game that was reopened by a take-back. Unlike deleting, this lets the
 * game be recorded again.
 */
export const withdraw = (database: Database, id: string): Promise<void> =>
  database.write([], [RECORD + id, LOG + id, GRADING + id]);

/** A later version takes a record's place, and keeps its id, its date and its grading. */
export async function replace(
  database: Database,
  old: GameRecord,
  later: FinishedGame,
): Promise<void> {
  const [log, graded] = [await readLog(database, old), await readGrading(database, old)];
  const kept =
    graded && log && later.log ? gradingAfterRevision(graded, log, later.log) : undefined;
  const record = { ...later.record, id: old.id, finishedAt: old.finishedAt };
  await database.write(entriesFor({ record, log: later.log, grading: later.grading ?? kept }));
}

export const wasDeleted = async (database: Database, { id }: Game): Promise<boolean> =>
  (await database.get(LOG + id)) === '' && (await database.get(RECORD + id)) === undefined;

/**
 * Fills in what an old record lacks from its log, and stores the result so that this is done only
 * once.
 */
async function upgrade(database: Database, old: GameRecord): Promise<GameRecord> {
  const record = withSeatsFrom(await readLog(database, old), old);
  await database.write([[RECORD + record.id, makeRecord(record)]]).catch(() => {});
  return record;
}

export async function readRecord(database: Database, id: string): Promise<GameRecord | undefined> {
  const text = await database.get(RECORD + id);
  return text === undefined ? undefined : parseRecord(text).record;
}

/** The first game that was dealt from a seed. It has no record unless it was finished. */
export interface FirstAttempt {
  readonly id?: string;
  readonly record?: GameRecord;
}

export async function firstAttemptOn(database: Database, terms: Terms): Promise<FirstAttempt> {
  const id = await firstGameOn(database, terms);
  return { id, record: id === undefined ? undefined : await readRecord(database, id) };
}

const readRecordTexts = rereader(RECORD, parseRecord);

/** Oldest first. Those of version 1, which kept no order, come before the rest and go by date. */
export async function readRecords(
  database: Database,
): Promise<{ records: GameRecord[]; damaged: Damaged[] }> {
  const { readable, damaged } = await readRecordTexts(database);
  const ids = new Set((await database.get(ORDER))?.split('\n'));
  const places = new Map([...ids].map((id, place) => [id, place]));
  const placeOf = ({ id }: GameRecord): number => places.get(id) ?? -1;
  const records = await Promise.all(
    readable.map(({ record, lacksSeats }) => (lacksSeats ? upgrade(database, record) : record)),
  );
  records.sort((a, b) => placeOf(a) - placeOf(b) || a.finishedAt - b.finishedAt);
  return { records, damaged };
}

/** What can be read under a prefix, by id. One request for all is far quicker than one for each. */
async function readById<Value>(
  database: Database,
  prefix: string,
  parse: (text: string) => Value,
): Promise<Map<string, Value>> {
  const entries = (await database.entriesUnder(prefix)).filter(([, text]) => text !== '');
  const { readable } = readAll(entries, (text) => ({ value: parse(text) }));
  return new Map(readable.map(({ key, value }) => [key.slice(prefix.length), value]));
}

export async function readArchive(database: Database): Promise<Archive> {
  const [{ records }, logs, gradings] = await Promise.all([
    readRecords(database),
    readById(database, LOG, parseLog),
    readById(database, GRADING, parseGrading),
  ]);
  const games = records.map((record) => ({
    record,
    log: logs.get(record.id) ?? null,
    grading: gradings.get(record.id),
  }));
  const seeds = (await database.entriesUnder(SEED)).map(([key, id]) => [
    key.slice(SEED.length),
    id,
  ]);
  return { games, seeds: Object.fromEntries(seeds) };
}

/** Writes games that are new here, in one transaction. `all` is every record, in the order to keep. */
export async function addGames(
  database: Database,
  { games, seeds }: Archive,
  all: readonly GameRecord[],
): Promise<void> {
  const claimed = new Set(await database.keys());
  const firsts = games.map(({ record }) => record).filter(isFirstOnSeed);
  // Each entry takes time to write, so none is written twice, and none that is empty.
  const entries = new Map([
    ...games.flatMap(entriesFor).filter(([, text]) => text !== ''),
    [ORDER, all.map(({ id }) => `${id}\n`).join('')],
    ...Object.entries(seeds)
      .map(([seed, id]): KeyValue => [SEED + seed, id])
      .filter(([key]) => !claimed.has(key)),
    // A seed belongs to the game that was finished on it, even if another here was begun on it first.
    ...firsts.flatMap((record) => seedKeysOf(record).map((key): KeyValue => [key, record.id])),
  ]);
  await database.write([...entries]);
}

export const deleteRecords = (database: Database, records: readonly GameRecord[]): Promise<void> =>
  database.write(
    records.map(({ id }) => [LOG + id, '']),
    records.flatMap(({ id }) => [RECORD + id, GRADING + id]),
  );
