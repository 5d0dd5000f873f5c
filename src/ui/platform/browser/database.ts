import type { Database, KeyValue } from '../database.ts';
import * as idb from 'idb-keyval';

export function openDatabase(name: string, storeName: string): Database {
  // Opened on first use, so that a browser that forbids it fails that use and not the page.
  let known: idb.UseStore | undefined;
  const opened = (): idb.UseStore => (known ??= idb.createStore(name, storeName));
  return {
    get: async (key) => idb.get<string>(key, opened()),
    keys: async () => idb.keys<string>(opened()),
    entriesUnder: async (prefix) =>
      opened()('readonly', async (store) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const [keys, values] = await Promise.all([
          idb.promisifyRequest(store.getAllKeys(range)),
          idb.promisifyRequest(store.getAll(range)),
        ]);
        return keys.map((key, at): KeyValue => [String(key), String(values[at])]);
      }),
    update: async (key, next) => idb.update(key, next, opened()),
    write: async (entries, removed = []) =>
      opened()('readwrite', (store) => {
        for (const key of removed) store.delete(key);
        for (const [key, text] of entries) store.put(text, key);
        return idb.promisifyRequest(store.transaction);
      }),
  };
}
