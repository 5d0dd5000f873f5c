/**
 * Which tab runs the clocks, the computer and a program: of those in view, the last to be shown or
 * used. It signs its name in the shared store, which needs no secure origin as a lock would.
 */
import { createSignal, untrack, type Accessor } from 'solid-js';
import type { Ports } from '../ports.ts';
import { randomId } from './random.ts';

const IN_CHARGE = 'in-charge';

export interface Charge {
  readonly isMine: Accessor<boolean>;
  readonly take: () => void;
}

export function createCharge(ports: Ports, beforeLeaving: () => void): Charge {
  const { storage, visibility } = ports;
  const { shared } = storage;
  const name = randomId(ports.random);
  const [isMine, setIsMine] = createSignal(false);

  function take(): void {
    if (visibility.isHidden() || untrack(isMine)) return;
    shared.write({ entries: [[IN_CHARGE, name]] });
    setIsMine(true);
  }

  function leave(): void {
    if (!untrack(isMine)) return;
    beforeLeaving();
    setIsMine(false);
    if (shared.get(IN_CHARGE) === name) shared.remove(IN_CHARGE);
  }

  function readSignature(): void {
    const holder = shared.get(IN_CHARGE);
    setIsMine(holder === name);
    if (holder === null) take();
  }

  take();
  visibility.onChange(() => (visibility.isHidden() ? leave() : take()));
  storage.onChange((key) => key === IN_CHARGE && readSignature());
  return { isMine, take };
}
