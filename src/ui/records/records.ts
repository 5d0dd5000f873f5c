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

/** Tells of changes to the archive, by this tab or another. */
export const archiveChangesOf = oncePerPage(({ platform: { storage, random }, leader }) => {
  const [count, setCount] = createSignal(1);
  const noteChange = (): number => setCount((before) => before + 1);
  storage.onChange((key) => key === LAST_CHANGE && noteChange());
  return {
    /** Rises at each change. */
    count,
    announce(): void {
      void leader.run(() => storage.shared.write({ entries: [[LAST_CHANGE, randomId(random)]] }));
      noteChange();
    },
  };
});

/** The records are read when they are first wanted, and again after each change. */
export const recordsOf = oncePerPage((page) => {
  // A database that fails gives null, and one that has not answered yet undefined.
  const [found, { refetch }] = createResource(archiveChangesOf(page).count, () =>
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

/** The duels are read when they are first wanted, and again after each change. */
export const duelsOf = oncePerPage((page) => {
  const [found] = createResource(archiveChangesOf(page).count, () =>
    readDuels(page.platform.database).catch(() => null),
  );
  return {
    /** Oldest first. */
    all: (): readonly Duel[] => found.latest?.duels ?? NONE,
    damaged: (): readonly Damaged[] => found.latest?.damaged ?? NONE,
  };
});
