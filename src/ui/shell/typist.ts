/** Whether this visitor plays by typing, and so needs to be told their own keyboard's keys. */
import { createSignal } from 'solid-js';
import { oncePerPage } from '../context.ts';

export const typistOf = oncePerPage(() => {
  const [hasTyped, setHasTyped] = createSignal(false);
  return { hasTyped, noteTyping: (): void => void setHasTyped(true) };
});
