/** The browser's key-value storage, made safe to use when it is full or forbidden. */
const PREFIX = 'hp41-yams.';

export interface Store {
  keys(): string[];
  get(key: string): string | null;
  /** False when it could only be kept until the page closes. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
}

const storedName = (key: string): string => PREFIX + key;

/** Our key for a name in the browser's storage, if it is one of ours. */
export const keyOfStored = (name: string | null): string | null =>
  name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : null;

export function openStore(backing: () => Storage): Store {
  const unsaved = new Map<string, string>();
  const attempt = <T>(action: (storage: Storage) => T, otherwise: T): T => {
    try {
      return action(backing());
    } catch {
      return otherwise;
    }
  };
  return {
    keys() {
      const all = attempt((it) => Array.from({ length: it.length }, (_, at) => it.key(at)), []);
      const ours = all.flatMap((name) => keyOfStored(name) ?? []);
      return [...new Set([...ours, ...unsaved.keys()])];
    },
    get: (key) => unsaved.get(key) ?? attempt((it) => it.getItem(storedName(key)), null),
    set(key, text) {
      unsaved.set(key, text);
      return attempt((storage) => {
        storage.setItem(storedName(key), text);
        return unsaved.delete(key);
      }, false);
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(storedName(key)), undefined);
    },
  };
}

/** Something stored that we cannot read. It stays where it is until its owner deletes it. */
export interface Damaged {
  readonly key: string;
  readonly text: string;
  readonly error: unknown;
}
