/** The finished games, for all who show them. */
import { createResource, createSignal } from 'solid-js';
import type { Duel } from '../../match/duel.ts';
import type { GameRecord } from '../../match/records.ts';
import { oncePerPage } from '../context.ts';
import { randomId } from '../platform/random.ts';
import type { Damaged } from '../platform/store.ts';
import { readRecords } from './archive.ts';
import { readDuels } from './duels.ts';

const LAST_CHANGE = 'records-changed';
const NONE = [] as const;

/** Word that the archive has changed, from this tab or another. */
export const archiveChangesOf = oncePerPage(({ platform: { storage, random }, leader }) => {
  const [revision, setRevision] = createSignal(1);
  const revise = (): number => setRevision((before) => before + 1);
  storage.onChange((key) => key === LAST_CHANGE && revise());
  return {
    /** A new number after each change. */
    revision,
    announce(): void {
      void leader.run(() => storage.shared.write({ entries: [[LAST_CHANGE, randomId(random)]] }));
      revise();
    },
  };
});

/** The records are read when they are first wanted, and again after each change. */
export const recordsOf = oncePerPage((page) => {
  // A database that fails gives null, and one that has not answered yet undefined.
  const [found, { refetch }] = createResource(archiveChangesOf(page).revision, () =>
    readRecords(page.platform.database).catch(() => null),
  );
  return {
    state(): 'loading' | 'failed' | 'read' {
      if (found.latest) return 'read';
      return found.loading ? 'loading' : 'failed';
    },
    retryIfFailed: (): void => void (found.latest === null && refetch()),
    /** Oldest first. */
    all: (): readonly GameRecord[] => found.latest?.records ?? NONE,
    damaged: (): readonly Damaged[] => found.latest?.damaged ?? NONE,
  };
});

/** So are the duels. */
export const duelsOf = oncePerPage((page) => {
  const [found] = createResource(archiveChangesOf(page).revision, () =>
    readDuels(page.platform.database).catch(() => null),
  );
  return {
    /** Oldest first. */
    all: (): readonly Duel[] => found.latest?.duels ?? NONE,
    damaged: (): readonly Damaged[] => found.latest?.damaged ?? NONE,
  };
});
