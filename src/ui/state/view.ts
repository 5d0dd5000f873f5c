/** What the page shows: the player's own calculator and game, or a moment of a recording. */
import { createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import type { Position } from '../../game/move.ts';
import {
  isComputersTurn,
  lcdOf,
  positionOf,
  statusOf,
  type Desk,
  type Readout,
} from '../../match/desk.ts';
import type { Log, Setup } from '../../match/game.ts';
import type { Recording } from '../../match/history.ts';
import { spokenDisplay } from '../../text/guide.ts';
import { createFollower } from './follower.ts';
import type { Page } from './page.ts';

export interface Viewing {
  readonly title: string;
  readonly recording: Recording;
  /** For sharing. A key script may hold no game. */
  readonly log?: Log;
  /** The link that opened it, which stays in the address so that a reload opens it again. */
  readonly fragment?: string;
}

export interface View {
  /** The desk that everything but the LCD shows. After a key, it may be a frame behind. */
  readonly shown: Accessor<Desk>;
  /** Lets the LCD and the key have the first frame to themselves, for whatever the action does. */
  readonly lcdFirst: (action: () => void) => void;
  /** For an input that is aimed at what is shown. */
  readonly catchUp: () => void;
  readonly status: Accessor<ReturnType<typeof statusOf>>;
  readonly position: Accessor<Position | null>;
  readonly lcd: Accessor<Readout>;
  /** The display, for a screen reader. */
  readonly spoken: Accessor<string>;
  readonly setup: Accessor<Setup>;
  /** Whether a click on a die or a box means anything now. */
  readonly isMyMove: Accessor<boolean>;
  /** Timers, computer seats and replays wait while nobody is looking. */
  readonly unattended: Accessor<boolean>;
  /** Whether this tab is to run the clocks and the computer now. No two tabs are. */
  readonly drives: Accessor<boolean>;

  readonly viewing: Accessor<Viewing | null>;
  readonly setViewing: (viewing: Viewing | null) => void;
  readonly setViewedFrame: (frame: Desk | null) => void;
  readonly replayRuns: Accessor<boolean>;
  readonly setReplayRuns: (runs: boolean) => void;

  /** Words that take the help line's place: a replay's caption, or a hint. */
  readonly caption: Accessor<string | null>;
  readonly setCaption: (caption: string | null) => void;
  /** The seat of the person who is to move, or who last was. */
  readonly personsSeat: Accessor<number>;
  /** For that seat alone. Each game starts without. */
  readonly hintIsOn: Accessor<boolean>;
  readonly setHintIsOn: (on: boolean) => void;
  /** The Programs panel has the scorecard's place, until a game starts or resumes. */
  readonly programsAreOut: Accessor<boolean>;
  readonly setProgramsAreOut: (out: boolean) => void;
  /** What the game's timer has left, while one runs. */
  readonly secondsLeft: Accessor<number | null>;
  readonly setSecondsLeft: (seconds: number | null) => void;
}

type Needs = Pick<Page, 'ports' | 'text' | 'dialogs' | 'preferences' | 'session' | 'copy'>;

export function createView({ ports, text, dialogs, preferences, session, copy }: Needs): View {
  const { visibility } = ports;
  const [viewing, setViewing] = createSignal<Viewing | null>(null);
  const [viewedFrame, setViewedFrame] = createSignal<Desk | null>(null);
  const [replayRuns, setReplayRuns] = createSignal(false);
  const [caption, setCaption] = createSignal<string | null>(null);
  const [hinted, setHinted] = createSignal<Readonly<Record<number, boolean>>>({});
  const [programsAreOut, setProgramsAreOut] = createSignal(false);
  const [secondsLeft, setSecondsLeft] = createSignal<number | null>(null);
  const [hidden, setHidden] = createSignal(visibility.isHidden());
  visibility.onChange(() => setHidden(visibility.isHidden()));

  const {
    value: shown,
    lagBehind,
    catchUp,
  } = createFollower(ports.clock, () => viewedFrame() ?? copy.desk());
  const status = createMemo(() => statusOf(shown()));
  // Marking a die leaves the registers alone, and so need not redraw the scorecard.
  const registers = createMemo(() => shown().calculator.registers);
  const position = createMemo(on([registers, status], () => positionOf(shown())));
  // A copy of YAMS writes its own display.
  const lcd = createMemo(() => lcdOf(viewedFrame() ?? session.current()));
  const spoken = createMemo(() => spokenDisplay(shown(), text()));
  const setup = createMemo(
    () => shown().game?.setup ?? viewing()?.recording.setup ?? preferences.nextSetup(),
  );
  const isMyMove = createMemo(
    () => !viewing() && status() === 'running' && !isComputersTurn(shown()) && !copy.isBusy(),
  );
  const unattended = createMemo(() => hidden() || dialogs.anyIsOpen());
  const drives = createMemo(() => session.inCharge() && !unattended() && !viewing());

  createEffect(on(status, (now) => now === 'running' && setProgramsAreOut(false)));

  const ownGameId = createMemo(() => session.current().game?.id);
  createEffect(on(ownGameId, () => setHinted({}), { defer: true }));
  const personsSeat = createMemo((before: number) => {
    const { game } = session.current();
    const people = game?.setup.seats.flatMap(({ level }, seat) => (level ? [] : seat)) ?? [];
    return [game?.seat ?? 0, before].find((seat) => people.includes(seat)) ?? people[0] ?? 0;
  }, 0);
  const hintIsOn = createMemo(() => hinted()[personsSeat()] ?? false);

  return {
    shown,
    lcdFirst: lagBehind,
    catchUp,
    status,
    position,
    lcd,
    spoken,
    setup,
    isMyMove,
    unattended,
    drives,
    viewing,
    setViewing,
    setViewedFrame,
    replayRuns,
    setReplayRuns,
    caption,
    setCaption,
    personsSeat,
    hintIsOn,
    setHintIsOn: (on) => setHinted({ ...hinted(), [personsSeat()]: on }),
    programsAreOut,
    setProgramsAreOut,
    secondsLeft,
    setSecondsLeft,
  };
}
