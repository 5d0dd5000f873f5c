/** All tabs share the settings, so a change is merged into what is stored. */
import {
  INITIAL_SETTINGS,
  makeSettings,
  parseSettings,
  type Settings,
} from '../../formats/settings.ts';
import { parseStored } from '../../formats/stored.ts';
import type { Damaged, Store } from './store.ts';

const KEY = 'settings';
const ASIDE = 'unreadable-settings.';

function stored(store: Store, key: string): ReturnType<typeof parseSettings> {
  const text = store.get(key);
  return text === null ? { settings: INITIAL_SETTINGS } : parseSettings(() => parseStored(text));
}

export const loadSettings = (store: Store): Settings => stored(store, KEY).settings;

export function saveSettings(store: Store, change: Partial<Settings>, now: number): boolean {
  const { settings, error } = stored(store, KEY);
  if (error && !store.set(ASIDE + now, store.get(KEY) ?? '')) return false;
  return store.set(KEY, JSON.stringify(makeSettings({ ...settings, ...change })));
}

export const damagedSettings = (store: Store): Damaged[] =>
  store
    .keys()
    .filter((key) => key === KEY || key.startsWith(ASIDE))
    .flatMap((key) => {
      const { error } = stored(store, key);
      return error ? { key, error, text: store.get(key) ?? '' } : [];
    });
