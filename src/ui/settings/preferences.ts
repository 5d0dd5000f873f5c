/** The player's settings, and what follows from them. */
import { createMemo, createSignal } from 'solid-js';
import { keymapOf, KEYMAPS } from '../../formats/keymap.ts';
import { digestOfRules, makeSettings, type Settings } from '../../formats/stored/settings.ts';
import { scoreAlike } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import { coloursOf } from '../../match/colours.ts';
import { SOLO, type Seat, type Setup } from '../../match/game.ts';
import { lettersUnder } from '../../yams/letters.ts';
import type { Letters } from '../../yams/machine.ts';
import type { Page } from '../context.ts';
import { inForce, withChange } from '../games/classics.ts';
import type { Damaged } from '../platform/store.ts';
import { damagedSettings, loadSettings, saveSettings, SETTINGS } from './storage.ts';

const TEMPO = { slowest: 2, slow: 1.4, normal: 1, fast: 0.5, fastest: 0.1 };

export type Preferences = ReturnType<typeof createPreferences>;

export function createPreferences({
  platform,
  leader,
  notices,
}: Pick<Page, 'platform' | 'leader' | 'notices'>) {
  const { storage } = platform;
  const [own, setOwn] = createSignal(loadSettings(storage.shared));
  const settings = createMemo(() => inForce(own()));

  function follow(): void {
    const stored = loadSettings(storage.shared);
    const spelled = (it: Settings): string => JSON.stringify(makeSettings(it));
    setOwn((shown) => (spelled(shown) === spelled(stored) ? shown : stored));
  }
  storage.onChange((key) => key === SETTINGS && follow());
  leader.onArrive(follow);

  const keymap = createMemo(() => {
    const { keymap: id, customKeymap } = settings();
    if (id !== 'custom') return KEYMAPS[id];
    return customKeymap ? keymapOf(customKeymap) : KEYMAPS.default;
  });

  const letters = createMemo(() => ({ ...keymap().letters, ...settings().letters }));
  /** The letters of the keymap and of the settings, as far as these rules have room for them. */
  const lettersFor = (rules: Rules): Letters => lettersUnder(rules, letters());

  const nextSetup = createMemo((): Setup => {
    const { rules, dice, honour, seats, order, timers, classic } = settings();
    // Automatic dice are settled as the game starts. Until then they are the calculator's own.
    const kind = dice === 'auto' ? SOLO.dice : dice;
    return {
      rules,
      dice: kind,
      honour,
      seats,
      order,
      timers,
      letters: lettersFor(rules),
      ...(classic && { classic: classic.name }),
    };
  });

  return {
    /** Those that hold, a classic's included. */
    settings,
    /** The player's own, which a classic lies over. */
    own,
    /** Makes the changes in turn. For options that touch no game: `changeSettings` takes any. */
    remember(...changes: readonly Partial<Settings>[]): void {
      const change = (before: Settings): Settings => changes.reduce(withChange, before);
      const apply = (): Settings => setOwn(change);
      // Becoming the leader reads the stored settings again, so the change is made once more after it.
      if (!leader.isMine()) apply();
      void leader.run(() => {
        if (!saveSettings(storage.shared, change))
          notices.showWhile(true, 'saving', (text) => text.notices.notSaving);
        apply();
      });
    },
    damaged: (): Damaged[] => damagedSettings(storage.shared),
    keymap,
    lettersFor,
    nextSetup,
    /** Play again keeps a game's rules, unless the player has edited them since. */
    rulesAfter(played: Rules): Rules {
      const { rules, editedRules } = settings();
      const isTheirEdit = rules.name === played.name || scoreAlike(rules, played);
      return isTheirEdit && editedRules.includes(digestOfRules(played)) ? rules : played;
    },
    coloursFor: (seats: readonly Seat[]): number[] => coloursOf(seats, settings().colours),
    /** A duration at the player's chosen speed. */
    paced: (duration: number): number => duration * TEMPO[settings().speed],
  };
}
