/** How the keymap in use bears on the rest of the page. */
import { KEYMAPS, type Command, type Keymap } from '../../formats/keymap.ts';
import type { Settings } from '../../formats/settings.ts';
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

/** Yaht's keymap comes and goes with its preset. One that the player chose outlasts any preset. */
export function chosenKeymap({ preferences }: Page): Settings['keymap'] | undefined {
  const { keymap } = preferences.settings();
  return keymap === 'default' || keymap === 'yaht' ? undefined : keymap;
}

/** The function that it gives points to the AZERTY keymap, once in a visit. */
export function createAzertyOffer({ text, notices, preferences, actions }: Page): () => void {
  let offered = false;
  return () => {
    if (offered || preferences.settings().keymap !== 'default') return;
    offered = true;
    const { notice, accept } = text().keypad.azerty;
    const run = (): void => {
      notices.dismiss(notice);
      void actions.changeSettings({ keymap: 'azerty' });
    };
    notices.notify(notice, { label: accept, run });
  };
}
