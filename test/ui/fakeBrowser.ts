/**
 * What the tabs of one browser share, and how each gets to hear of it. As in a real browser, a tab
 * has its own view of localStorage, which other tabs' writes reach later. `lag` says how much later.
 */
import seedrandom from 'seedrandom';
import { keyOfStored, openStore } from '../../src/ui/platform/store.ts';
import { fakeStorage } from '../support.ts';

let browsers = 0;
export const resetBrowsers = () => (browsers = 0);

/** Set `full` to make it refuse writes. */
export function fakeDatabase() {
  const items = new Map();
  const database = {
    items,
    full: false,
    get: async (key) => items.get(key),
    keys: async () => [...items.keys()].sort(),
    entriesUnder: async (prefix) => [...items].filter(([key]) => key.startsWith(prefix)).sort(),
    update: (key, next) => database.write([[key, next(items.get(key))]]),
    async write(entries, removed = []) {
      if (database.full) throw new Error('QuotaExceededError');
      removed.forEach((key) => items.delete(key));
      entries.forEach(([key, text]) => items.set(key, text));
    },
  };
  return database;
}

export const newBrowser = () => ({
  storage: fakeStorage(),
  database: fakeDatabase(),
  mirrorDatabase: fakeDatabase(),
  random: seedrandom(`browser ${browsers++}`),
  tabs: new Set(),
  /** In milliseconds, drawn anew for each write and each tab, so that writes overtake each other. */
  lag: () => 0,
  writes: 0,
  /** The requests for the lock. The first holds it. */
  line: [],
});

const othersOf = (tab) => [...tab.browser.tabs].filter((it) => it !== tab);

/** Keeps the old value in this tab's view until the write arrives, unless a later one comes first. */
function delay(tab, name, before, after, number) {
  const known = tab.view.get(name) ?? { text: before, number: 0 };
  tab.view.set(name, Object.assign(known, { latest: number }));
  setTimeout(() => {
    if (number > known.number) Object.assign(known, { text: after, number });
    if (number === known.latest && tab.view.get(name) === known) tab.view.delete(name);
    tab.events.emit('storage', keyOfStored(name));
  }, tab.browser.lag());
}

export function storageOf(tab) {
  const { browser } = tab;
  const { storage } = browser;
  tab.view = new Map();

  function write(name, text) {
    if (tab.isClosed) return;
    if (browser.line[0]?.tab !== tab) browser.wroteWithoutLock = name;
    const before = storage.getItem(name);
    if (text === null) storage.removeItem(name);
    else storage.setItem(name, text);
    tab.view.delete(name);
    browser.writes++;
    for (const other of othersOf(tab)) delay(other, name, before, text, browser.writes);
  }

  const getItem = (name) => (tab.view.has(name) ? tab.view.get(name).text : storage.getItem(name));
  const names = () =>
    [...new Set([...storage.items.keys(), ...tab.view.keys()])].filter(
      (it) => getItem(it) !== null,
    );
  const own = {
    getItem,
    setItem: write,
    removeItem: (name) => write(name, null),
    key: (index) => (tab.view.size > 0 ? names()[index] : storage.key(index)),
    get length() {
      return tab.view.size > 0 ? names().length : storage.length;
    },
  };
  return {
    shared: openStore(() => own),
    tab: openStore(() => tab.ownStorage),
    onChange(listener) {
      tab.events.on('storage', listener);
      return () => tab.events.off('storage', listener);
    },
    persist: () => (browser.isPersistent = true),
  };
}

/** Takes requests out of the line for the lock, and grants it to whoever is then first. */
export function leaveLine({ line }, leaves) {
  line.splice(0, line.length, ...line.filter((it) => !leaves(it)));
  line[0]?.grant();
}

export function lockOf(tab) {
  const { browser } = tab;
  const request = ({ signal, steal }, work) =>
    new Promise((resolve, reject) => {
      if (tab.isClosed) return;
      const leave = () => leaveLine(browser, (it) => it === own);
      const own = {
        tab,
        reject,
        grant: () => (own.held ??= Promise.resolve().then(work).then(leave).then(resolve)),
      };
      signal?.addEventListener('abort', () => own.held ?? (leave(), reject(signal.reason)));
      if (steal) browser.line.splice(0, 1, own)[0]?.reject(new Error('stolen'));
      else browser.line.push(own);
      browser.line[0].grant();
    });
  return {
    request,
    ask: () =>
      tab.isClosed ||
      othersOf(tab).forEach((other) => setTimeout(() => other.events.emit('asked'))),
    onAsked: (listener) => tab.events.on('asked', listener),
  };
}
