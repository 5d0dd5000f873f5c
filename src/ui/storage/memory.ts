/**
 * Continuous memory. Each opening of the page saves its desk under a key of its own, so tabs
 * never write over each other. It takes over the slot that this tab last used, or else the newest.
 * All other slots make up the shelf of games set aside.
 */
import { makeSave, parseSave, salvage } from '../../formats/save.ts';
import { inProgress, type Desk } from '../../match/desk.ts';
import type { Damaged, Store } from './store.ts';

const SLOT = 'table.';
const LAST_USED = 'slot';
export const SHELF_SIZE = 30;

export interface Slot {
  readonly key: string;
  readonly savedAt: number;
  readonly desk: Desk;
}

/** Newest first. */
export function readSlots(store: Store): { slots: Slot[]; damaged: Damaged[] } {
  const slots: Slot[] = [];
  const damaged: Damaged[] = [];
  for (const key of store.keys().filter((name) => name.startsWith(SLOT))) {
    const text = store.get(key) ?? '';
    try {
      slots.push({ key, ...parseSave(text) });
    } catch (error) {
      damaged.push({ key, text, error });
    }
  }
  return { slots: slots.sort((a, b) => b.savedAt - a.savedAt), damaged };
}

export interface Memory {
  /** Null on a first visit. */
  readonly restored: Desk | null;
  /** Whether any slot could not be read. */
  readonly damaged: boolean;
  /** False when storage is full or forbidden. */
  save(desk: Desk): boolean;
  /** Whether this key is the one that holds our desk. */
  holds(key: string): boolean;
  shelve(desk: Desk): void;
  /** The unfinished games that are not on this desk. */
  shelved(): Slot[];
  discard(slot: Slot): void;
}

export function openMemory(
  store: Store,
  tab: Store,
  now: () => number,
  random: () => number,
): Memory {
  const newKey = (): string => `${SLOT}${now().toString(36)}-${random().toString(36).slice(2)}`;
  const { slots, damaged } = readSlots(store);
  const lastUsed = tab.get(LAST_USED);
  const broken = damaged.find(({ key }) => key === lastUsed) ?? (slots[0] ? undefined : damaged[0]);
  const source = broken ? undefined : (slots.find(({ key }) => key === lastUsed) ?? slots[0]);
  const own = newKey();
  let held = source?.key;
  if (held) tab.set(LAST_USED, held);

  const others = (): Slot[] =>
    readSlots(store).slots.filter(({ key }) => key !== held && key !== own);

  /** Idle calculators that closed tabs left behind go before any unfinished game. */
  function tidy(): void {
    const rank = ({ desk }: Slot): number => (inProgress(desk) ? 0 : 1);
    const ranked = others().sort((a, b) => rank(a) - rank(b));
    for (const { key } of ranked.slice(SHELF_SIZE)) store.remove(key);
  }
  if (slots.length > SHELF_SIZE) tidy();

  return {
    restored: source?.desk ?? (broken ? salvage(broken.text) : null),
    damaged: damaged.length > 0,
    save(desk) {
      if (!store.set(own, makeSave(desk, now()))) return false;
      if (held === own) return true;
      tab.set(LAST_USED, own);
      if (held) store.remove(held);
      held = own;
      return true;
    },
    holds: (key) => key === held,
    shelve(desk) {
      // Dated just before the save that follows, so that the next visit opens that one.
      store.set(newKey(), makeSave(desk, now() - 1));
      tidy();
    },
    discard: ({ key }) => store.remove(key),
    shelved: () => others().filter(({ desk }) => inProgress(desk)),
  };
}
