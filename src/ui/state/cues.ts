/** The passing things that a step asks for: flashed text, lit keys, a refusal, and the rest. */
import { batch, createSignal, onCleanup } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import type { Cue } from '../../yams/machine.ts';
import { membership } from './derived.ts';

const KEY_LIGHT_MS = 140;
const REMARK_MS = 3000;

/** Shows values one after another, then none. Starting again cuts the old run short. */
function createSequence<T>(): [
  () => T | null,
  (frames: readonly (readonly [T, number])[]) => void,
] {
  const [current, setCurrent] = createSignal<T | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = ([first, ...rest]: readonly (readonly [T, number])[]): void => {
    clearTimeout(timer);
    setCurrent(() => first?.[0] ?? null);
    if (first) timer = setTimeout(run, first[1], rest);
  };
  return [current, run];
}

export const [flash, showInTurn] = createSequence<string>();
const [litKey, lightInTurn] = createSequence<KeyName>();
export const isLit = membership(() => [litKey()]);

/** Why the last key did nothing. It takes the help line until the next key. */
export const [refusal, setRefusal] = createSignal<string | null>(null);

/** A word in passing, which gives the help line back by itself. */
const [remark, remarkInTurn] = createSequence<string>();
export { remark };
export const makeRemark = (text: string): void => remarkInTurn([[text, REMARK_MS]]);

type Listener = (cues: readonly Cue[], keys: readonly KeyName[]) => void;
const listeners = new Set<Listener>();

/** Sounds and animations are dear to start, so they wait until the new state has been drawn. */
export function afterCues(listener: Listener): void {
  listeners.add(listener);
  onCleanup(() => listeners.delete(listener));
}

export function perform(cues: readonly Cue[], keys: readonly KeyName[] = []): void {
  batch(() => {
    showInTurn(cues.flatMap((cue) => (cue.kind === 'show' ? [[cue.text, cue.ms] as const] : [])));
    lightInTurn(keys.map((key) => [key, KEY_LIGHT_MS]));
    remarkInTurn([]);
    setRefusal(cues.findLast((cue) => cue.kind === 'refusal')?.reason ?? null);
  });
  if (document.hidden) return;
  const tell = (): void => listeners.forEach((listener) => listener(cues, keys));
  requestAnimationFrame(() => setTimeout(tell));
}
