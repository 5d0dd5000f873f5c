/** The three original games, as options that lie over the player's settings. */
import { optionsOf, type Options } from '../../formats/options.ts';
import type { Classic, Settings } from '../../formats/stored/settings.ts';
import type { ClassicName, Setup } from '../../match/game.ts';

type Change = Partial<Settings>;

const filtered = <T extends object>(
  all: T,
  keeps: (name: keyof Options, value: unknown) => boolean,
): Partial<T> =>
  Object.fromEntries(
    Object.entries(all).filter(([name, value]) => keeps(name as keyof Options, value)),
  ) as Partial<T>;

/** A classic's options, without its keymap if the player has chosen one of their own. */
export const classicOver = ({ keymap }: Settings, name: ClassicName): Classic => ({
  name,
  options: filtered(optionsOf(name), (option) => option !== 'keymap' || keymap === 'default'),
});

/** The classic of a game that goes on, with the options that the game has in the place of its own. */
export function classicOf(
  own: Settings,
  { classic, dice, honour, order, timers }: Setup,
): Classic | null {
  if (!classic) return null;
  const { options } = classicOver(own, classic);
  const played = filtered({ honour, order }, (name) => name in options);
  return {
    name: classic,
    options: { ...options, ...played, ...(timers && { timers }), ...(dice === 'real' && { dice }) },
  };
}

/** The settings that hold: the player's own, under the classic if one is chosen. */
export const inForce = (own: Settings): Settings => ({ ...own, ...own.classic?.options });

/**
 * Applies a change to the settings. Choosing other rules ends a classic. Any other choice holds
 * under the classic too, and is also kept for afterwards, unless it merely goes back to the
 * classic's usual value.
 */
export function withChange(own: Settings, change: Change): Settings {
  const { classic = own.classic } = change;
  const endsIt = !change.classic && change.rules && change.rules !== classic?.options.rules;
  if (!classic || endsIt) return { ...own, ...change, classic: null };
  const usual = optionsOf(classic.name);
  const shown = filtered(change, (name) => name in classic.options);
  return {
    ...own,
    ...filtered(change, (name, value) => !(name in classic.options) || value !== usual[name]),
    classic: { ...classic, options: { ...classic.options, ...shown } },
  };
}

/** The options of a classic that differ from these settings. */
export const differencesOf = ({ options }: Classic, settings: Settings): Partial<Options> =>
  filtered(options, (name, value) => value !== settings[name]);
