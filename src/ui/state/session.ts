/** The player's own calculator and game, in continuous memory. */
import { batch, createSignal, untrack, type Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { restoreRegisters } from '../../match/manage.ts';
import { EMPTY_TABLE, inProgress, type Setup, type Table } from '../../match/table.ts';
import { openMemory, type Memory } from '../storage/memory.ts';
import type { Page } from './page.ts';
import { randomSeed, withSeed } from './seed.ts';
import { step, wallClock, type Event } from '../../match/step.ts';
import type { Cue } from '../../yams/machine.ts';

export interface Session {
  readonly current: Accessor<Table>;
  /** The one way to change the calculator and its game. It saves them. */
  readonly change: (update: (before: Table) => Table) => void;
  /** Runs the events at once and in order. Only their lights and sounds take time. */
  readonly send: (events: readonly Event[], setup?: Setup) => void;
  readonly shelf: Pick<Memory, 'shelve' | 'shelved' | 'discard'>;
  /** The id of the last game that the archive has taken in. */
  readonly archivedId: Accessor<string | undefined>;
  readonly setArchivedId: (id: string) => void;
}

const isKey = (event: Event): event is KeyName => event !== 'TIMEOUT' && event !== 'TICK';

type Needs = Pick<Page, 'ports' | 'notices' | 'preferences' | 'cues'>;

export function createSession({ ports, notices, preferences, cues }: Needs): Session {
  const { storage, clock, random } = ports;
  const memory = openMemory(storage.shared, storage.tab, clock.now, random);
  const first = memory.restored ?? withSeed(EMPTY_TABLE, randomSeed(random));
  const [current, setCurrent] = createSignal(first);
  const [archivedId, setArchivedId] = createSignal<string>();
  const save = (saved: Table): void => notices.reportSaving(memory.save(saved));

  if (memory.damaged) notices.reportDamage();
  if (!memory.restored) save(first);
  // Another tab has opened our slot and taken it over, so we need one of our own again.
  storage.onRemoved((key) => memory.holds(key) && save(current()));

  function change(update: (before: Table) => Table): void {
    const before = untrack(current);
    const next = update(before);
    if (next === before) return;
    save(next);
    setCurrent(next);
  }

  function send(events: readonly Event[], setup = preferences.nextSetup()): void {
    const context = { setup, now: wallClock(new Date(clock.now())) };
    const asked: Cue[] = [];
    const run = (before: Table, event: Event): Table => {
      const after = step(before, event, context);
      asked.push(...after.cues);
      // XEQ "YAMS" asks no question, so the game that it replaces is set aside.
      if (inProgress(before) && after.table.game?.id !== before.game?.id) {
        memory.shelve(restoreRegisters(before));
      }
      return after.table;
    };
    batch(() => {
      change((before) => events.reduce(run, before));
      cues.perform(asked, events.filter(isKey));
    });
  }

  return { current, change, send, shelf: memory, archivedId, setArchivedId };
}
