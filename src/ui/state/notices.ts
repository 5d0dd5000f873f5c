/** Messages that stay at the top of the page until they are dismissed. */
import { createSignal, type Accessor } from 'solid-js';
import { firstWords, type FirstWords } from '../../text/firstWords.ts';
import type { Page } from './page.ts';

/** Picks words from any dictionary, so that a notice follows a change of language. */
export type Wording = (text: FirstWords) => string;

interface Notice {
  readonly words: Wording;
  readonly action?: { readonly label: Wording; readonly run: () => void };
}

export interface Notices {
  readonly all: Accessor<readonly Notice[]>;
  readonly notify: (words: Wording, action?: Notice['action']) => void;
  readonly dismiss: (words: Wording) => void;
  /** Speaks up once when saving stops, and withdraws when it works again. */
  readonly reportSaving: (saving: boolean) => void;
  readonly reportDamage: () => void;
}

const says = (notice: Notice, words: Wording): boolean =>
  notice.words(firstWords) === words(firstWords);

export function createNotices({ dialogs }: Pick<Page, 'dialogs'>): Notices {
  const [all, setAll] = createSignal<readonly Notice[]>([]);
  let wasSaving = true;

  const notify: Notices['notify'] = (words, action) =>
    setAll((shown) =>
      shown.some((it) => says(it, words)) ? shown : [...shown, { words, action }],
    );
  const dismiss: Notices['dismiss'] = (words) =>
    setAll((shown) => shown.filter((it) => !says(it, words)));

  return {
    all,
    notify,
    dismiss,
    reportSaving(saving) {
      if (saving === wasSaving) return;
      wasSaving = saving;
      (saving ? dismiss : notify)((text) => text.notices.notSaving);
    },
    reportDamage: () =>
      notify((text) => text.notices.damaged, {
        label: (text) => text.notices.downloadDamaged,
        run: () => dialogs.open('games'),
      }),
  };
}
