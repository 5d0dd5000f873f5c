/** The passing things that a step asks for: flashed text, lit keys, a refusal, and the rest. */
import { batch, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import type { Cancel, Clock } from '../ports.ts';
import { createMembership } from './membership.ts';
import type { Page } from './page.ts';
import type { Cue } from '../../yams/machine.ts';

const KEY_LIGHT_MS = 140;
const REMARK_MS = 3000;

type Timed<T> = readonly [value: T, ms: number];

/** Shows values one after another, then none. Starting again cuts the old run short. */
function createSequence<T>(clock: Clock): [Accessor<T | null>, (run: readonly Timed<T>[]) => void] {
  const [current, setCurrent] = createSignal<T | null>(null);
  let cancel: Cancel | undefined;
  const run = ([first, ...rest]: readonly Timed<T>[]): void => {
    cancel?.();
    setCurrent(() => first?.[0] ?? null);
    if (first) cancel = clock.after(first[1], () => run(rest));
  };
  return [current, run];
}

type Listener = (cues: readonly Cue[], keys: readonly KeyName[]) => void;

export interface Cues {
  /** Text that takes the display for a moment. */
  readonly flash: Accessor<string | null>;
  readonly isLit: (key: KeyName) => boolean;
  /** Why the last key did nothing. It takes the help line until the next key. */
  readonly refusal: Accessor<string | null>;
  readonly refuse: (reason: string) => void;
  /** A word in passing, which gives the help line back by itself. */
  readonly remark: Accessor<string | null>;
  readonly makeRemark: (words: string) => void;
  /** Sounds and animations are dear to start, so they wait until the new state has been drawn. */
  readonly afterCues: (listener: Listener) => void;
  /** Ends the cues before. */
  readonly perform: (cues: readonly Cue[], keys?: readonly KeyName[]) => void;
}

export function createCues({ ports: { clock, visibility } }: Pick<Page, 'ports'>): Cues {
  const [flash, showInTurn] = createSequence<string>(clock);
  const [litKey, lightInTurn] = createSequence<KeyName>(clock);
  const [remark, remarkInTurn] = createSequence<string>(clock);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  const listeners = new Set<Listener>();

  return {
    flash,
    isLit: createMembership(() => [litKey()]),
    refusal,
    refuse: (reason) => setRefusal(reason),
    remark,
    makeRemark: (words) => remarkInTurn([[words, REMARK_MS]]),
    afterCues(listener) {
      listeners.add(listener);
      onCleanup(() => listeners.delete(listener));
    },
    perform(cues, keys = []) {
      batch(() => {
        showInTurn(cues.filter((cue) => cue.kind === 'show').map(({ text, ms }) => [text, ms]));
        lightInTurn(keys.map((key) => [key, KEY_LIGHT_MS]));
        remarkInTurn([]);
        setRefusal(cues.findLast((cue) => cue.kind === 'refusal')?.reason ?? null);
      });
      if (visibility.isHidden()) return;
      clock.afterPaint(() => listeners.forEach((listener) => listener(cues, keys)));
    },
  };
}
