/** The ports, as a browser gives them. */
import {
  SolverDidNotStart,
  type AddressBar,
  type Clock,
  type Exports,
  type Ports,
  type StoragePort,
  type Visibility,
} from '../ports.ts';
import { keyOfStored, openStore } from '../storage/store.ts';
import { openDatabase } from './database.ts';
import { openSpeaker } from './speaker.ts';

const storage = (): StoragePort => ({
  shared: openStore(() => localStorage),
  tab: openStore(() => sessionStorage),
  onChange(listener) {
    const hear = (event: StorageEvent): void => {
      const key = keyOfStored(event.key);
      if (key !== null) listener(key);
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  },
  // A page that is served over plain http may not ask.
  persist: () => void navigator.storage?.persist().catch(() => {}),
});

const clock: Clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  every(ms, action) {
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  },
  afterPaint: (action) => requestAnimationFrame(() => setTimeout(action)),
};

const address: AddressBar = {
  query: () => location.search,
  dropQuery: () => history.replaceState(history.state, '', location.pathname + location.hash),
  fragment: () => location.hash,
  dropFragment: () => history.replaceState(history.state, '', location.pathname + location.search),
  onNewFragment: (listener) => addEventListener('hashchange', listener),
  linkTo: (fragment) => new URL(fragment, location.href).href,
};

const visibility: Visibility = {
  isHidden: () => document.hidden,
  onChange(listener) {
    document.addEventListener('visibilitychange', listener);
    addEventListener('focus', listener);
  },
};

const exports: Exports = {
  download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },
};

export const browserPorts = (): Ports => ({
  storage: storage(),
  database: openDatabase(),
  clock,
  random: () => Math.random(),
  languages: () => navigator.languages,
  speaker: openSpeaker(),
  openCoach: (rules, onProgress) =>
    import('./coach.ts').then(
      ({ startCoach }) => startCoach(rules, onProgress),
      () => Promise.reject(new SolverDidNotStart()),
    ),
  address,
  visibility,
  exports,
});
