/** What the page shows: the player's own table, or one from a recording. */
import { createSignal, on } from 'solid-js';
import { spokenDisplay } from '../../match/guide.ts';
import type { Recording } from '../../match/history.ts';
import { isComputersTurn, positionOf, statusOf, type Log, type Table } from '../../match/table.ts';
import { derived } from './derived.ts';
import { dialogIsOpen } from './dialogs.ts';
import { table } from './session.ts';
import { nextSetup } from './settings.ts';

export interface Viewing {
  readonly title: string;
  readonly recording: Recording;
  /** For sharing, if it came from a whole game. */
  readonly log?: Log;
}

export const [viewing, setViewing] = createSignal<Viewing | null>(null);
export const [viewedFrame, setViewedFrame] = createSignal<Table | null>(null);
export const [replayRuns, setReplayRuns] = createSignal(false);

/** Words that take the help line's place: a replay's caption, or a hint. */
export const [caption, setCaption] = createSignal<string | null>(null);

export const [hintIsOn, setHintIsOn] = createSignal(false);

/** From 0 to 1 while the solver builds its table. */
export const [solverProgress, setSolverProgress] = createSignal<number | null>(null);

export const shown = derived(() => viewedFrame() ?? table());
export const status = derived(() => statusOf(shown()));

/** Marking a die leaves the registers alone, and so need not redraw the scorecard. */
const registers = derived(() => shown().calculator.registers);
export const position = derived(on([registers, status], () => positionOf(shown())));
export const spoken = derived(() => spokenDisplay(shown()));
export const setup = derived(
  () => shown().game?.setup ?? viewing()?.recording.setup ?? nextSetup(),
);

/** Whether a click on a die or a box means anything now. */
export const isMyMove = derived(
  () => !viewing() && status() === 'running' && !isComputersTurn(shown()),
);

const [hidden, setHidden] = createSignal(document.hidden);
document.addEventListener('visibilitychange', () => setHidden(document.hidden));

/** Timers, computer seats and replays wait while nobody is looking. */
export const unattended = derived(() => hidden() || dialogIsOpen());
