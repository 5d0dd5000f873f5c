/**
 * Finished games and played seeds, in the database with one entry each. A key press never touches
 * them, and no tab writes over another's entry.
 */
import { makeGameFile, parseGameFile } from '../../formats/gameFile.ts';
import { makeRecord, parseRecord, type Archive, type FinishedGame } from '../../formats/record.ts';
import { makeJson } from '../../formats/stored.ts';
import type { Rules } from '../../game/rules.ts';
import { spellValue } from '../../hp41/value.ts';
import type { Game, Log } from '../../match/game.ts';
import type { GameRecord } from '../../match/records.ts';
import type { Database, Entry } from './database.ts';
import type { Damaged } from './store.ts';

const RECORD = 'record/';
/** The game's keys. Clearing leaves this entry empty, so that a reload does not record it again. */
const LOG = 'log/';
/** Holds the id of the first game that was started from a seed. */
const SEED = 'seed/';

const entriesFor = ({ record, log }: FinishedGame): Entry[] => [
  [RECORD + record.id, makeRecord(record)],
  [LOG + record.id, log ? makeGameFile(log) : ''],
];

/** Notes this game's seed, and tells whether an earlier game had it. */
export async function seedWasPlayed(database: Database, { id, log }: Game): Promise<boolean> {
  let first = id;
  const key = `${SEED}${log.setup.dice}/${spellValue(log.seed)}`;
  await database.update(key, (earlier) => (first = earlier ?? id));
  return first !== id;
}

/** Enters a game once. False when its id is taken by a copy that was played to another end. */
export async function enterGame(
  database: Database,
  game: FinishedGame & { readonly log: Log },
): Promise<boolean> {
  if ((await database.get(LOG + game.record.id)) === undefined) {
    await database.write(entriesFor(game));
    return true;
  }
  const entered = await readLog(database, game.record);
  return !entered || makeJson(entered.events) === makeJson(game.log.events);
}

export async function readRecords(
  database: Database,
): Promise<{ records: GameRecord[]; damaged: Damaged[] }> {
  const records: GameRecord[] = [];
  const damaged: Damaged[] = [];
  for (const [key, text] of await database.entriesUnder(RECORD)) {
    try {
      records.push(parseRecord(text));
    } catch (error) {
      damaged.push({ key, text, error });
    }
  }
  return { records, damaged };
}

export const readLog = (database: Database, { id }: GameRecord): Promise<Log | null> =>
  database
    .get(LOG + id)
    .then((text = '') => parseGameFile(text))
    .catch(() => null);

export async function readArchive(database: Database): Promise<Archive> {
  const { records } = await readRecords(database);
  const games = records.map(async (record) => ({ record, log: await readLog(database, record) }));
  const seeds = (await database.entriesUnder(SEED)).map(([key, id]) => [
    key.slice(SEED.length),
    id,
  ]);
  return { games: await Promise.all(games), seeds: Object.fromEntries(seeds) };
}

/** Adds what is not here yet, in one transaction: all of it or none. */
export async function mergeArchive(database: Database, { games, seeds }: Archive): Promise<void> {
  const present = new Set(await database.keys());
  const entries = [
    ...games.filter(({ record }) => !present.has(RECORD + record.id)).flatMap(entriesFor),
    ...Object.entries(seeds)
      .map(([seed, id]): Entry => [SEED + seed, id])
      .filter(([key]) => !present.has(key)),
  ];
  await database.write(entries);
}

export async function clearRecords(database: Database, rules: Rules): Promise<void> {
  const cleared = (await readRecords(database)).records.filter((record) => record.rules === rules);
  await database.write(
    cleared.map(({ id }) => [LOG + id, '']),
    cleared.map(({ id }) => RECORD + id),
  );
}
