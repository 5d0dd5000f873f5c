/**
 * A copy of the shared store in a database, for the next leader. The store is localStorage, because
 * a write to it is done before a key's event returns. But other tabs see that write only later, and
 * the disk later still. So the leader also copies each write here, and the next leader, be it
 * another tab or a visit after a crash, starts from the newer of the two. Both hold a count of the
 * writes, which tells which that is.
 */
import { digestOf } from '../../digest.ts';
import {
  makeMirrorHead,
  parseMirrorHead,
  type MirrorHead,
} from '../../formats/stored/mirrorHead.ts';
import type { KeyValue } from '../platform/database.ts';
import type { Platform } from '../platform/platform.ts';
import { readAll, type Changes } from '../platform/store.ts';

const WRITE_COUNT = 'revision';
/** The key of the mirror's `MirrorHead`. No key of the store is empty, so this one cannot clash. */
const HEAD = '';
/** The count is padded to a fixed length, so that a full store can still raise it. */
const COUNT_DIGITS = 12;
/** A database that hangs holds up the page once, for this long. */
const LONGEST_WAIT_MS = 4000;
/** Without the database, a handover can only allow time for localStorage to reach the other tabs. */
const DELIVERY_MS = 1000;

type Contents = ReadonlyMap<string, string>;

const writeCountOf = (contents: Contents): number => Number(contents.get(WRITE_COUNT)) || 0;

const digestOfAll = (contents: Contents): string => digestOf(JSON.stringify([...contents].sort()));

/** What turns `from` into `to`, key by key. Null removes one. */
function differences(from: Contents, to: Contents): Map<string, string | null> {
  const keys = [...from.keys(), ...to.keys()].filter((key) => from.get(key) !== to.get(key));
  return new Map(keys.map((key) => [key, to.get(key) ?? null]));
}

const asChanges = (texts: ReadonlyMap<string, string | null>): Required<Changes> => ({
  entries: [...texts].filter((entry): entry is [string, string] => entry[1] !== null),
  removed: [...texts.keys()].filter((key) => texts.get(key) === null),
});

export function createMirror({ storage, mirrorDatabase: database, clock }: Platform) {
  const store = storage.shared;
  const wait = (ms: number): Promise<void> => new Promise((resolve) => clock.after(ms, resolve));

  /**
   * The count of the last write that this tab is sure to have seen in full. A new tab has seen all
   * that is stored.
   */
  let writeCount = Number(store.get(WRITE_COUNT)) || 0;
  /** Other tabs' writes arrive one by one. Once any has, this tab may see only part of a change. */
  let hasHeardOthers = false;
  /**
   * A digest of the store as it was before its first counted write, for the head. Null while this
   * tab is not the leader, and so must not write to the mirror.
   */
  let origin: string | null = null;
  let unsaved = new Map<string, string | null>();
  let saving = Promise.resolve();

  async function save(): Promise<void> {
    if (origin === null || unsaved.size === 0) return;
    const [texts, head] = [unsaved, makeMirrorHead({ revision: writeCount, origin })];
    const { entries, removed } = asChanges(texts);
    unsaved = new Map();
    // If the database refuses these texts, they are tried again with the next write.
    await database
      .write([...entries, [HEAD, head]], removed)
      .catch(() => (unsaved = new Map([...texts, ...unsaved])));
  }

  const saveInTurn = (): Promise<void> => (saving = saving.then(save));

  /**
   * Saves after the next paint, so that no key waits for the database. A hidden tab never paints,
   * but `handOver` saves for it.
   */
  function saveSoon(texts: Iterable<readonly [string, string | null]>): void {
    for (const [key, text] of texts) unsaved.set(key, text);
    clock.afterPaint(saveInTurn);
  }

  /**
   * The right contents of the store, after it was restored from the mirror. The last leader's
   * writes may still be arriving, and are checked against this.
   */
  let expected: Map<string, string | null> | null = null;
  let isRestoring = false;

  function restore(texts: ReadonlyMap<string, string | null>): void {
    const { entries, removed } = asChanges(texts);
    isRestoring = true;
    removed.forEach((key) => store.remove(key));
    entries.forEach((entry) => store.writeOrHold(...entry));
    isRestoring = false;
  }

  store.onWrite(({ entries = [], removed = [] }) => {
    const texts = [...removed.map((key) => [key, null] as const), ...entries];
    if (isRestoring || texts.length === 0) return;
    texts.forEach(([key, text]) => expected?.set(key, text));
    saveSoon(texts);
    if (entries[0]?.[0] === WRITE_COUNT) return;
    store.write({ entries: [[WRITE_COUNT, String(++writeCount).padStart(COUNT_DIGITS, '0')]] });
  });

  // A write of the last leader's that arrives now may be out of date. If it is, the right text is
  // put back.
  storage.onChange((key) => {
    hasHeardOthers = true;
    const [text, right = null] = [store.get(key), expected?.get(key)];
    if (expected && text !== right) restore(new Map([[key, right]]));
  });

  function isNewer(head: MirrorHead, own: Contents): boolean {
    // A store without a count has two explanations. A crash may have lost all its counted writes,
    // and then it still has the digest that the mirror noted at the start. Or its owner has cleared
    // it, and then the mirror must not bring the old contents back.
    if (writeCountOf(own) === 0) return digestOfAll(own) === head.origin;
    const isAhead = head.revision > writeCount || (hasHeardOthers && head.revision === writeCount);
    return isAhead && head.revision >= writeCountOf(own);
  }

  let isStillReading = false;
  /** Undefined if the database fails or hangs. */
  async function read(): Promise<KeyValue[] | undefined> {
    if (isStillReading) return undefined;
    isStillReading = true;
    const reading = database
      .entriesUnder('')
      .catch(() => undefined)
      .finally(() => (isStillReading = false));
    return Promise.race([reading, wait(LONGEST_WAIT_MS).then(() => undefined)]);
  }

  /** Brings whichever is older, the store or the mirror, up to date with the other. */
  async function catchUp(): Promise<void> {
    const found = await read();
    const [own, mirrored] = [store.snapshot(), new Map(found ?? [])];
    const [head] = readAll([[HEAD, mirrored.get(HEAD) ?? '']], parseMirrorHead).readable;
    mirrored.delete(HEAD);
    const mustRestore = head !== undefined && isNewer(head, own);

    writeCount = Math.max(writeCount, writeCountOf(own), head?.revision ?? 0);
    unsaved = new Map();
    if (!found) return;
    origin = head && writeCountOf(own) > 0 ? head.origin : digestOfAll(own);
    if (!mustRestore) return saveSoon(differences(mirrored, own));
    expected = mirrored;
    restore(differences(own, mirrored));
  }

  /** Resolves once the next leader is sure to find all that this tab has written. */
  async function handOver(): Promise<void> {
    expected = null;
    await Promise.race([saveInTurn(), wait(LONGEST_WAIT_MS)]);
    const isWhole = origin !== null && unsaved.size === 0;
    origin = null;
    if (!isWhole) await wait(DELIVERY_MS);
  }

  return { catchUp, handOver };
}
