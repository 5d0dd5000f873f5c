/** How the keymap in use bears on the rest of the page. */
import { KEYMAPS, type Command, type Keymap } from '../../formats/keymap.ts';
import { parseOptions } from '../../formats/options.ts';
import type { Wording } from '../state/notices.ts';
import type { Page } from '../state/page.ts';

interface Shortcut {
  readonly key: string;
  readonly needsAlt: boolean;
  readonly command: Command;
}

/** The keymap's own commands, and those of Yaht's that only Alt reaches. */
export function commandShortcuts({ commands }: Keymap): Shortcut[] {
  const own = [...commands].map(([key, command]) => ({ key, command, needsAlt: false }));
  const withAlt = [...KEYMAPS.yaht.commands]
    .filter(([key, command]) => commands.get(key) !== command)
    .map(([key, command]) => ({ key, command, needsAlt: true }));
  return [...own, ...withAlt];
}

/** A keymap that the player chose outlasts a preset, as does any option given beside one. */
export function parseOptionsKeepingKeymap(
  { preferences }: Page,
  entries: readonly [string, string][],
): ReturnType<typeof parseOptions> {
  const { keymap } = preferences.settings();
  const wasChosen = keymap !== 'default' && keymap !== 'yaht';
  return parseOptions(wasChosen ? [['keymap', keymap], ...entries] : entries);
}

/** The function that it gives points to the AZERTY keymap, once in a visit. */
export function createAzertyOffer({ notices, preferences, actions }: Page): () => void {
  let offered = false;
  return () => {
    if (offered || preferences.settings().keymap !== 'default') return;
    offered = true;
    const notice: Wording = (text) => text.keypad.azerty.notice;
    const run = (): void => {
      notices.dismiss(notice);
      void actions.changeSettings({ keymap: 'azerty' });
    };
    notices.notify(notice, { label: (text) => text.keypad.azerty.accept, run });
  };
}
