/** A place in a recording, which moves key by key while playing and move by move when stepped. */
import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  type Accessor,
} from 'solid-js';
import { EMPTY_DESK, isRunning, statusOf, type Desk } from '../../match/desk.ts';
import { factOf } from '../../match/facts.ts';
import { chaptersOf, type Recording } from '../../match/history.ts';
import { wallClock } from '../../match/step.ts';
import { captionOf } from '../../text/narration.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { playFrom } from './watch.ts';

const BETWEEN_KEYS_MS = 420;
const BETWEEN_MOVES_MS = 1700;
const SPEEDS = [1, 2, 4, 16, 0.5];

interface Playback {
  /** In chapters. */
  readonly length: number;
  /** How many chapters have been played to their end. */
  readonly played: Accessor<number>;
  readonly seek: (chapters: number) => void;
  /** To the marked dice of the next throw, or else to the end of the next chapter. */
  readonly step: () => void;
  readonly back: () => void;
  readonly speed: Accessor<number>;
  readonly nextSpeed: () => void;
  readonly holdsWholeGame: boolean;
  readonly canTakeOver: Accessor<boolean>;
  readonly takeOver: () => Promise<boolean>;
}

/** It starts at once, and the page shows it for as long as it lives. */
export function createPlayback(page: Page, recording: Recording): Playback {
  const { ports, text, cues, view } = withAllWords(page);
  const chapters = chaptersOf(recording, {
    now: wallClock(new Date(ports.clock.now())).now,
    lines: 100_000,
  });
  const frames = chapters.flatMap((chapter, index) =>
    chapter.frames.map((frame) => ({ ...frame, index, ends: frame === chapter.frames.at(-1) })),
  );
  const stops = frames.flatMap(({ ends }, place) =>
    ends || factOf(frames[place + 1]?.facts ?? [], 'kept') ? place : [],
  );
  const [at, setAt] = createSignal(-1);
  const [gear, setGear] = createSignal(0);
  const speed = (): number => SPEEDS[gear() % SPEEDS.length] ?? 1;
  const frame = createMemo(() => frames[at()]);
  const played = (): number => (frame()?.index ?? 0) + (frame()?.ends ? 1 : 0);
  const watched = (): Desk => frame()?.desk ?? EMPTY_DESK;

  createEffect(() => {
    const chapter = chapters[frame()?.index ?? 0];
    view.setViewedFrame(watched());
    view.setCaption(chapter ? captionOf(chapter, frame()?.ends ?? false, text()) : null);
  });
  onCleanup(() => {
    view.setViewedFrame(null);
    view.setCaption(null);
    cues.perform([]);
  });

  view.setReplayRuns(true);
  // At the end, Play starts again from the beginning.
  createComputed(on(view.replayRuns, (runs) => runs && at() === frames.length - 1 && setAt(-1)));

  createEffect(() => {
    const next = frames[at() + 1];
    if (!next) view.setReplayRuns(false);
    if (!next || !view.replayRuns() || view.unattended()) return;
    const pause = frame()?.ends ? BETWEEN_MOVES_MS : BETWEEN_KEYS_MS;
    const cancel = ports.clock.after(pause / speed(), () => {
      setAt(at() + 1);
      cues.perform([next], next.key ? [next.key] : []);
    });
    onCleanup(cancel);
  });

  function goTo(place: number, passed: typeof frames = []): void {
    batch(() => {
      view.setReplayRuns(false);
      setAt(place);
    });
    cues.perform(
      passed.slice(-1),
      passed.flatMap(({ key }) => key ?? []),
    );
  }

  function step(): void {
    const from = at();
    const place = stops.find((stop) => stop > from) ?? from;
    goTo(place, frames.slice(from + 1, place + 1));
  }

  function back(): void {
    const from = at();
    goTo(stops.findLast((stop) => stop < from) ?? -1);
  }

  return {
    length: chapters.length,
    played,
    seek: (count) => goTo(frames.findLastIndex(({ index }) => index < count)),
    step,
    back,
    speed,
    nextSpeed: () => setGear(gear() + 1),
    holdsWholeGame: chapters.some(({ after }) => statusOf(after) === 'over'),
    canTakeOver: () => isRunning(watched()),
    takeOver: () => playFrom(page, watched()),
  };
}
