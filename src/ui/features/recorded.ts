/** The finished games, read again whenever any tab changes them. */
import { createResource, type InitializedResource } from 'solid-js';
import type { GameRecord } from '../../match/records.ts';
import type { Page } from '../state/page.ts';
import { readRecords } from '../storage/archive.ts';

/** None until the archive has answered, or if it cannot be read. */
export function createRecorded(
  { ports, archive }: Page,
  onDamage?: () => void,
): InitializedResource<GameRecord[]> {
  async function load(): Promise<GameRecord[]> {
    const found = await readRecords(ports.database).catch(() => ({ records: [], damaged: [] }));
    if (found.damaged.length > 0) onDamage?.();
    return found.records;
  }

  const [records] = createResource(archive.revision, load, { initialValue: [] });
  return records;
}
