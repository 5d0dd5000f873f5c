/** The playback of a recording: key by key while it plays, and move by move when it is stepped. */
import { batch, createSignal, onCleanup } from 'solid-js';
import { EMPTY_DESK, lcdOf, statusOf, type Desk } from '../../match/desk.ts';
import { factOf } from '../../match/facts.ts';
import { chaptersOf, type Recording } from '../../match/history.ts';
import { wallClock } from '../../match/step.ts';
import { captionOf } from '../../text/narration.ts';
import type { Page } from '../context.ts';
import type { Shown } from '../session/shown.ts';

const BETWEEN_KEYS_MS = 420;
const BETWEEN_MOVES_MS = 1700;
const TO_READ_A_COMMENT_MS = 3000;
const SPEEDS = [1, 2, 4, 16, 0.5];
/** A script's program that runs longer is left running, so that the page never freezes. */
const MOST_LINES = 100_000;

export interface ReplaySource {
  readonly title: string;
  readonly recording: Recording;
  /** For each chapter, what its player has in mind. They take the place of the usual captions. */
  readonly comments?: () => readonly string[];
  /** The link that opened it, which stays in the address so that a reload opens it again. */
  readonly fragment?: string;
}

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(page: Page, { title, recording, comments, fragment }: ReplaySource) {
  const { platform, text, cues, screen } = page;
  const { now } = wallClock(new Date(platform.clock.now()));
  const chapters = chaptersOf(recording, { now, lines: MOST_LINES });
  const frames = chapters.flatMap((chapter, index) =>
    chapter.frames.map((frame) => ({ ...frame, index, ends: frame === chapter.frames.at(-1) })),
  );
  /** Where a step ends: at the marked dice of the next throw, or else at the end of a chapter. */
  const stops = frames.flatMap(({ ends }, place) =>
    ends || factOf(frames[place + 1]?.facts ?? [], 'kept') ? place : [],
  );

  const [at, setAt] = createSignal(-1);
  const [isWanted, setWanted] = createSignal(true);
  const [speedIndex, setSpeedIndex] = createSignal(0);
  const frame = (): (typeof frames)[number] | undefined => frames[at()];
  const desk = (): Desk => frame()?.desk ?? EMPTY_DESK;
  const speed = (): number => SPEEDS[speedIndex() % SPEEDS.length] ?? 1;
  const isAtEnd = (): boolean => at() === frames.length - 1;
  const isPlaying = (): boolean => isWanted() && !isAtEnd();

  /** At the end, Play starts again from the beginning. */
  function playOrPause(): void {
    batch(() => {
      setWanted(!isPlaying());
      if (isAtEnd()) setAt(-1);
    });
  }

  /** Call it in an effect, which then runs again for each frame. */
  function scheduleNextFrame(): void {
    const next = frames[at() + 1];
    if (!next || !isPlaying() || screen.isOutOfView()) return;
    const betweenMoves = comments ? TO_READ_A_COMMENT_MS : BETWEEN_MOVES_MS;
    const pause = frame()?.ends ? betweenMoves : BETWEEN_KEYS_MS;
    const cancel = platform.clock.after(pause / speed(), () => {
      setAt(at() + 1);
      cues.play([next], next.key ? [next.key] : []);
    });
    onCleanup(cancel);
  }

  function goTo(place: number, passed: typeof frames = []): void {
    batch(() => {
      setWanted(false);
      setAt(place);
    });
    cues.play(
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

  const shown: Shown = {
    board: desk,
    lcd: () => lcdOf(desk()),
    setup: () => recording.setup,
    press: ([key]) => (key === 'R/S' ? playOrPause() : cues.refuse(text().play.notInReplay)),
    whyNoMove: () => text().play.notInReplay,
    caption() {
      const { index = 0, ends = false } = frame() ?? {};
      const chapter = chapters[index];
      if (!chapter) return null;
      // A move's comment stands beside the dice that it is made on, from the moment that they fall.
      const comment = comments?.()[ends ? index + 1 : index];
      const caption = captionOf(chapter, ends, text());
      if (!comment) return caption;
      return ends && factOf(chapter.facts, 'filled') ? `${caption} ${comment}` : comment;
    },
  };

  return {
    title,
    fragment,
    chapters,
    shown,
    /** How many presses of Step lead to the end, and how many of them lead here. */
    steps: stops.length,
    stepsTaken(): number {
      const place = at();
      return stops.filter((stop) => stop <= place).length;
    },
    isPlaying,
    playOrPause,
    scheduleNextFrame,
    seek: (steps: number): void => goTo(stops[steps - 1] ?? -1),
    step,
    back,
    speed,
    nextSpeed: (): void => void setSpeedIndex(speedIndex() + 1),
    holdsWholeGame: chapters.some(({ after }) => statusOf(after) === 'over'),
    /** The calculator and the game at this place. */
    desk,
  };
}
