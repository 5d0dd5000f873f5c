/** The settings that take more than one value from a list: presets and keymaps. */
import { parseJson } from '../../formats/json.ts';
import { KEYMAPS, parseKeymap } from '../../formats/keymap.ts';
import type { Settings } from '../../formats/stored/settings.ts';
import type { Rules } from '../../game/rules.ts';
import { inProgress } from '../../match/desk.ts';
import type { Page } from '../state/page.ts';
import { parseOptionsKeepingKeymap } from './keymaps.ts';

export function applyPreset(page: Page, id: string): Promise<boolean> {
  const { options } = parseOptionsKeepingKeymap(page, [['preset', id]]);
  // Leaving Yaht leaves its keymap too.
  return page.actions.changeSettings({ keymap: 'default', ...options });
}

/** Answers with its words of success. */
export async function loadKeymap({ text, actions }: Page, content: string): Promise<string> {
  const customKeymap = parseKeymap(parseJson(content));
  await actions.changeSettings({ keymap: 'custom', customKeymap });
  return text().settings.loadedKeymap(customKeymap.name);
}

type KeymapId = Settings['keymap'];

export function keymapChoices({ text, preferences }: Page): [id: KeymapId, name: string][] {
  const { customKeymap: custom } = preferences.settings();
  const all = Object.entries({ ...KEYMAPS, ...(custom && { custom }) });
  return all.map(([id, { name }]) => [id as KeymapId, text().settings.keymapName(name)]);
}

/** A challenge, a replay or the shelf can bring a game under other rules than the player's own. */
export function otherRulesInPlay({ preferences, session }: Page): Rules | undefined {
  const own = session.current();
  const rules = inProgress(own) ? own.game?.setup.rules : undefined;
  return rules === preferences.settings().rules ? undefined : rules;
}
