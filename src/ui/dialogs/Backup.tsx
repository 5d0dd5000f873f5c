import { createResource, For, Show, type JSX } from 'solid-js';
import { deleteEntry, mergeArchive, readArchive, readRecords } from '../storage/archive.ts';
import { makeBackup, parseBackup } from '../../formats/backup.ts';
import { LIMITS } from '../../formats/limits.ts';
import { readSlots } from '../storage/memory.ts';
import { damagedSettings } from '../storage/settings.ts';
import type { Damaged } from '../storage/store.ts';
import { inProgress } from '../../match/table.ts';
import { replaceTable } from '../state/actions.ts';
import { ask, setDialog } from '../state/dialogs.ts';
import { notify } from '../state/notices.ts';
import { memory, table } from '../state/session.ts';
import { remember, settings, store } from '../state/settings.ts';
import { setViewing } from '../state/view.ts';
import { Section } from './fields.tsx';
import { createAttempts, download, FileButton } from './transfer.tsx';

async function exportAll(): Promise<string> {
  const archive = await readArchive().catch(() => null);
  const shelf = memory.shelf().map((slot) => slot.table);
  const backup = { settings: settings(), table: table(), shelf, games: [], seeds: {}, ...archive };
  download('hp41-yams-backup.json', makeBackup(backup));
  return archive ? '' : 'Exported without the records, which the browser would not give out.';
}

async function importAll(text: string): Promise<void> {
  const backup = parseBackup(text);
  const warning =
    'Its calculator and settings take the place of yours. Its records join yours, and a game ' +
    'in progress is set aside.';
  if (!(await ask('Import this backup?', warning, 'Import'))) return;
  // The only step that can fail comes first.
  await mergeArchive(backup);
  for (const old of [...backup.shelf, table()].filter(inProgress)) memory.shelve(old);
  remember(backup.settings);
  setViewing(null);
  replaceTable(backup.table);
  setDialog(null);
  notify(`Imported the calculator, the settings and ${backup.games.length} finished games.`);
}

async function findDamaged(): Promise<Damaged[]> {
  const archived = await readRecords().catch(() => ({ damaged: [] }));
  return [...readSlots(store).damaged, ...damagedSettings(store), ...archived.damaged];
}

export function Backup(): JSX.Element {
  const attempts = createAttempts();
  const [damaged, { refetch }] = createResource(findDamaged, { initialValue: [] });
  const remove = async ({ key }: Damaged): Promise<void> => {
    if (!(await ask('Delete this data?', 'It cannot be brought back.', 'Delete'))) return;
    if (store.get(key) === null) await deleteEntry(key);
    store.remove(key);
    await refetch();
  };
  return (
    <>
      <Section title="Backup">
        <div class="row">
          <button type="button" class="button" onClick={() => attempts.attempt(exportAll)}>
            Export everything
          </button>
          <FileButton limit={LIMITS.backupBytes} attempts={attempts} onText={importAll}>
            Import a backup
          </FileButton>
        </div>
        <attempts.Outcome />
      </Section>
      <Show when={damaged().length > 0}>
        <Section title="Kept aside, unreadable">
          <For each={damaged()}>
            {(item) => (
              <div class="row entry">
                <span>
                  {item.key}
                  <small>{item.problem}</small>
                </span>
                <button
                  type="button"
                  class="button"
                  onClick={() => download('hp41-yams-unreadable.txt', item.text)}
                >
                  Download
                </button>
                <button
                  type="button"
                  class="button"
                  onClick={() => attempts.attempt(() => remove(item))}
                >
                  Delete
                </button>
              </div>
            )}
          </For>
        </Section>
      </Show>
    </>
  );
}
