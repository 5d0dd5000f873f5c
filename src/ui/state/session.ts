/** The player's own table. Every change goes through `commit`, which saves it. */
import { batch, createSignal } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { fromNumber, type Value } from '../../hp41/value.ts';
import type { Cue } from '../../yams/machine.ts';
import { openMemory } from '../storage/memory.ts';
import { damagedSettings } from '../storage/settings.ts';
import { openStore } from '../storage/store.ts';
import { restoreRegisters, withRegisters } from '../../match/manage.ts';
import { step, wallClock, type Event } from '../../match/step.ts';
import { EMPTY_TABLE, inProgress, type Setup, type Table } from '../../match/table.ts';
import { perform } from './cues.ts';
import { setDialog } from './dialogs.ts';
import { notify, reportSaving } from './notices.ts';
import { nextSetup, store } from './settings.ts';

/** Nine digits after the point, so that players seldom meet a seed twice. */
export const randomSeed = (): Value =>
  fromNumber((1 + Math.floor(Math.random() * 999_999_998)) / 1e9);

export const withSeed = (table: Table, seed: Value): Table => ({
  ...table,
  calculator: withRegisters(table.calculator, [seed]),
});

export const memory = openMemory(
  store,
  openStore(() => sessionStorage),
  Date.now,
);

const [table, setTable] = createSignal(memory.restored ?? withSeed(EMPTY_TABLE, randomSeed()));
export { table };

const save = (saved: Table): void => reportSaving(memory.save(saved));

export function commit(next: Table): void {
  if (next === table()) return;
  save(next);
  setTable(next);
}

const isKey = (event: Event): event is KeyName => event !== 'TIMEOUT' && event !== 'TICK';

/** Runs the events at once and in order. Only their lights and sounds take time. */
export function send(events: readonly Event[], setup: Setup = nextSetup()): void {
  const context = { setup, now: wallClock(new Date()) };
  const cues: Cue[] = [];
  const next = events.reduce((before, event) => {
    const after = step(before, event, context);
    cues.push(...after.cues);
    // XEQ "YAMS" asks no question, so the game that it replaces is set aside.
    if (inProgress(before) && after.table.game?.id !== before.game?.id) {
      memory.shelve(restoreRegisters(before));
    }
    return after.table;
  }, table());
  batch(() => {
    commit(next);
    perform(cues, events.filter(isKey));
  });
}

export function reportDamage(): void {
  notify('Some saved data is damaged or from a newer version. It has been kept aside.', {
    label: 'Download it',
    run: () => setDialog('games'),
  });
}

export function guardMemory(): void {
  if (memory.damaged || damagedSettings(store).length > 0) reportDamage();
  if (!memory.restored) save(table());
  // Another tab has opened our slot and taken it over, so we need one of our own again.
  window.addEventListener('storage', ({ key, newValue }) => {
    if (newValue === null && memory.holds(key)) save(table());
  });
}
