/** Messages that stay at the top of the page until they are dismissed. */
import { createSignal, type Accessor } from 'solid-js';
import type { Page } from './page.ts';

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface Notices {
  readonly all: Accessor<readonly Notice[]>;
  readonly notify: (text: string, action?: Notice['action']) => void;
  readonly dismiss: (text: string) => void;
  /** Speaks up once when saving stops, and withdraws when it works again. */
  readonly reportSaving: (saving: boolean) => void;
  readonly reportDamage: () => void;
}

export function createNotices({ text, dialogs }: Pick<Page, 'text' | 'dialogs'>): Notices {
  const [all, setAll] = createSignal<readonly Notice[]>([]);
  let wasSaving = true;

  const notify: Notices['notify'] = (words, action) =>
    setAll((shown) =>
      shown.some((it) => it.text === words) ? shown : [...shown, { text: words, action }],
    );
  const dismiss: Notices['dismiss'] = (words) =>
    setAll((shown) => shown.filter((it) => it.text !== words));

  return {
    all,
    notify,
    dismiss,
    reportSaving(saving) {
      if (saving === wasSaving) return;
      wasSaving = saving;
      (saving ? dismiss : notify)(text().notices.notSaving);
    },
    reportDamage() {
      const { damaged, downloadDamaged } = text().notices;
      notify(damaged, { label: downloadDamaged, run: () => dialogs.open('games') });
    },
  };
}
