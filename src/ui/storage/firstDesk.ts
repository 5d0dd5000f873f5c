/** The desk that a tab opens with: the stored one, one that version 1 left, or a blank one. */
import { digestOf } from '../../digest.ts';
import { parseSave, salvage, type Save } from '../../formats/stored/save.ts';
import { EMPTY_DESK, type Desk } from '../../match/desk.ts';
import { withDrawnSeed } from '../../match/ownRegisters.ts';
import type { KeyValue } from '../platform/database.ts';
import type { Platform } from '../platform/platform.ts';
import { randomSeed } from '../platform/random.ts';
import { entriesUnder, readAll, type Damaged, type Store } from '../platform/store.ts';
import { readVersion1Saves, setVersion1SaveAside, saveToOpen } from './savesVersion1.ts';
import { damagedModules, modulesIn } from './storedModules.ts';

export const DESK = 'desk';
const UNREADABLE = 'unreadable-desk.';

/**
 * The entry that preserves a stored desk which cannot be read, before a new desk is written over
 * it.
 */
export const unreadableDesk = (text: string): KeyValue => [UNREADABLE + digestOf(text), text];

export const readSave = (store: Store, text: string | null): Save | undefined =>
  text === null
    ? undefined
    : readAll([[DESK, text]], (it) => parseSave(it, modulesIn(store))).readable[0];

/** All the saves that cannot be read, of any version, and all such modules. */
export const damagedSaves = (store: Store): Damaged[] => [
  ...readAll([...entriesUnder(store, DESK), ...entriesUnder(store, UNREADABLE)], parseSave).damaged,
  ...readVersion1Saves(store).damaged,
  ...damagedModules(store),
];

interface FirstDesk {
  readonly desk: Desk;
  /** What the store holds in the desk's place, if that can be read. */
  readonly stored: Save | undefined;
  /** The storage keys to remove once this desk is stored. */
  readonly replaced: string[];
}

/**
 * A program that was running opens stopped. Of version 1's saves, one is opened and the others are
 * set aside.
 */
export function openFirstDesk({ storage, random }: Platform): FirstDesk {
  const text = storage.shared.get(DESK);
  const stored = readSave(storage.shared, text);
  const old = readVersion1Saves(storage.shared);
  const opened = text === null ? saveToOpen(old.saves, storage.tab) : undefined;
  const desk =
    (stored ?? opened)?.desk ??
    salvage(text ?? old.damaged[0]?.text ?? '', modulesIn(storage.shared)) ??
    withDrawnSeed(EMPTY_DESK, randomSeed(random));
  for (const save of old.saves)
    if (save !== opened) setVersion1SaveAside(storage.shared, save, desk);
  return { desk, stored, replaced: opened ? [opened.key] : [] };
}
