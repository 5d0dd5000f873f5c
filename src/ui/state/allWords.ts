/** Only pieces that load later import this, so that their English stays out of the first load. */
import type { Accessor } from 'solid-js';
import { english, type Dictionary } from '../../text/english.ts';
import type { Page } from './page.ts';

export function withAllWords(page: Page): Omit<Page, 'text'> & { text: Accessor<Dictionary> } {
  return { ...page, text: () => page.language.translation() ?? english };
}
