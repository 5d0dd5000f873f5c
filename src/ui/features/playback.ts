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
import { chaptersOf, keysOf, type Recording } from '../../match/history.ts';
import { narrate } from '../../text/narration.ts';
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
  readonly back: () => void;
  readonly speed: Accessor<number>;
  readonly nextSpeed: () => void;
  readonly holdsWholeGame: boolean;
  readonly canTakeOver: Accessor<boolean>;
  readonly takeOver: () => Promise<boolean>;
}

/** It starts at once, and the page shows it for as long as it lives. */
export function createPlayback(page: Page, recording: Recording): Playback {
  const { ports, text, cues, view } = page;
  const chapters = chaptersOf(recording);
  const frames = chapters.flatMap((chapter, index) =>
    chapter.frames.map((frame) => ({ ...frame, index, ends: frame === chapter.frames.at(-1) })),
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
    view.setCaption(chapter ? narrate(chapter, text()) : null);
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

  function seek(count: number): void {
    const chapter = count === played() + 1 ? chapters[count - 1] : undefined;
    batch(() => {
      view.setReplayRuns(false);
      setAt(frames.findLastIndex(({ index }) => index < count));
    });
    cues.perform(chapter?.frames.slice(-1) ?? [], chapter ? keysOf(chapter) : []);
  }

  return {
    length: chapters.length,
    played,
    seek,
    back: () => seek(frame()?.ends ? played() - 1 : played()),
    speed,
    nextSpeed: () => setGear(gear() + 1),
    holdsWholeGame: chapters.some(({ after }) => statusOf(after) === 'over'),
    canTakeOver: () => isRunning(watched()),
    takeOver: () => playFrom(page, watched()),
  };
}
