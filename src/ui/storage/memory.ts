/** Continuous memory: one desk under one key, whichever tab writes it. The last write is newest. */
import { digestOf } from '../../formats/stored/json.ts';
import { makeSave, parseSave, salvage, type Save } from '../../formats/stored/save.ts';
import type { Desk } from '../../match/desk.ts';
import type { Entry } from './database.ts';
import { readOldSlots, shelveOldSlot, slotToOpen } from './slotsVersion1.ts';
import { entriesUnder, readAll, type Changes, type Damaged, type Store } from './store.ts';

export const DESK = 'desk';
const UNREADABLE = 'unreadable-desk.';

interface Memory {
  /** The desk to begin with. A program that was running has stopped. */
  readonly first: Desk;
  /** False if storage would not take that desk. */
  readonly firstIsSaved: boolean;
  /** What another tab has saved since this one last looked or saved. */
  news(): Desk | null;
  /** With the other changes, or not at all. */
  save(desk: Desk, others?: Changes): boolean;
}

/** All the saves that cannot be read, of any version. */
export const damagedSaves = (store: Store): Damaged[] => [
  ...readAll([...entriesUnder(store, DESK), ...entriesUnder(store, UNREADABLE)], parseSave).damaged,
  ...readOldSlots(store).damaged,
];

/** `blank` makes the desk of a first visit. */
export function openMemory(store: Store, tab: Store, blank: () => Desk): Memory {
  let seen: string | null = null;
  /** What we found in the desk's place and could not read. Our next save moves it aside. */
  let unreadable: Entry[] = [];

  function look(): Save | undefined {
    const text = store.get(DESK);
    if (text === seen || text === null) return undefined;
    seen = text;
    const [save] = readAll([[DESK, text]], parseSave).sound;
    unreadable = save ? [] : [[UNREADABLE + digestOf(text), text]];
    return save;
  }

  function save(desk: Desk, { entries = [], removed }: Changes = {}): boolean {
    const text = makeSave(desk);
    // A clock that ticks changes the desk, but not what is stored of it.
    const own: Entry[] = text === store.get(DESK) ? [] : [[DESK, text]];
    if (!store.write({ removed, entries: [...own, ...unreadable, ...entries] })) return false;
    [seen, unreadable] = [text, []];
    return true;
  }

  function news(): Desk | null {
    const found = look();
    if (!found) return null;
    const { desk, activity } = found;
    return { ...desk, calculator: { ...desk.calculator, activity } };
  }

  const stored = look();
  const old = readOldSlots(store);
  const opened = seen === null ? slotToOpen(old.slots, tab) : undefined;
  const first = (stored ?? opened)?.desk ?? salvage(seen ?? old.damaged[0]?.text ?? '') ?? blank();
  const firstIsSaved =
    stored?.activity === 'stopped' || save(first, { removed: opened && [opened.key] });
  for (const slot of old.slots) if (slot !== opened) shelveOldSlot(store, slot, first);
  return { first, firstIsSaved, news, save };
}
