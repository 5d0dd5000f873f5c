/** A whole page without a browser: its platform is a fake, and its time passes only when told to. */
import { EventEmitter } from 'node:events';
import seedrandom from 'seedrandom';
import { createRoot, getOwner, runWithOwner } from 'solid-js';
import { vi } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { coachFor } from '../../src/solver/coach.ts';
import { newGame } from '../../src/ui/games/start.ts';
import { createPage } from '../../src/ui/page.ts';
import { keyOfStored, openStore } from '../../src/ui/platform/store.ts';
import { chooseBox, guidance } from '../../src/ui/turn/turn.ts';
import { solved } from '../solver/solved.ts';
import { fakeStorage } from '../support.ts';

const openTabs = new Set();
let browsers = 0;

export function closeBrowsers() {
  openTabs.forEach((tab) => tab.kill());
  browsers = 0;
}

const clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  every(ms, action) {
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  },
  afterPaint: (action) => setTimeout(action),
};

/** Lets this much time pass in every tab, and all that they were loading or storing finish. */
export async function pass(ms = 0) {
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
}

/** Set `full` to make it refuse writes. */
function fakeDatabase() {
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

/** The real solver, in this thread. */
export const openCoach = async (rules) => coachFor(rules, async () => solved(rules));

/** What the tabs of one browser share. */
export const newBrowser = () => ({
  storage: fakeStorage(),
  database: fakeDatabase(),
  random: seedrandom(`browser ${browsers++}`),
});

/** The shared storage as one tab has it. Other tabs hear of its changes once time passes. */
function storageOf(tab) {
  const { storage } = tab.browser;
  const announce = (name) => {
    const others = [...openTabs].filter((it) => it !== tab && it.browser === tab.browser);
    for (const other of others) setTimeout(() => other.events.emit('storage', keyOfStored(name)));
  };
  const announcing =
    (method) =>
    (name, ...text) => {
      if (tab.isClosed) return;
      storage[method](name, ...text);
      announce(name);
    };
  const own = Object.create(storage, {
    setItem: { value: announcing('setItem') },
    removeItem: { value: announcing('removeItem') },
  });
  return {
    shared: openStore(() => own),
    tab: openStore(() => tab.ownStorage),
    onChange(listener) {
      tab.events.on('storage', listener);
      return () => tab.events.off('storage', listener);
    },
    persist: () => (tab.browser.isPersistent = true),
  };
}

const platformOf = (tab) => ({
  storage: storageOf(tab),
  database: tab.browser.database,
  clock,
  random: tab.browser.random,
  languages: () => ['en-US'],
  speaker: { play: (note) => tab.notes.push(note), silence() {}, vibrate() {} },
  openCoach,
  address: {
    query: () => tab.url.search,
    dropQuery: () => (tab.url.search = ''),
    fragment: () => tab.url.hash,
    dropFragment: () => (tab.url.hash = ''),
    onNewFragment: (listener) => tab.events.on('fragment', listener),
    linkTo: (fragment) => new URL(fragment, tab.url).href,
    reload: () => (tab.wasReloaded = true),
  },
  visibility: {
    isHidden: () => tab.hidden,
    onChange: (listener) => tab.events.on('visibility', listener),
  },
  download: (name, text) => tab.downloads.push({ name, text }),
  copyToClipboard: async (text) => Boolean((tab.clipboard = text)),
});

/** Opens the page at an address such as `?seed=41`. Parts of a `platform` replace the fake's. */
export async function visit(address = '', options = {}) {
  const { browser = newBrowser(), ownStorage = fakeStorage(), platform } = options;
  const tab = {
    browser,
    ownStorage,
    url: new URL(address, 'https://example.org/yams/'),
    events: new EventEmitter().setMaxListeners(0),
    hidden: false,
    notes: [],
    downloads: [],

    display: () => tab.page.screen.lcd().text,
    help: () => guidance(tab.page),
    notices: () => tab.page.notices.all().map(({ words }) => words(tab.page.text())),
    press: (script) => parseScript(script).forEach((key) => tab.page.screen.press(key)),
    async answer(yes) {
      tab.page.dialogs.confirmation().answer(yes);
      await pass();
    },
    /** Makes a feature, as its component would. It lives until the tab closes. */
    use: (create, ...rest) => runWithOwner(tab.owner, () => create(tab.page, ...rest)),
    setHidden(hidden) {
      tab.hidden = hidden;
      tab.events.emit('visibility');
    },
    close() {
      tab.setHidden(true);
      tab.kill();
    },
    /** As in a crash, the page gets no warning. */
    kill() {
      tab.isClosed = true;
      openTabs.delete(tab);
      tab.events.removeAllListeners();
      tab.dispose();
    },
    reload() {
      tab.close();
      return visit(tab.url.href, { browser, ownStorage, platform });
    },
  };
  createRoot((dispose) => {
    const page = createPage({ ...platformOf(tab), ...platform });
    Object.assign(tab, { page, dispose, owner: getOwner() });
  });
  openTabs.add(tab);
  await pass();
  return tab;
}

/** A visit with the seed 41, and Play. */
export async function startGame(query = '', options = {}) {
  const tab = await visit(`?seed=41&${query}`, options);
  await newGame(tab.page);
  await pass();
  return tab;
}

/** Fills the boxes of one Yams card in order, on the first throw of each turn. */
export async function finishCard({ page }) {
  for (const box of page.screen.setup().rules.boxes) chooseBox(page, box);
  await pass();
}
