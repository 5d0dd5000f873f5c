/** Messages that stay on the page until they are dismissed. */
import { createSignal, untrack } from 'solid-js';
import type { Dictionary } from '../../text/english.ts';
import type { Page } from '../context.ts';
import type { Platform } from '../platform/platform.ts';

/** Picks words from any dictionary, so that a notice follows a change of language. */
export type Wording = (text: Dictionary) => string;

export interface NoticeAction {
  readonly label: Wording;
  readonly run: () => unknown;
}

interface Notice {
  /** What it is about. It replaces an earlier notice with the same id. */
  readonly id: string;
  readonly words: Wording;
  readonly action?: NoticeAction;
}

export type Notices = ReturnType<typeof createNotices>;

export function createNotices({ address }: Platform) {
  const [all, setAll] = createSignal<readonly Notice[]>([]);
  const lasting = new Set<string>();

  const waiting = new Map<string, () => void>();

  function dismiss(id: string): void {
    waiting.get(id)?.();
    if (untrack(all).some((it) => it.id === id))
      setAll((shown) => shown.filter((it) => it.id !== id));
  }

  function show(id: string, words: Wording, action?: NoticeAction): void {
    setAll((shown) => [...shown.filter((it) => it.id !== id), { id, words, action }]);
  }

  /** For a trouble that is checked again and again. Once dismissed, it stays so while it lasts. */
  function showWhile(isTrue: boolean, id: string, words: Wording, action?: NoticeAction): void {
    if (isTrue === lasting.has(id)) return;
    if (isTrue) {
      lasting.add(id);
      show(id, words, action);
    } else {
      lasting.delete(id);
      dismiss(id);
    }
  }

  /** A browser remembers a failed import until the page is reloaded, so that is what is offered. */
  const showFailedDownload = (what: Wording): void =>
    show('download', (text) => text.notices.didNotLoad(what(text)), {
      label: (text) => text.notices.reload,
      run: address.reload,
    });

  const whenGone = (id: string): Promise<void> =>
    new Promise((resolve) => waiting.set(id, resolve));

  return { all, whenGone, show, showWhile, showFailedDownload, dismiss };
}

/** The Games dialog lists whatever is stored but cannot be read. */
export const showDamageNotice = ({ notices, dialogs }: Page): void =>
  notices.show('damage', (text) => text.notices.damaged, {
    label: (text) => text.notices.downloadDamaged,
    run: () => dialogs.open('games'),
  });

/** The module being imported, or undefined after a notice that `name` could not be downloaded. */
export const loadChunk = <Module>(
  { notices }: Pick<Page, 'notices'>,
  name: Wording,
  importing: Promise<Module>,
): Promise<Module | undefined> => importing.catch(() => void notices.showFailedDownload(name));
