/** What a browser holds, as its player would find it. */
import { exportBackup, importBackup } from '../../src/ui/features/backup.ts';
import { readRecords } from '../../src/ui/storage/archive.ts';
import { readShelf } from '../../src/ui/storage/shelf.ts';
import { openStore } from '../../src/ui/storage/store.ts';
import { pass } from './harness.ts';

export const deskOf = (tab) => tab.page.session.current();

export const shelfOf = ({ browser }) => readShelf(openStore(() => browser.storage)).slots;

export const seedsOnShelf = (tab) => shelfOf(tab).map(({ game }) => game?.log.seed);

export const recordsOf = async ({ browser }) => (await readRecords(browser.database)).records;

/** Says yes if the action asks, and answers as the action does. */
export async function agreeing(tab, action) {
  tab.page.dialogs.confirmation()?.answer(true);
  await pass();
  return action;
}

export const newGame = (tab, seed) => agreeing(tab, tab.page.actions.newGame(seed));

export async function backupOf(tab) {
  await exportBackup(tab.page);
  return tab.downloads.at(-1).text;
}

export const restore = (tab, backup) => agreeing(tab, importBackup(tab.page, backup));

/** Fills the next boxes in the card's order, and lets no time pass. */
export function fill({ page }, from, to = Infinity) {
  for (const box of page.view.setup().rules.boxes.slice(from, to)) page.actions.chooseBox(box);
}
