import type { Database, Entry } from '../database.ts';
import * as idb from 'idb-keyval';

export function openDatabase(): Database {
  // Opened on first use, so that a browser that forbids it fails that use and not the page.
  let opened: idb.UseStore | undefined;
  const archive = (): idb.UseStore => (opened ??= idb.createStore('hp41-yams', 'archive'));
  return {
    get: async (key) => idb.get<string>(key, archive()),
    keys: async () => idb.keys<string>(archive()),
    entriesUnder: async (prefix) =>
      archive()('readonly', async (store) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const [keys, values] = await Promise.all([
          idb.promisifyRequest(store.getAllKeys(range)),
          idb.promisifyRequest(store.getAll(range)),
        ]);
        return keys.map((key, at): Entry => [String(key), String(values[at])]);
      }),
    update: async (key, next) => idb.update(key, next, archive()),
    write: async (entries, removed = []) =>
      archive()('readwrite', (store) => {
        for (const key of removed) store.delete(key);
        for (const [key, text] of entries) store.put(text, key);
        return idb.promisifyRequest(store.transaction);
      }),
  };
}
