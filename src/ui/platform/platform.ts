/** All that the page needs of a browser. browser/ gives the real thing, and the tests a fake. */
import type { Rules } from '../../game/rules.ts';
import type { Coach } from '../../solver/coach.ts';
import type { OnProgress } from '../../solver/solve.ts';
import type { Database } from './database.ts';
import type { Store } from './store.ts';

export interface Platform {
  readonly storage: BrowserStorage;
  /** Holds the archive of finished games. */
  readonly database: Database;
  /** Holds a mirror of the shared store. */
  readonly mirrorDatabase: Database;
  readonly lock: TabLock;
  readonly clock: Clock;
  /** From 0 up to 1. The dice never come from here, only new seeds. */
  readonly random: () => number;
  /** The reader's languages, such as `fr-CA`, in order of preference. */
  readonly languages: () => readonly string[];
  readonly speaker: Speaker;
  /** Starts the solver. The signal stops it at once, and questions still open are never answered. */
  readonly openCoach: (rules: Rules, onProgress: OnProgress, signal: AbortSignal) => Promise<Coach>;
  readonly address: AddressBar;
  readonly visibility: Visibility;
  readonly download: (name: string, content: string | Uint8Array<ArrayBuffer>) => void;
  /** Opens the device's share sheet, where there is one. False if it would not open. */
  readonly share?: (text: string) => Promise<boolean>;
  /** False where the browser keeps the clipboard shut. */
  readonly copyToClipboard: (text: string) => Promise<boolean>;
}

export interface BrowserStorage {
  /** The same for all tabs. */
  readonly shared: Store;
  /** This tab's own, which outlives a reload. */
  readonly tab: Store;
  /** Tells, a little later, of each key that another tab has changed in the shared store. */
  onChange(listener: (key: string) => void): Cancel;
  /** Asks the browser not to clear our storage when it runs short. */
  persist(): void;
  /** Safari gives an app on the Home Screen or in the Dock a storage of its own. Others share it. */
  readonly safari?: 'browser' | 'app';
}

/** One lock for all tabs. A tab that closes or crashes lets it go. */
export interface TabLock {
  /**
   * Waits its turn, and holds the lock for as long as `work` takes. It rejects if the signal ends
   * the wait, or if another tab steals the lock.
   */
  request(how: { signal: AbortSignal } | { steal: true }, work: () => Promise<void>): Promise<void>;
  /** Tells all other tabs that this one needs the lock now. */
  ask(): void;
  onAsked(listener: () => void): void;
}

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
  every(ms: number, action: () => void): Cancel;
  /** Once what has changed so far is on the screen. */
  afterPaint(action: () => void): void;
}

export interface Note {
  /** A knock dies away at once. A tone holds. */
  readonly kind: 'knock' | 'tone';
  readonly hertz: number;
  /** In seconds from now. */
  readonly delay: number;
  readonly seconds: number;
}

export interface Speaker {
  play(note: Note): void;
  silence(): void;
  /** Milliseconds on and off, in turn. */
  vibrate(pattern: readonly number[]): void;
}

export interface AddressBar {
  /** From the ?, or empty. */
  query(): string;
  dropQuery(): void;
  /** From the #, or empty. */
  fragment(): string;
  dropFragment(): void;
  onNewFragment(listener: () => void): void;
  /** The page's whole address, with this fragment. */
  linkTo(fragment: string): string;
  reload(): void;
}

export interface Visibility {
  isHidden(): boolean;
  /** Also tells when the window gets the focus. */
  onChange(listener: () => void): void;
}
