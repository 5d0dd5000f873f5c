/** Everything that the page keeps, out to one file and back. */
import { makeBackup, parseBackup } from '../../formats/backup.ts';
import { inProgress } from '../../match/desk.ts';
import type { Page } from '../state/page.ts';
import { mergeArchive, readArchive } from '../storage/archive.ts';

/** Answers with a warning, if something had to be left out. */
export async function exportBackup(page: Page): Promise<string | undefined> {
  const { ports, text, preferences, session } = page;
  const archive = await readArchive(ports.database).catch(() => null);
  const backup = makeBackup({
    settings: preferences.settings(),
    desk: session.current(),
    shelf: session.shelf.shelved().map((slot) => slot.desk),
    ...(archive ?? { games: [], seeds: {} }),
  });
  ports.exports.download('hp41-yams-backup.json', backup);
  return archive ? undefined : text().backup.exportedWithoutRecords;
}

export async function importBackup(page: Page, content: string): Promise<void> {
  const { ports, text, notices, dialogs, preferences, session, view, actions } = page;
  const backup = parseBackup(content);
  if (!(await dialogs.ask(text().questions.importBackup))) return;
  // The only step that can fail comes first.
  await mergeArchive(ports.database, backup);
  for (const old of [...backup.shelf, session.current()].filter(inProgress))
    session.shelf.shelve(old);
  preferences.remember(backup.settings);
  view.setViewing(null);
  actions.intervene(() => backup.desk);
  dialogs.close();
  notices.notify(text().backup.imported(backup.games.length));
}
