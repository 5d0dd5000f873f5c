/** This tab's copy of continuous memory. It follows what other tabs save, and saves what it does. */
import { batch, createSignal, onCleanup, untrack, type Accessor } from 'solid-js';
import { EMPTY_DESK, type Desk } from '../../match/desk.ts';
import { withSeed } from '../../match/manage.ts';
import { gameOn } from '../../match/shelf.ts';
import { damagedSaves, DESK, openMemory } from '../storage/memory.ts';
import { shelving, UNRECORDED } from '../storage/shelf.ts';
import type { Changes } from '../storage/store.ts';
import { createCharge, type Charge } from './charge.ts';
import type { Page } from './page.ts';
import { randomSeed } from './random.ts';

const SAVE_AGAIN_MS = 1000;
/** Some browsers ask the player before they persist, so we wait until there is something to lose. */
const SAVES_WORTH_KEEPING = 10;

export interface Mirror {
  readonly current: Accessor<Desk>;
  readonly charge: Charge;
  /** Takes in what another tab has saved, even if word of it has not come yet. */
  readonly newest: () => Desk;
  /** If storage refuses, play goes on and saving is tried again. */
  readonly save: (desk: Desk) => void;
  /** For a running program: it is saved within a second, and when the tab is hidden. */
  readonly saveSoon: (desk: Desk) => void;
  /** Stores the desk and the changes together. If storage refuses, nothing has happened. */
  readonly saveWith: (desk: Desk, changes: Changes) => boolean;
}

type Needs = Pick<Page, 'ports' | 'notices' | 'cues'>;

export function createMirror({ ports, notices, cues }: Needs): Mirror {
  const { storage, clock, visibility } = ports;
  const { shared } = storage;
  const memory = openMemory(shared, storage.tab, () =>
    withSeed(EMPTY_DESK, randomSeed(ports.random)),
  );
  const [current, setCurrent] = createSignal(memory.first);
  let saved = memory.firstIsSaved ? memory.first : null;
  let wasRefused = !memory.firstIsSaved;
  let saves = 0;

  const report = (): void => notices.reportSaving(shared.retry() && !wasRefused);

  /** Moves that storage refused are about to be replaced by another tab's, so they go aside. */
  function rescue(own: Desk, theirs: Desk): void {
    const game = own.game !== saved?.game && gameOn(own);
    if (!game) return;
    const entries = shelving(shared, { ...game, savedAt: clock.now() }, gameOn(theirs));
    for (const [key, text] of entries) shared.keep(key, text);
  }

  function newest(): Desk {
    const theirs = memory.news();
    if (!theirs) return untrack(current);
    rescue(untrack(current), theirs);
    [saved, wasRefused] = [theirs, false];
    batch(() => {
      setCurrent(theirs);
      cues.perform([]);
      report();
    });
    return untrack(current);
  }

  function saveWith(desk: Desk, changes?: Changes): boolean {
    // Until a finished game has found room elsewhere, the stored desk is its only copy.
    if (desk.game?.id !== saved?.game?.id && !shared.retry(UNRECORDED)) return false;
    if (!memory.save(desk, changes)) return false;
    [saved, wasRefused] = [desk, false];
    if (++saves === SAVES_WORTH_KEEPING) storage.persist();
    report();
    setCurrent(desk);
    return true;
  }

  function save(desk: Desk): void {
    if (saveWith(desk)) return;
    wasRefused = true;
    report();
    setCurrent(desk);
  }

  function saveWhatIsLeft(): void {
    const desk = newest();
    if (desk === saved) report();
    else save(desk);
  }

  if (damagedSaves(shared).length > 0) notices.reportDamage();
  report();
  storage.onChange((key) => key === DESK && newest());
  // A page that was frozen, or kept for the Back button, has heard nothing meanwhile.
  visibility.onChange(newest);
  const charge = createCharge(ports, saveWhatIsLeft);
  // A run that another tab has taken over is that tab's to save.
  const maySave = (): boolean => wasRefused || untrack(charge.isMine);
  onCleanup(clock.every(SAVE_AGAIN_MS, () => (maySave() ? saveWhatIsLeft() : report())));

  return { current, charge, newest, save, saveSoon: (desk) => void setCurrent(desk), saveWith };
}
