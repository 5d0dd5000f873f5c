/** An app that Safari has put on the Home Screen opens without the games that were played in Safari. */
import { createEffect } from 'solid-js';
import { holdsWork, inventoryOf } from '../../match/setAside.ts';
import type { Page } from '../context.ts';
import { recordsOf } from '../records/records.ts';

function isEmpty(page: Page): boolean {
  const desk = page.session.desk();
  if (desk.game || holdsWork(inventoryOf(desk))) return false;
  const records = recordsOf(page);
  return records.state() === 'read' && records.all().length === 0;
}

/** Not only at the first start, since the app may be closed while its owner fetches the backup. */
export function explainEmptyApp(page: Page): void {
  const { platform, notices, dialogs } = page;
  if (platform.storage.safari !== 'app') return;
  createEffect(() =>
    notices.showWhile(isEmpty(page), 'emptyApp', (text) => text.notices.emptyApp, {
      label: (text) => text.notices.showHow,
      run: () => dialogs.open('games'),
    }),
  );
}
