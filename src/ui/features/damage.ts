/** What is stored but cannot be read. Its owner may download it, or delete it. */
import { createResource, type Accessor } from 'solid-js';
import type { Page } from '../state/page.ts';
import { readRecords } from '../storage/archive.ts';
import { damagedSaves } from '../storage/memory.ts';
import { damagedSettings } from '../storage/settings.ts';
import { readShelf, readUnrecorded } from '../storage/shelf.ts';
import type { Damaged } from '../storage/store.ts';

interface Damage {
  readonly items: Accessor<readonly Damaged[]>;
  readonly download: (item: Damaged) => void;
  readonly remove: (item: Damaged) => Promise<void>;
}

export function createDamage({ ports, text, dialogs }: Page): Damage {
  const {
    database,
    storage: { shared },
  } = ports;

  async function find(): Promise<Damaged[]> {
    const archived = await readRecords(database).catch(() => ({ damaged: [] }));
    return [
      damagedSaves(shared),
      damagedSettings(shared),
      ...[readShelf(shared), readUnrecorded(shared), archived].map(({ damaged }) => damaged),
    ].flat();
  }
  const [items, { refetch }] = createResource(find, { initialValue: [] });

  return {
    items,
    download: (item) => ports.exports.download('hp41-yams-unreadable.txt', item.text),
    async remove({ key }) {
      if (!(await dialogs.ask(text().questions.deleteDamaged))) return;
      if (shared.get(key) === null) await database.write([], [key]);
      shared.remove(key);
      await refetch();
    },
  };
}
