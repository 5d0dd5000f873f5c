import { createMemo, createSignal, untrack, type Accessor } from 'solid-js';
import type { Cancel, Clock } from '../ports.ts';

export type Timed<T> = readonly [value: T, ms: number];

/** Values that are current one after another, and then none is. */
interface Sequence<T> {
  readonly current: Accessor<T | null>;
  /** The current value, and those that wait. */
  readonly length: Accessor<number>;
  /** Cuts short whatever went before. */
  readonly start: (values: readonly Timed<T>[]) => void;
  readonly add: (values: readonly Timed<T>[]) => void;
}

export function createSequence<T>(clock: Clock): Sequence<T> {
  const [queue, setQueue] = createSignal<readonly Timed<T>[]>([]);
  let cancel: Cancel | undefined;

  function start(values: readonly Timed<T>[]): void {
    cancel?.();
    const [first] = values;
    if (first) cancel = clock.after(first[1], () => start(untrack(queue).slice(1)));
    setQueue(values);
  }

  function add(values: readonly Timed<T>[]): void {
    const waiting = untrack(queue);
    if (waiting.length === 0) start(values);
    else setQueue([...waiting, ...values]);
  }

  const current = createMemo(() => queue()[0]?.[0] ?? null);
  return { current, length: () => queue().length, start, add };
}
