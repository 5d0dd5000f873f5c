/** The language of the page. English is always at hand, and French is fetched when it is wanted. */
import { createMemo, createSignal, untrack, type Accessor } from 'solid-js';
import { parseOptions, type Options } from '../../formats/options.ts';
import type { Dictionary } from '../../text/english.ts';
import type { Page } from './page.ts';

const LONGEST_WAIT_MS = 2000;

type LanguageCode = Exclude<Options['lang'], 'auto'>;

export interface Language {
  /** Nothing while the page speaks English. */
  readonly translation: Accessor<Dictionary | undefined>;
  /** Of the words that are shown, which are English until the wanted ones arrive. */
  readonly code: Accessor<LanguageCode>;
  /** Only as the page opens, and not for long: it is better blank than briefly in English. */
  readonly isAwaited: Accessor<boolean>;
}

function firstSpoken(tags: readonly string[]): LanguageCode {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'en' || code === 'fr') ?? 'en';
}

export function createLanguage({
  ports,
  pieces,
  preferences,
}: Pick<Page, 'ports' | 'pieces' | 'preferences'>): Language {
  // Ahead of the address's other options, since they may have something to say or to ask.
  const { lang } = parseOptions(new URLSearchParams(ports.address.query())).options;
  if (lang) preferences.remember({ lang });

  const wanted = createMemo(() => {
    const chosen = preferences.settings().lang;
    return chosen === 'auto' ? firstSpoken(ports.languages()) : chosen;
  });

  const [isPatient, setPatient] = createSignal(true);
  function stopWaiting(): () => void {
    setPatient(false);
    return () => {};
  }

  const need = createMemo(() =>
    wanted() === 'fr' ? pieces.need(() => import('../../text/french.ts'), stopWaiting) : undefined,
  );
  const french = createMemo(() => need()?.()?.french);
  const isAwaited = createMemo<boolean>(
    (was) => was && wanted() === 'fr' && !french() && isPatient(),
    true,
  );
  if (untrack(isAwaited)) ports.clock.after(LONGEST_WAIT_MS, stopWaiting);

  return { translation: french, code: () => (french() ? 'fr' : 'en'), isAwaited };
}
