import { createComputed, createSignal, untrack, type Accessor } from 'solid-js';
import type { Clock } from '../ports.ts';

/** A value that follows another: at once, or a frame later where something else should come first. */
interface Follower<T> {
  readonly value: Accessor<T>;
  /** What the action changes is followed only once the next frame has been drawn. */
  readonly lagBehind: (action: () => void) => void;
  readonly catchUp: () => void;
}

export function createFollower<T>(clock: Clock, leader: Accessor<T>): Follower<T> {
  const [value, setValue] = createSignal(untrack(leader));
  let isLagging = false;
  const catchUp = (): void => void setValue(() => untrack(leader));

  createComputed(() => {
    leader();
    if (!isLagging) catchUp();
  });

  function lagBehind(action: () => void): void {
    isLagging = true;
    try {
      action();
    } finally {
      isLagging = false;
      clock.afterPaint(catchUp);
    }
  }

  return { value, lagBehind, catchUp };
}
