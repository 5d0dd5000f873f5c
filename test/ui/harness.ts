/** A whole page without a browser: its ports are fakes, and its time passes only when told to. */
import { EventEmitter } from 'node:events';
import { createRoot, getOwner, runWithOwner } from 'solid-js';
import { vi } from 'vitest';
import seedrandom from 'seedrandom';
import { parseScript } from '../../src/formats/keyScript.ts';
import { advise } from '../../src/solver/advice.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { chooseMove } from '../../src/solver/players.ts';
import { reviewChances, winningChances } from '../../src/solver/winning.ts';
import { review } from '../../src/solver/review.ts';
import { guidance } from '../../src/ui/features/turn.ts';
import { createPage } from '../../src/ui/page.ts';
import { keyOfStored, openStore } from '../../src/ui/storage/store.ts';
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
export async function openCoach(rules) {
  const solution = () => solved(rules);
  return {
    advise: async (position) => advise(solution(), position),
    adviseFor: async (position, aim) => adviseFor(solution(), position, aim),
    chooseMove: (level, position, rivals) => chooseMove(level, rules, position, rivals, solution),
    winningChances: async (cards, mover) => winningChances(solution(), cards, mover),
    review: async (decisions) => review(solution(), decisions),
    reviewChances: async (seats, decisions) => reviewChances(solution(), seats, decisions),
    close() {},
  };
}

/** What the tabs of one browser share. */
export const newBrowser = () => ({
  storage: fakeStorage(),
  database: fakeDatabase(),
  random: seedrandom(`browser ${browsers++}`),
});

/** The shared storage as one tab has it. Other tabs hear of its changes once time passes. */
function storagePort(tab) {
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

const portsOf = (tab) => ({
  storage: storagePort(tab),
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
  },
  visibility: {
    isHidden: () => tab.hidden,
    onChange: (listener) => tab.events.on('visibility', listener),
  },
  exports: {
    download: (name, text) => tab.downloads.push({ name, text }),
    copy: async (text) => Boolean((tab.clipboard = text)),
  },
});

/** Opens the page at an address such as `?seed=41`. Any `ports` take the place of the fakes. */
export async function visit(address = '', options = {}) {
  const { browser = newBrowser(), ownStorage = fakeStorage(), ports } = options;
  const tab = {
    browser,
    ownStorage,
    url: new URL(address, 'https://example.org/yams/'),
    events: new EventEmitter().setMaxListeners(0),
    hidden: false,
    notes: [],
    downloads: [],

    display: () => tab.page.view.lcd().text,
    help: () => guidance(tab.page),
    notices: () => tab.page.notices.all().map(({ words }) => words(tab.page.text())),
    press: (script) => parseScript(script).forEach((key) => tab.page.actions.press(key)),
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
      return visit(tab.url.href, { browser, ownStorage, ports });
    },
  };
  createRoot((dispose) => {
    const page = createPage({ ...portsOf(tab), ...ports });
    Object.assign(tab, { page, dispose, owner: getOwner() });
  });
  openTabs.add(tab);
  await pass();
  return tab;
}

/** A visit with the seed 41, and Play. */
export async function startGame(query = '', options = {}) {
  const tab = await visit(`?seed=41&${query}`, options);
  await tab.page.actions.newGame();
  await pass();
  return tab;
}

/** Fills the boxes of one Yams card in order, on the first throw of each turn. */
export async function finishCard({ page }) {
  for (const box of page.view.setup().rules.boxes) page.actions.chooseBox(box);
  await pass();
}
