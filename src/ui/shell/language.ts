/** The language of the page. English is always at hand, and French is fetched when it is wanted. */
import { createEffect, createMemo, createSignal, on, untrack } from 'solid-js';
import { parseOptions, type Options } from '../../formats/options.ts';
import { english, type Dictionary } from '../../text/english.ts';
import type { Page } from '../context.ts';
import { loadChunk, type Wording } from './notices.ts';

const LONGEST_WAIT_MS = 2000;

type LanguageCode = Exclude<Options['lang'], 'auto'>;

function firstSpoken(tags: readonly string[]): LanguageCode {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'en' || code === 'fr') ?? 'en';
}

export type Language = ReturnType<typeof createLanguage>;

export function createLanguage(page: Pick<Page, 'platform' | 'notices' | 'preferences'>) {
  const { platform, preferences } = page;
  // The address's language applies before its other options, which may have something to say.
  const { lang } = parseOptions(new URLSearchParams(platform.address.query())).options;
  if (lang) preferences.remember({ lang });

  const wantsFrench = createMemo(() => {
    const chosen = preferences.settings().lang;
    return (chosen === 'auto' ? firstSpoken(platform.languages()) : chosen) === 'fr';
  });
  const [french, setFrench] = createSignal<Dictionary>();
  // A page that opens in French is better blank for a moment than briefly in English.
  const [isAwaited, setAwaited] = createSignal(untrack(wantsFrench));
  if (untrack(isAwaited)) platform.clock.after(LONGEST_WAIT_MS, () => setAwaited(false));

  async function fetchFrench(): Promise<void> {
    const name: Wording = (text) => text.settings.choices.lang.values.fr;
    setFrench((await loadChunk(page, name, import('../../text/french.ts')))?.french);
    setAwaited(false);
  }
  createEffect(() => wantsFrench() && void fetchFrench());

  const translation = createMemo(() => (wantsFrench() ? french() : undefined));
  return {
    text: (): Dictionary => translation() ?? english,
    code: (): LanguageCode => (translation() ? 'fr' : 'en'),
    isAwaited,
    /**
     * Runs the action once the language has loaded, so that a question at the start is not asked in
     * English first.
     */
    whenReady: (action: () => unknown): void =>
      createEffect(on(isAwaited, (waits) => waits || action())),
  };
}
