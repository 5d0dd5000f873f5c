/** The database is slow, and may fail, so what the records must follow waits in the shared store. */
import { digestOfVersion } from '../../formats/stored/gameId.ts';
import {
  makeRecordUpdate,
  parseRecordUpdate,
  type RecordUpdate,
} from '../../formats/stored/recordUpdate.ts';
import { entriesUnder, readAll, type Damaged, type Store } from '../platform/store.ts';
import { nextOrdinal } from './ordinal.ts';

export const RECORD_UPDATES = 'finished.';

/**
 * Stores an update for the records at once, so that closing the tab cannot lose it. Each version of
 * a game is noted only once.
 */
export function noteForRecords(store: Store, update: RecordUpdate): void {
  const key = RECORD_UPDATES + digestOfVersion(update.game);
  if (store.get(key) === null) store.writeOrHold(key, makeRecordUpdate(update, nextOrdinal(store)));
}

/** Oldest first. */
export function readRecordUpdates(store: Store): {
  waiting: (RecordUpdate & { readonly key: string })[];
  damaged: Damaged[];
} {
  const { readable, damaged } = readAll(entriesUnder(store, RECORD_UPDATES), parseRecordUpdate);
  return { waiting: readable.sort((a, b) => a.ordinal - b.ordinal), damaged };
}
