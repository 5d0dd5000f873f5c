/** The player's own calculator and game, in continuous memory. */
import { batch, createSignal, untrack, type Accessor } from 'solid-js';
import { EXTENSIONS } from '../../hp41/extensions/all.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { EMPTY_DESK, type Desk } from '../../match/desk.ts';
import { factOf, type Step } from '../../match/facts.ts';
import type { Setup } from '../../match/game.ts';
import { bringBack, withSeed } from '../../match/manage.ts';
import { step, wallClock, type Event } from '../../match/step.ts';
import { XEQ_YAMS } from '../../yams/keystrokes.ts';
import { openMemory, type Memory } from '../storage/memory.ts';
import type { Page } from './page.ts';
import { randomSeed } from './seed.ts';

export interface Session {
  readonly current: Accessor<Desk>;
  /** The one way to change the calculator and its game. It saves them. */
  readonly change: (update: (before: Desk) => Desk) => void;
  /** Runs the events at once and in order. Only their lights and sounds take time. */
  readonly send: (events: readonly Event[], setup?: Setup) => void;
  readonly shelf: Pick<Memory, 'shelve' | 'shelved' | 'discard'>;
  /** The id of the last game that the archive has taken in. */
  readonly archivedId: Accessor<string | undefined>;
  readonly setArchivedId: (id: string) => void;
}

/** The keys that light up for an event. */
function keysFor(event: Event): readonly KeyName[] {
  if (event === 'PLAY') return XEQ_YAMS;
  if (event === 'RESUME') return ['R/S'];
  return event === 'TIMEOUT' || typeof event === 'object' ? [] : [event];
}

type Needs = Pick<Page, 'ports' | 'notices' | 'preferences' | 'cues'>;

export function createSession({ ports, notices, preferences, cues }: Needs): Session {
  const { storage, clock, random } = ports;
  const memory = openMemory(storage.shared, storage.tab, clock.now, random);
  const first = memory.restored ?? withSeed(EMPTY_DESK, randomSeed(random));
  const [current, setCurrent] = createSignal(first);
  const [archivedId, setArchivedId] = createSignal<string>();
  const save = (saved: Desk): void => notices.reportSaving(memory.save(saved));

  if (memory.damaged) notices.reportDamage();
  if (!memory.restored) save(first);
  // Another tab has opened our slot and taken it over, so we need one of our own again.
  storage.onRemoved((key) => memory.holds(key) && save(current()));

  function change(update: (before: Desk) => Desk): void {
    const before = untrack(current);
    const next = update(before);
    if (next === before) return;
    save(next);
    setCurrent(next);
  }

  function send(events: readonly Event[], setup = preferences.nextSetup()): void {
    const occasion = { setup, now: wallClock(new Date(clock.now())), extensions: EXTENSIONS };
    const steps: Step[] = [];
    const run = (before: Desk, event: Event): Desk => {
      const next = step(before, event, occasion);
      steps.push(next);
      const displaced = factOf(next.facts, 'displaced');
      if (displaced) memory.shelve(bringBack(before, displaced.game));
      return next.desk;
    };
    batch(() => {
      change((before) => events.reduce(run, before));
      cues.perform(steps, events.flatMap(keysFor));
    });
  }

  return { current, change, send, shelf: memory, archivedId, setArchivedId };
}
