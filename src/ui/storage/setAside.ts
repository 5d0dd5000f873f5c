/**
 * What is set aside. Each has a key of its own, named by its id, so adding one costs the same
 * however many there are, and none is there twice.
 */
import { freeId } from '../../formats/stored/gameId.ts';
import { idOf, makeSetAside, parseSetAside, type Numbered } from '../../formats/stored/setAside.ts';
import {
  supersedes,
  type Contents,
  type SetAside,
  type SetAsideGame,
} from '../../match/setAside.ts';
import type { KeyValue } from '../platform/database.ts';
import { entriesUnder, readAll, readOne, type Damaged, type Store } from '../platform/store.ts';
import { nextOrdinal } from './ordinal.ts';

export const SET_ASIDE = 'aside.';

export type SetAsideItem<Kind extends Contents = Contents> = SetAside<Kind> &
  Numbered & { readonly key: string };

export const keyFor = (contents: Contents): string => SET_ASIDE + idOf(contents);

/** Newest first. */
export function readSetAside(store: Store): { items: SetAsideItem[]; damaged: Damaged[] } {
  const { readable, damaged } = readAll(entriesUnder(store, SET_ASIDE), parseSetAside);
  return { items: readable.sort((a, b) => b.ordinal - a.ordinal), damaged };
}

export const readSetAsideItem = (store: Store, key: string): SetAsideItem | undefined =>
  readOne(store, key, parseSetAside);

/**
 * The id under which to set a game aside. Null if this version, or a later one, is already set
 * aside or on the desk.
 */
function idToSetAside(
  store: Store,
  item: SetAsideGame,
  inHand: SetAsideGame | null,
): string | null {
  const holderOf = (id: string): SetAsideGame | undefined => {
    const holder = id === inHand?.game.id ? inHand : readSetAsideItem(store, SET_ASIDE + id);
    return holder && 'game' in holder ? holder : undefined;
  };
  const isTakenByAnother = (id: string): boolean => {
    const holder = holderOf(id);
    if (!holder) return store.get(SET_ASIDE + id) !== null;
    return !supersedes(holder, item) && (holder === inHand || !supersedes(item, holder));
  };
  const id = freeId(item.game, isTakenByAnother);
  const holder = holderOf(id);
  return holder && supersedes(holder, item) ? null : id;
}

/** The entry that sets this aside, or none if it is set aside, or in hand, already. */
export function entriesToSetAside(
  store: Store,
  item: SetAside,
  inHand: SetAsideGame | null,
): KeyValue[] {
  const entryFor = (it: SetAside): KeyValue[] => [
    [keyFor(it), makeSetAside(it, nextOrdinal(store))],
  ];
  if (!('game' in item)) return store.get(keyFor(item)) === null ? entryFor(item) : [];
  const id = idToSetAside(store, item, inHand);
  return id === null ? [] : entryFor({ ...item, game: { ...item.game, id } });
}
