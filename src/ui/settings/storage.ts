/** All tabs share the settings, so a change is merged into what is stored. */
import { digestOf } from '../../digest.ts';
import { parseStored } from '../../formats/stored/json.ts';
import {
  INITIAL_SETTINGS,
  makeSettings,
  parseSettings,
  type Settings,
} from '../../formats/stored/settings.ts';
import type { Damaged, Store } from '../platform/store.ts';

export const SETTINGS = 'settings';
const UNREADABLE = 'unreadable-settings.';

function stored(store: Store, key: string): ReturnType<typeof parseSettings> {
  const text = store.get(key);
  return text === null ? { settings: INITIAL_SETTINGS } : parseSettings(() => parseStored(text));
}

export const loadSettings = (store: Store): Settings => stored(store, SETTINGS).settings;

export function saveSettings(store: Store, change: (before: Settings) => Settings): boolean {
  const { settings, error } = stored(store, SETTINGS);
  const old = store.get(SETTINGS) ?? '';
  if (error) store.writeOrHold(UNREADABLE + digestOf(old), old);
  return store.writeOrHold(SETTINGS, JSON.stringify(makeSettings(change(settings))));
}

export const damagedSettings = (store: Store): Damaged[] =>
  [SETTINGS, ...store.keysUnder(UNREADABLE)].flatMap((key) => {
    const { error } = stored(store, key);
    return error ? { key, error, text: store.get(key) ?? '' } : [];
  });
