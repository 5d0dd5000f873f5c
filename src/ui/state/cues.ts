/** The passing things that follow from a step: flashed text, lit keys, a refusal, and the rest. */
import { batch, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { cuesOf, type Cue } from '../../match/cues.ts';
import { factOf, type Fact, type Step } from '../../match/facts.ts';
import { refusalLine } from '../../text/guide.ts';
import { createMembership } from './membership.ts';
import type { Page } from './page.ts';
import { createSequence, type Timed } from './sequence.ts';

const KEY_LIGHT_MS = 140;
const REMARK_MS = 3000;
export const TONE_MS = 280;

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
  /** A program has shown or sounded more than can be taken in yet, and should wait. */
  readonly isBehind: Accessor<boolean>;
  readonly isLit: (key: KeyName) => boolean;
  /** Why the last key did nothing. It takes the help line until the next key. */
  readonly refusal: Accessor<string | null>;
  readonly refuse: (reason: string) => void;
  /** A word in passing, which gives the help line back by itself. */
  readonly remark: Accessor<string | null>;
  readonly makeRemark: (words: string) => void;
  /** Sounds and animations are dear to start, so they wait until the new state has been drawn. */
  readonly afterCues: (listener: Listener) => void;
  /** The cues of a key end those before. Those of a running program wait their turn. */
  readonly perform: (steps: readonly Step[], keys?: readonly KeyName[]) => void;
}

export function createCues({
  ports,
  text,
  preferences,
}: Pick<Page, 'ports' | 'text' | 'preferences'>): Cues {
  const { clock, visibility } = ports;
  const flashes = createSequence<string>(clock);
  const lights = createSequence<KeyName>(clock);
  const remarks = createSequence<string>(clock);
  const programTones = createSequence<number>(clock);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  const listeners = new Set<Listener>();

  function refusalIn(facts: readonly Fact[]): string | null {
    const refused = factOf(facts, 'refused');
    if (refused) return refusalLine(refused.refusal, text());
    const notCopied = factOf(facts, 'listingNotCopied');
    if (notCopied) return text().listing.notCopied(notCopied.reason);
    const timedOut = factOf(facts, 'timedOut');
    if (timedOut?.picking === 'dice') return text().play.timeUpForDice;
    return timedOut ? refusalLine({ code: 'timeIsUp' }, text()) : null;
  }

  function flashesFor(cues: readonly Cue[]): Timed<string>[] {
    const holds = (shown: string): boolean =>
      preferences.settings().pace === 'full' && shown !== flashes.current();
    return cues.flatMap((cue) =>
      cue.kind === 'show' || (cue.kind === 'hold' && holds(cue.text))
        ? [[cue.text, cue.ms] as const]
        : [],
    );
  }

  function perform(steps: readonly Step[], keys: readonly KeyName[] = []): void {
    const facts = steps.flatMap((it) => it.facts);
    const cues = steps.flatMap((it) => cuesOf(it, text().players));
    const tones = cues.flatMap((cue) => (cue.kind === 'tone' ? cue.pitch : []));
    const cameByItself = factOf(facts, 'ran') !== undefined;
    if (cameByItself && facts.length === 1) return;
    batch(() => {
      if (cameByItself) {
        flashes.add(flashesFor(cues));
        programTones.add(tones.map((pitch) => [pitch, TONE_MS]));
      } else {
        flashes.start(flashesFor(cues));
        lights.start(keys.map((key) => [key, KEY_LIGHT_MS]));
      }
      remarks.start(factOf(facts, 'displaced') ? [[text().play.displaced, REMARK_MS]] : []);
      if (factOf(facts, 'listingCopied')) remarks.start([[text().listing.copied, REMARK_MS]]);
      setRefusal(refusalIn(facts));
    });
    if (visibility.isHidden()) return;
    // A click on a box sends R/S first, and that blink is over before it could be seen.
    const blinks = steps
      .slice(-1)
      .flatMap((it) => cuesOf(it, text().players))
      .some(({ kind }) => kind === 'blink');
    clock.afterPaint(() =>
      listeners.forEach((listener) => listener({ facts, keys, tones, blinks })),
    );
  }

  return {
    flash: flashes.current,
    isBehind: () => flashes.length() > 1 || programTones.length() > 0,
    isLit: createMembership(() => [lights.current()]),
    refusal,
    refuse: (reason) => setRefusal(reason),
    remark: remarks.current,
    makeRemark: (words) => remarks.start([[words, REMARK_MS]]),
    afterCues(listener) {
      listeners.add(listener);
      onCleanup(() => listeners.delete(listener));
    },
    perform,
  };
}
