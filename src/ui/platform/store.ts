/** The browser's key-value storage, made safe to use when it is full or forbidden. */
import type { KeyValue } from './database.ts';

const PREFIX = 'hp41-yams.';

export interface Changes {
  readonly entries?: readonly KeyValue[];
  readonly removed?: readonly string[];
}

export interface Store {
  keysUnder(prefix: string): string[];
  get(key: string): string | null;
  /** All of it, or none. */
  write(changes: Changes): boolean;
  /** What the browser refuses is held in this tab, and read from there, until `retry` stores it. */
  writeOrHold(key: string, text: string): boolean;
  /** True when nothing under the prefix is left waiting. */
  retry(prefix?: string): boolean;
  remove(key: string): void;
  /** All that the browser has really stored. */
  snapshot(): Map<string, string>;
  /** Tells of each of this tab's writes that succeeds. */
  onWrite(listener: (changes: Changes) => void): void;
}

/** Our key for a name in the browser's storage, if it is one of ours. */
export const keyOfStored = (name: string | null): string | null =>
  name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : null;

function put(storage: Storage, key: string, text: string | null): void {
  if (text === null) storage.removeItem(PREFIX + key);
  else storage.setItem(PREFIX + key, text);
}

/** Removals come first, to make room. Undoing goes backwards, through states that all fitted. */
function apply(storage: Storage, { entries = [], removed = [] }: Changes): boolean {
  const undo: [key: string, text: string | null][] = [];
  try {
    for (const [key, text] of [...removed.map((gone) => [gone, null] as const), ...entries]) {
      const before = storage.getItem(PREFIX + key);
      put(storage, key, text);
      undo.push([key, before]);
    }
    return true;
  } catch {
    for (const [key, text] of undo.reverse()) put(storage, key, text);
    return false;
  }
}

export function openStore(backing: () => Storage): Store {
  const waiting = new Map<string, string>();
  const listeners: ((changes: Changes) => void)[] = [];

  function attempt<T>(action: (storage: Storage) => T, otherwise: T): T {
    try {
      return action(backing());
    } catch {
      return otherwise;
    }
  }

  function write(changes: Changes): boolean {
    if (!attempt((storage) => apply(storage, changes), false)) return false;
    changes.removed?.forEach((key) => waiting.delete(key));
    changes.entries?.forEach(([key]) => waiting.delete(key));
    listeners.forEach((listener) => listener(changes));
    return true;
  }

  const stored = (key: string): string | null => attempt((it) => it.getItem(PREFIX + key), null);

  function storedKeys(): string[] {
    const names = attempt((it) => Array.from({ length: it.length }, (_, at) => it.key(at)), []);
    return names.flatMap((name) => keyOfStored(name) ?? []);
  }

  return {
    keysUnder: (prefix) =>
      [...new Set([...storedKeys(), ...waiting.keys()])].filter((key) => key.startsWith(prefix)),
    get: (key) => waiting.get(key) ?? stored(key),
    snapshot: () => new Map(storedKeys().map((key) => [key, stored(key) ?? ''])),
    onWrite: (listener) => void listeners.push(listener),
    write,
    writeOrHold(key, text) {
      waiting.set(key, text);
      return write({ entries: [[key, text]] });
    },
    retry(prefix = '') {
      for (const entry of waiting) write({ entries: [entry] });
      return ![...waiting.keys()].some((key) => key.startsWith(prefix));
    },
    remove(key) {
      waiting.delete(key);
      write({ removed: [key] });
    },
  };
}

/** Something stored that we cannot read. It stays until its owner deletes it. */
export interface Damaged {
  readonly key: string;
  readonly text: string;
  readonly error: unknown;
}

/** Sorts texts into those that can be read, with their keys, and those that cannot. */
export function readAll<T extends object>(
  entries: readonly KeyValue[],
  parse: (text: string) => T,
): { readable: (T & { readonly key: string })[]; damaged: Damaged[] } {
  const readable = [];
  const damaged: Damaged[] = [];
  for (const [key, text] of entries) {
    try {
      readable.push({ ...parse(text), key });
    } catch (error) {
      damaged.push({ key, text, error });
    }
  }
  return { readable, damaged };
}

export const entriesUnder = (store: Store, prefix: string): KeyValue[] =>
  store.keysUnder(prefix).map((key) => [key, store.get(key) ?? '']);

/** The value under a key, unless there is none or it cannot be read. */
export function readOne<T extends object>(
  store: Store,
  key: string,
  parse: (text: string) => T,
): (T & { readonly key: string }) | undefined {
  const text = store.get(key);
  return text === null ? undefined : readAll([[key, text]], parse).readable[0];
}
