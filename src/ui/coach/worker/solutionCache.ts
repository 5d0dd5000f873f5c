/** Keeps solved tables between visits. Whatever goes wrong here, the table is just solved again. */
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { isHouse, type Rules } from '../../../game/rules.ts';
import { SOLVER_DIGEST, spellOut } from '../../../solver/fingerprint.ts';
import { modelOf, tableLength } from '../../../solver/model.ts';
import { solve, type OnProgress, type Solution } from '../../../solver/solve.ts';

interface SolutionCache {
  readonly keys: () => Promise<string[]>;
  readonly get: (key: string) => Promise<unknown>;
  readonly set: (key: string, entry: Cached | readonly string[]) => Promise<void>;
  readonly remove: (keys: string[]) => Promise<void>;
}

interface Cached {
  readonly table: Float32Array<ArrayBuffer>;
  readonly digest: string;
}

function indexedDbCache(): SolutionCache {
  const store = createStore('hp41-yams-solver', 'tables');
  return {
    keys: () => keys<string>(store),
    get: (key) => get(key, store),
    set: (key, entry) => set(key, entry, store),
    remove: (stale) => delMany(stale, store),
  };
}

const sha256 = async (data: BufferSource): Promise<string> =>
  new Uint32Array(await crypto.subtle.digest('SHA-256', data)).join();

interface CachedTable {
  readonly read: () => Promise<Solution | null>;
  readonly write: (solution: Solution) => Promise<void>;
}

/** House rules come and go, and a table takes megabytes, so only those used last are kept. */
const MOST_HOUSE_TABLES = 8;

/** Notes that this table is in use. Returns the keys of all that are to stay. */
async function recentHouseTables(cache: SolutionCache, key: string): Promise<string[]> {
  const list = `${SOLVER_DIGEST}/recent`;
  const before = ((await cache.get(list)) ?? []) as string[];
  const recent = [...new Set([key, ...before])].slice(0, MOST_HOUSE_TABLES);
  await cache.set(list, recent);
  return recent;
}

/** The place for these rules' table, once the tables of other solvers and older rules are gone. */
async function cachedTableFor(rules: Rules, openCache: () => SolutionCache): Promise<CachedTable> {
  const cache = openCache();
  const thisSolver = `${SOLVER_DIGEST}/`;
  const theseRules = `${thisSolver}${rules.id}/`;
  const key = theseRules + (await sha256(new TextEncoder().encode(spellOut(rules))));
  const kept = isHouse(rules) ? await recentHouseTables(cache, key) : [key];
  const isStale = (other: string): boolean =>
    !kept.includes(other) && (other.startsWith(theseRules) || !other.startsWith(thisSolver));
  await cache.remove((await cache.keys()).filter(isStale));

  return {
    async read() {
      const model = modelOf(rules);
      const { table, digest } = ((await cache.get(key)) ?? {}) as Partial<Cached>;
      if (!(table instanceof Float32Array) || table.length !== tableLength(model)) return null;
      return digest === (await sha256(table)) ? { model, table } : null;
    },
    async write(solution) {
      // Storing the solver's view would store all the memory behind it.
      const table = solution.table.slice();
      await cache.set(key, { table, digest: await sha256(table) });
    },
  };
}

export async function loadOrSolve(
  rules: Rules,
  onProgress: OnProgress,
  openCache = indexedDbCache,
): Promise<Solution> {
  const withoutCache = (): null => null;
  const cached = await cachedTableFor(rules, openCache).catch(withoutCache);
  const stored = await cached?.read().catch(withoutCache);
  if (stored) {
    onProgress(1);
    return stored;
  }
  const solution = solve(rules, onProgress);
  await cached?.write(solution).catch(withoutCache);
  return solution;
}
