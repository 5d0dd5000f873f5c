/** The finished games, for all who show them. */
import { createResource, createSignal } from 'solid-js';
import type { GameRecord } from '../../match/records.ts';
import { oncePerPage } from '../context.ts';
import { randomId } from '../platform/random.ts';
import type { Damaged } from '../platform/store.ts';
import { readRecords } from './archive.ts';

const LAST_CHANGE = 'records-changed';

/** Word that the archive has changed, from this tab or another. */
export const archiveChangesOf = oncePerPage(({ platform: { storage, random } }) => {
  const [revision, setRevision] = createSignal(1);
  const revise = (): number => setRevision((before) => before + 1);
  storage.onChange((key) => key === LAST_CHANGE && revise());
  return {
    /** A new number after each change. */
    revision,
    announce(): void {
      storage.shared.write({ entries: [[LAST_CHANGE, randomId(random)]] });
      revise();
    },
  };
});

const NOTHING: Awaited<ReturnType<typeof readRecords>> = { records: [], damaged: [] };

/** The records are read when they are first wanted, and again after each change. */
export const recordsOf = oncePerPage((page) => {
  const read = (): Promise<typeof NOTHING> =>
    readRecords(page.platform.database).catch(() => NOTHING);
  const [found] = createResource(archiveChangesOf(page).revision, read, { initialValue: NOTHING });
  return {
    /** Oldest first. None until the archive has answered, or if it cannot be read. */
    all: (): readonly GameRecord[] => found.latest.records,
    damaged: (): readonly Damaged[] => found.latest.damaged,
  };
});
