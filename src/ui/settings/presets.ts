/** Whole sets of options: a preset, or those in the page's address. */
import { parseOptions } from '../../formats/options.ts';
import { explain } from '../../text/problem.ts';
import type { Page } from '../context.ts';
import { chooseSeed } from '../games/start.ts';
import { changeSettings } from '../session/changeSettings.ts';

/** A keymap that the player chose outlasts a preset, as does any option given beside one. */
function parseOptionsKeepingKeymap(
  { preferences }: Page,
  entries: readonly [string, string][],
): ReturnType<typeof parseOptions> {
  const { keymap } = preferences.settings();
  const wasChosen = keymap !== 'default' && keymap !== 'yaht';
  return parseOptions(wasChosen ? [['keymap', keymap], ...entries] : entries);
}

export function applyPreset(page: Page, id: string): Promise<boolean> {
  const { options } = parseOptionsKeepingKeymap(page, [['preset', id]]);
  // Leaving Yaht leaves its keymap too.
  return changeSettings(page, { keymap: 'default', ...options });
}

async function applyAddressOptions(page: Page): Promise<void> {
  const { platform, notices } = page;
  const query = new URLSearchParams(platform.address.query());
  const { options, seed, ignored } = parseOptionsKeepingKeymap(page, [...query]);
  // The options are remembered from here on. Left in the address, a reload would undo later changes.
  platform.address.dropQuery();
  ignored.forEach((error, at) => notices.show(`option ${at}`, (text) => explain(error, text)));
  const agreed = Object.keys(options).length === 0 || (await changeSettings(page, options));
  if (!agreed) notices.show('options', (text) => text.notices.optionsDeclined);
  else if (seed !== undefined) chooseSeed(page, seed);
}

export function followAddressOptions(page: Page): void {
  page.language.whenReady(() => page.platform.address.query() && void applyAddressOptions(page));
}
