/**
 * Finished games and played seeds, in IndexedDB with one entry each. A key press never touches
 * them, and no tab writes over another's entry.
 */
import * as idb from 'idb-keyval';
import { makeGameFile, parseGameFile } from '../../formats/gameFile.ts';
import { makeJson } from '../../formats/json.ts';
import { makeRecord, parseRecord, type Archive, type FinishedGame } from '../../formats/record.ts';
import type { Rules } from '../../game/rules.ts';
import type { GameRecord } from '../../match/records.ts';
import type { Game, Log } from '../../match/table.ts';
import type { Damaged } from './store.ts';

const RECORD = 'record/';
/** The game's keys. Clearing leaves this entry empty, so that a reload does not record it again. */
const LOG = 'log/';
/** Holds the id of the first game that was started from a seed. */
const SEED = 'seed/';

type Entry = [key: string, text: string];

let opened: idb.UseStore | undefined;
const database = (): idb.UseStore => (opened ??= idb.createStore('hp41-yams', 'archive'));

function entriesUnder(prefix: string): Promise<Entry[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return database()('readonly', async (store) => {
    const [keys, values] = await Promise.all([
      idb.promisifyRequest(store.getAllKeys(range)),
      idb.promisifyRequest(store.getAll(range)),
    ]);
    return keys.map((key, at): Entry => [String(key), String(values[at])]);
  });
}

const entriesFor = ({ record, log }: FinishedGame): Entry[] => [
  [RECORD + record.id, makeRecord(record)],
  [LOG + record.id, log ? makeGameFile(log) : ''],
];

/** Notes this game's seed, and tells whether an earlier game had it. */
export async function seedWasPlayed({ id, log }: Game): Promise<boolean> {
  let first = id;
  const key = `${SEED}${log.setup.dice}/${log.seed}`;
  await idb.update<string>(key, (earlier) => (first = earlier ?? id), database());
  return first !== id;
}

/** Enters a game once. False when its id is taken by a copy that was played to another end. */
export async function enterGame(game: FinishedGame & { readonly log: Log }): Promise<boolean> {
  if ((await idb.get(LOG + game.record.id, database())) === undefined) {
    await idb.setMany(entriesFor(game), database());
    return true;
  }
  const entered = await readLog(game.record);
  return !entered || makeJson(entered.events) === makeJson(game.log.events);
}

export async function readRecords(): Promise<{ records: GameRecord[]; damaged: Damaged[] }> {
  const records: GameRecord[] = [];
  const damaged: Damaged[] = [];
  for (const [key, text] of await entriesUnder(RECORD)) {
    try {
      records.push(parseRecord(text));
    } catch (error) {
      damaged.push({ key, text, problem: (error as Error).message });
    }
  }
  return { records, damaged };
}

export const readLog = ({ id }: GameRecord): Promise<Log | null> =>
  idb
    .get(LOG + id, database())
    .then(parseGameFile)
    .catch(() => null);

export async function readArchive(): Promise<Archive> {
  const { records } = await readRecords();
  const games = records.map(async (record) => ({ record, log: await readLog(record) }));
  const seeds = (await entriesUnder(SEED)).map(([key, id]) => [key.slice(SEED.length), id]);
  return { games: await Promise.all(games), seeds: Object.fromEntries(seeds) };
}

/** Adds what is not here yet, in one transaction: all of it or none. */
export async function mergeArchive({ games, seeds }: Archive): Promise<void> {
  const present = new Set(await idb.keys<string>(database()));
  const entries = [
    ...games.filter(({ record }) => !present.has(RECORD + record.id)).flatMap(entriesFor),
    ...Object.entries(seeds)
      .map(([seed, id]): Entry => [SEED + seed, id])
      .filter(([key]) => !present.has(key)),
  ];
  await idb.setMany(entries, database());
}

export async function clearRecords(rules: Rules): Promise<void> {
  const cleared = (await readRecords()).records.filter((record) => record.rules === rules);
  await database()('readwrite', (store) => {
    for (const { id } of cleared) {
      store.delete(RECORD + id);
      store.put('', LOG + id);
    }
    return idb.promisifyRequest(store.transaction);
  });
}

export const deleteEntry = (key: string): Promise<void> => idb.del(key, database());
