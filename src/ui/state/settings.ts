import { createEffect, createSignal } from 'solid-js';
import { keymapOf, KEYMAPS } from '../../formats/keymap.ts';
import { type Settings } from '../../formats/settings.ts';
import { loadSettings, saveSettings } from '../storage/settings.ts';
import { openStore } from '../storage/store.ts';
import type { Setup } from '../../match/table.ts';
import { derived } from './derived.ts';
import { reportSaving } from './notices.ts';

export const store = openStore(() => localStorage);

const [settings, setSettings] = createSignal(loadSettings(store));
export { settings };

/** For options that touch no game. `changeSettings` takes any. */
export function remember(change: Partial<Settings>): void {
  setSettings((before) => ({ ...before, ...change }));
  reportSaving(saveSettings(store, change, Date.now()));
}

export const keymap = derived(() => {
  const { keymap: id, customKeymap } = settings();
  if (id !== 'custom') return KEYMAPS[id];
  return customKeymap ? keymapOf(customKeymap) : KEYMAPS.default;
});

export const nextSetup = derived((): Setup => {
  const { rules, dice, honour, seats, order } = settings();
  return { rules, dice, honour, seats, order, letters: keymap().letters };
});

const TEMPO = { slowest: 2, slow: 1.4, normal: 1, fast: 0.5, fastest: 0.1 };

/** A duration at the player's chosen speed. */
export const paced = (ms: number): number => ms * TEMPO[settings().speed];

export function applyTheme(): void {
  createEffect(() => (document.documentElement.dataset.theme = settings().theme));
}
