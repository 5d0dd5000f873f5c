/**
 * The leader tab runs the clocks, the computer and a program: of the tabs in view, the last to be
 * shown or used. It signs its name in the shared store.
 */
import { createSignal, untrack } from 'solid-js';
import type { Platform } from '../platform/platform.ts';
import { randomId } from '../platform/random.ts';

const LEADER = 'in-charge';

export function createLeader(platform: Platform, beforeLeaving: () => void) {
  const { storage, visibility } = platform;
  const { shared } = storage;
  const name = randomId(platform.random);
  const [isMine, setIsMine] = createSignal(false);

  function take(): void {
    if (visibility.isHidden() || untrack(isMine)) return;
    shared.write({ entries: [[LEADER, name]] });
    setIsMine(true);
  }

  function leave(): void {
    if (!untrack(isMine)) return;
    beforeLeaving();
    setIsMine(false);
    if (shared.get(LEADER) === name) shared.remove(LEADER);
  }

  function readSignature(): void {
    const holder = shared.get(LEADER);
    setIsMine(holder === name);
    if (holder === null) take();
  }

  take();
  visibility.onChange(() => (visibility.isHidden() ? leave() : take()));
  storage.onChange((key) => key === LEADER && readSignature());
  return { isMine, take };
}
