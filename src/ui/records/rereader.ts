import { memoize } from '../../memoize.ts';
import type { Database } from '../platform/database.ts';
import { readAll } from '../platform/store.ts';

/** Reads all that is under a prefix. That is done after every change, so each text is parsed only once. */
export function rereader<Value extends object>(
  prefix: string,
  parse: (text: string) => Value,
): (database: Database) => Promise<ReturnType<typeof readAll<Value>>> {
  const parsedIn = memoize<Database, Map<string, Value>>(() => new Map());
  return async (database) => {
    const parsed = parsedIn(database);
    return readAll(await database.entriesUnder(prefix), (text) => {
      const value = parsed.get(text) ?? parse(text);
      parsed.set(text, value);
      return value;
    });
  };
}
