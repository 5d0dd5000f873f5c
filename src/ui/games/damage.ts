/** What is stored but cannot be read. Its owner may download it, or delete it. */
import { createSignal } from 'solid-js';
import type { Page } from '../context.ts';
import type { Damaged } from '../platform/store.ts';
import { archiveChangesOf, duelsOf, recordsOf } from '../records/records.ts';
import { damagedSaves } from '../storage/firstDesk.ts';
import { readRecordUpdates } from '../storage/recordUpdates.ts';
import { readSetAside } from '../storage/setAside.ts';
import { showDamageNotice } from '../shell/notices.ts';

const damagedAtStart = ({ platform, preferences }: Page): Damaged[] => [
  ...damagedSaves(platform.storage.shared),
  ...preferences.damaged(),
];

/** Only the desk and the settings are read as the page opens. */
export function reportDamageAtStart(page: Page): void {
  if (damagedAtStart(page).length > 0) showDamageNotice(page);
}

export function createDamageList(page: Page) {
  const { platform, text, dialogs } = page;
  const { shared } = platform.storage;
  const findInStore = (): Damaged[] => [
    ...damagedAtStart(page),
    ...readSetAside(shared).damaged,
    ...readRecordUpdates(shared).damaged,
  ];
  const [inStore, setInStore] = createSignal(findInStore());

  return {
    items: (): Damaged[] => [
      ...inStore(),
      ...recordsOf(page).damaged(),
      ...duelsOf(page).damaged(),
    ],
    download: (item: Damaged): void => platform.download('hp41-yams-unreadable.txt', item.text),
    async remove({ key }: Damaged): Promise<void> {
      if (!(await dialogs.ask(text().questions.deleteDamaged))) return;
      if (shared.get(key) === null) await platform.database.write([], [key]);
      await page.leader.run(() => shared.remove(key));
      setInStore(findInStore());
      archiveChangesOf(page).announce();
    },
  };
}
