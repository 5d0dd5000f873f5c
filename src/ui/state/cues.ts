/** The passing things that follow from a step: flashed text, lit keys, a refusal, and the rest. */
import { batch, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { cuesOf } from '../../match/cues.ts';
import { factOf, type Fact, type Step } from '../../match/facts.ts';
import { refusalLine } from '../../text/guide.ts';
import type { Cancel, Clock } from '../ports.ts';
import { createMembership } from './membership.ts';
import type { Page } from './page.ts';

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

interface Performance {
  readonly facts: readonly Fact[];
  readonly keys: readonly KeyName[];
  /** Their pitches. */
  readonly tones: readonly number[];
  readonly blinks: boolean;
}

type Listener = (performance: Performance) => void;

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
  readonly perform: (steps: readonly Step[], keys?: readonly KeyName[]) => void;
}

export function createCues({ ports, text }: Pick<Page, 'ports' | 'text'>): Cues {
  const { clock, visibility } = ports;
  const [flash, showInTurn] = createSequence<string>(clock);
  const [litKey, lightInTurn] = createSequence<KeyName>(clock);
  const [remark, remarkInTurn] = createSequence<string>(clock);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  const listeners = new Set<Listener>();

  function refusalIn(facts: readonly Fact[]): string | null {
    const refused = factOf(facts, 'refused');
    if (refused) return refusalLine(refused.refusal, text());
    const timedOut = factOf(facts, 'timedOut');
    if (timedOut?.picking === 'dice') return text().play.timeUpForDice;
    return timedOut ? refusalLine({ code: 'timeIsUp' }, text()) : null;
  }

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
    perform(steps, keys = []) {
      const facts = steps.flatMap((it) => it.facts);
      const cues = steps.flatMap(cuesOf);
      batch(() => {
        showInTurn(cues.filter((cue) => cue.kind === 'show').map(({ text, ms }) => [text, ms]));
        lightInTurn(keys.map((key) => [key, KEY_LIGHT_MS]));
        remarkInTurn(factOf(facts, 'displaced') ? [[text().play.displaced, REMARK_MS]] : []);
        setRefusal(refusalIn(facts));
      });
      if (visibility.isHidden()) return;
      const tones = cues.flatMap((cue) => (cue.kind === 'tone' ? cue.pitch : []));
      // A click on a box sends R/S first, and that blink is over before it could be seen.
      const blinks = steps
        .slice(-1)
        .flatMap(cuesOf)
        .some(({ kind }) => kind === 'blink');
      clock.afterPaint(() =>
        listeners.forEach((listener) => listener({ facts, keys, tones, blinks })),
      );
    },
  };
}
