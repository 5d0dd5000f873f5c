/** The player's settings, and what follows from them. */
import { createMemo, createSignal, type Accessor } from 'solid-js';
import { keymapOf, KEYMAPS, type Keymap } from '../../formats/keymap.ts';
import { makeSettings, type Settings } from '../../formats/stored/settings.ts';
import type { Rules } from '../../game/rules.ts';
import type { Setup } from '../../match/game.ts';
import { lettersUnder } from '../../yams/letters.ts';
import type { Letters } from '../../yams/machine.ts';
import { damagedSettings, loadSettings, saveSettings, SETTINGS } from '../storage/settings.ts';
import type { Page } from './page.ts';

const TEMPO = { slowest: 2, slow: 1.4, normal: 1, fast: 0.5, fastest: 0.1 };

export interface Preferences {
  readonly settings: Accessor<Settings>;
  /** For options that touch no game. `actions.changeSettings` takes any. */
  readonly remember: (change: Partial<Settings>) => void;
  readonly keymap: Accessor<Keymap>;
  /** The letters of the keymap and of the settings, as far as these rules have room for them. */
  readonly lettersFor: (rules: Rules) => Letters;
  readonly nextSetup: Accessor<Setup>;
  /** A duration at the player's chosen speed. */
  readonly paced: (duration: number) => number;
}

export function createPreferences({
  ports,
  notices,
}: Pick<Page, 'ports' | 'notices'>): Preferences {
  const { storage, visibility } = ports;
  const [settings, setSettings] = createSignal(loadSettings(storage.shared));
  if (damagedSettings(storage.shared).length > 0) notices.reportDamage();

  function follow(): void {
    const stored = loadSettings(storage.shared);
    const spelled = (it: Settings): string => JSON.stringify(makeSettings(it));
    setSettings((own) => (spelled(own) === spelled(stored) ? own : stored));
  }
  storage.onChange((key) => key === SETTINGS && follow());
  visibility.onChange(follow);

  const keymap = createMemo(() => {
    const { keymap: id, customKeymap } = settings();
    if (id !== 'custom') return KEYMAPS[id];
    return customKeymap ? keymapOf(customKeymap) : KEYMAPS.default;
  });

  const letters = createMemo(() => ({ ...keymap().letters, ...settings().letters }));
  const lettersFor = (rules: Rules): Letters => lettersUnder(rules, letters());

  const nextSetup = createMemo((): Setup => {
    const { rules, dice, honour, seats, order } = settings();
    return { rules, dice, honour, seats, order, letters: lettersFor(rules) };
  });

  return {
    settings,
    remember(change) {
      setSettings((before) => ({ ...before, ...change }));
      if (!saveSettings(storage.shared, change)) notices.reportSaving(false);
    },
    keymap,
    lettersFor,
    nextSetup,
    paced: (duration) => duration * TEMPO[settings().speed],
  };
}
