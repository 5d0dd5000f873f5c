/** Version 1 gave each tab, and each game set aside, a save with a whole desk in it. */
import { parseSave, type Save } from '../../formats/stored/save.ts';
import { splitDesk } from '../../formats/stored/setAside.ts';
import { statusOf, type Desk } from '../../match/desk.ts';
import { gameOn } from '../../match/setAside.ts';
import { entriesUnder, readAll, type Damaged, type Store } from '../platform/store.ts';
import { noteForRecords } from './recordUpdates.ts';
import { entriesToSetAside } from './setAside.ts';

const SAVE = 'table.';
const LAST_USED = 'slot';

type Version1Save = Save & { readonly key: string };

/** Oldest first, by their dates, since version 1 kept no order. */
export function readVersion1Saves(store: Store): { saves: Version1Save[]; damaged: Damaged[] } {
  const { readable, damaged } = readAll(entriesUnder(store, SAVE), parseSave);
  return { saves: readable.sort((a, b) => (a.savedAt ?? 0) - (b.savedAt ?? 0)), damaged };
}

/** The one that version 1 would have opened in this tab. */
export const saveToOpen = (saves: readonly Version1Save[], tab: Store): Version1Save | undefined =>
  saves.find(({ key }) => key === tab.get(LAST_USED)) ?? saves.at(-1);

/**
 * Sets aside the save's game and calculator, unless the open desk has them too. If storage has no
 * room, the save stays as it is.
 */
export function setVersion1SaveAside(
  store: Store,
  { key, desk, savedAt }: Version1Save,
  inHand: Desk,
): void {
  if (desk.game && statusOf(desk) === 'over')
    noteForRecords(store, { kind: 'revised', game: desk.game, finishedAt: savedAt ?? 0 });
  const entries = splitDesk(desk, inHand).flatMap((contents) =>
    entriesToSetAside(store, { ...contents, savedAt: savedAt ?? null }, gameOn(inHand)),
  );
  store.write({ removed: [key], entries });
}
