/** The platform, as a browser gives it. */
import type { AddressBar, BrowserStorage, Clock, Platform, Visibility } from '../platform.ts';
import { keyOfStored, openStore } from '../store.ts';
import { openDatabase } from './database.ts';
import { openTabLock } from './lock.ts';
import { openSpeaker } from './speaker.ts';

const browserClock: Clock = {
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

const storage = (): BrowserStorage => ({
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
  // Only Safari has this property.
  ...('standalone' in navigator && { safari: navigator.standalone ? 'app' : 'browser' }),
});

const address: AddressBar = {
  query: () => location.search,
  dropQuery: () => history.replaceState(history.state, '', location.pathname + location.hash),
  fragment: () => location.hash,
  dropFragment: () => history.replaceState(history.state, '', location.pathname + location.search),
  onNewFragment: (listener) => addEventListener('hashchange', listener),
  linkTo: (fragment) => new URL(fragment, location.href).href,
  reload: () => location.reload(),
};

const visibility: Visibility = {
  isHidden: () => document.hidden,
  onChange(listener) {
    document.addEventListener('visibilitychange', listener);
    addEventListener('focus', listener);
  },
};

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A sheet that is closed without sending has still opened. */
const share = (text: string): Promise<boolean> =>
  navigator.share({ text }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );

export const browserPlatform = (): Omit<Platform, 'openCoach'> => ({
  storage: storage(),
  database: openDatabase('hp41-yams', 'archive'),
  mirrorDatabase: openDatabase('hp41-yams-mirror', 'entries'),
  lock: openTabLock(),
  clock: browserClock,
  random: () => Math.random(),
  languages: () => navigator.languages,
  speaker: openSpeaker(),
  address,
  visibility,
  download,
  ...('share' in navigator && { share }),
  copyToClipboard,
});
