/**
 * The brief effects of a step: flashed text, lit keys, tones, a remark and the reason for a
 * refusal.
 */
import { batch, createMemo, createSelector, createSignal, onCleanup, untrack } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { cuesOf, type Cue } from '../../match/cues.ts';
import { factOf, type Fact, type Step } from '../../match/facts.ts';
import type { Dictionary } from '../../text/english.ts';
import { refusalLine } from '../../text/guide.ts';
import type { Page } from '../context.ts';
import type { Cancel, Clock } from '../platform/platform.ts';

const KEY_LIGHT_MS = 140;
const REMARK_MS = 3000;
export const TONE_MS = 280;

type Timed<T> = readonly [value: T, ms: number];

/** Values that are current one after another, and then none is. */
function createSequence<T>(clock: Clock) {
  const [queue, setQueue] = createSignal<readonly Timed<T>[]>([]);
  let cancel: Cancel | undefined;

  /** Cuts short whatever went before. */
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
  return { current, length: (): number => queue().length, start, add };
}

/** What sound and animation are told of a step. */
export interface PlayedCues {
  readonly facts: readonly Fact[];
  readonly keys: readonly KeyName[];
  readonly pitches: readonly number[];
  readonly blinks: boolean;
}

function refusalIn(facts: readonly Fact[], text: Dictionary): string | null {
  const refused = factOf(facts, 'refused');
  if (refused) return refusalLine(refused.refusal, text);
  const notCopied = factOf(facts, 'yamsNotCopied');
  if (notCopied) return text.yamsProgram.notCopied(notCopied.reason);
  const timedOut = factOf(facts, 'timedOut');
  if (timedOut?.picking === 'dice') return text.play.timeUpForDice;
  return timedOut ? refusalLine({ code: 'timeIsUp' }, text) : null;
}

function remarkOn(facts: readonly Fact[], text: Dictionary): string | null {
  if (factOf(facts, 'yamsCopied')) return text.yamsProgram.copied;
  if (factOf(facts, 'kept')?.isUnchanged) return text.play.sameAgain;
  return factOf(facts, 'setAside') ? text.play.setAside : null;
}

export type Cues = ReturnType<typeof createCues>;

export function createCues({
  platform,
  text,
  preferences,
}: Pick<Page, 'platform' | 'text' | 'preferences'>) {
  const { clock, visibility } = platform;
  const flashes = createSequence<string>(clock);
  const lights = createSequence<KeyName>(clock);
  const isLit = createSelector<KeyName | null, KeyName>(lights.current);
  const remarks = createSequence<string>(clock);
  const programTones = createSequence<number>(clock);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  const listeners = new Set<(played: PlayedCues) => void>();

  const makeRemark = (words: string | null): void =>
    remarks.start(words ? [[words, REMARK_MS]] : []);

  function flashesFor(cues: readonly Cue[]): Timed<string>[] {
    const holds = (shown: string): boolean =>
      preferences.settings().pace === 'full' && shown !== flashes.current();
    return cues.flatMap((cue) =>
      cue.kind === 'show' || (cue.kind === 'hold' && holds(cue.text))
        ? [[cue.text, cue.ms] as const]
        : [],
    );
  }

  /** A key's cues cut the earlier ones short. A running program's are queued behind them. */
  function play(steps: readonly Step[], keys: readonly KeyName[] = []): void {
    const facts = steps.flatMap((it) => it.facts);
    const cameByItself = factOf(facts, 'ran') !== undefined;
    if (cameByItself && facts.length === 1) return;
    const cuesByStep = steps.map((it) => cuesOf(it, text().players));
    const cues = cuesByStep.flat();
    const pitches = cues.flatMap((cue) => (cue.kind === 'tone' ? cue.pitch : []));
    batch(() => {
      if (cameByItself) {
        flashes.add(flashesFor(cues));
        programTones.add(pitches.map((pitch) => [pitch, TONE_MS]));
      } else {
        flashes.start(flashesFor(cues));
        lights.start(keys.map((key) => [key, KEY_LIGHT_MS]));
      }
      makeRemark(remarkOn(facts, text()));
      setRefusal(refusalIn(facts, text()));
    });
    if (visibility.isHidden()) return;
    // A click on a box sends R/S first, and that blink is over before it could be seen.
    const blinks = cuesByStep.at(-1)?.some(({ kind }) => kind === 'blink') ?? false;
    listeners.forEach((it) => it({ facts, keys, pitches, blinks }));
  }

  return {
    play,
    clear: (): void => play([]),
    /** Text that takes the display for a moment. */
    flash: flashes.current,
    /** A program has shown or sounded more than can be taken in yet, and should wait. */
    isBehind: (): boolean => flashes.length() > 1 || programTones.length() > 0,
    isLit,
    /** Why the last key did nothing. It takes the help line until the next key. */
    refusal,
    refuse: (reason: string): void => void setRefusal(reason),
    /** A sentence that takes the help line for a few seconds. */
    remark: remarks.current,
    makeRemark,
    /** Tells of each step before it is drawn, so that an animation begins in the same frame. */
    onPlay(listener: (played: PlayedCues) => void): void {
      listeners.add(listener);
      onCleanup(() => listeners.delete(listener));
    },
  };
}
