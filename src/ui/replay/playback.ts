/** A place in a recording, which moves key by key while playing and move by move when stepped. */
import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
} from 'solid-js';
import { chaptersOf, type Chapter, type Recording } from '../../match/history.ts';
import { keysOf, narrate } from '../../match/narration.ts';
import { EMPTY_TABLE, type Table } from '../../match/table.ts';
import { perform } from '../state/cues.ts';
import {
  replayRuns,
  setCaption,
  setReplayRuns,
  setViewedFrame,
  unattended,
} from '../state/view.ts';

const BETWEEN_KEYS_MS = 420;
const BETWEEN_MOVES_MS = 1700;

interface Playback {
  readonly chapters: readonly Chapter[];
  /** How many chapters have been played to their end. */
  readonly played: () => number;
  readonly table: () => Table;
  readonly seek: (chapters: number) => void;
  readonly back: () => void;
}

export function createPlayback(recording: Recording, speed: () => number): Playback {
  const chapters = chaptersOf(recording);
  const frames = chapters.flatMap((chapter, index) =>
    chapter.frames.map((frame) => ({ ...frame, index, ends: frame === chapter.frames.at(-1) })),
  );
  const [at, setAt] = createSignal(-1);
  const frame = createMemo(() => frames[at()]);
  const played = (): number => (frame()?.index ?? 0) + (frame()?.ends ? 1 : 0);
  const table = (): Table => frame()?.table ?? EMPTY_TABLE;

  createEffect(() => {
    const chapter = chapters[frame()?.index ?? 0];
    setViewedFrame(table());
    setCaption(chapter ? narrate(chapter) : null);
  });
  onCleanup(() => {
    setViewedFrame(null);
    setCaption(null);
    perform([]);
  });

  setReplayRuns(true);
  // At the end, Play starts again from the beginning.
  createComputed(on(replayRuns, (runs) => runs && at() === frames.length - 1 && setAt(-1)));

  createEffect(() => {
    const next = frames[at() + 1];
    if (!next) setReplayRuns(false);
    if (!next || !replayRuns() || unattended()) return;
    const advance = (): void => {
      setAt(at() + 1);
      perform(next.cues, next.key ? [next.key] : []);
    };
    const timer = setTimeout(
      advance,
      (frame()?.ends ? BETWEEN_MOVES_MS : BETWEEN_KEYS_MS) / speed(),
    );
    onCleanup(() => clearTimeout(timer));
  });

  function seek(count: number): void {
    const chapter = count === played() + 1 ? chapters[count - 1] : undefined;
    batch(() => {
      setReplayRuns(false);
      setAt(frames.findLastIndex(({ index }) => index < count));
    });
    perform(chapter?.frames.at(-1)?.cues ?? [], chapter ? keysOf(chapter) : []);
  }

  return {
    chapters,
    played,
    table,
    seek,
    back: () => seek(frame()?.ends ? played() - 1 : played()),
  };
}
