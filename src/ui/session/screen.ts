/** What the page shows: the player's own game, their copy of YAMS, or a replay. */
import { createMemo, createSignal, on, untrack } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { inProgress, isComputersTurn, lcdOf, positionOf, statusOf } from '../../match/desk.ts';
import { gameHasKeyboard } from '../../match/step.ts';
import { spokenDisplay } from '../../text/guide.ts';
import type { Page } from '../context.ts';
import { createYamsCopy } from './yamsCopy.ts';
import type { Shown } from './shown.ts';

export type Screen = ReturnType<typeof createScreen>;

export function createScreen(
  page: Pick<Page, 'platform' | 'leader' | 'text' | 'dialogs' | 'preferences' | 'cues' | 'session'>,
) {
  const { platform, text, dialogs, preferences, cues, session } = page;
  const { visibility } = platform;

  const ownGame: Shown = {
    board: session.desk,
    lcd: () => lcdOf(session.desk()),
    setup: preferences.nextSetup,
    press(keys) {
      if (isComputersTurn(session.desk()) && keys[0] !== 'ON') cues.refuse(text().play.notYourTurn);
      else session.send(keys);
    },
    resume: () => session.send(['RESUME']),
  };
  const yamsCopy = createYamsCopy(page);
  const [replay, setReplay] = createSignal<Shown | null>(null);
  const shown = createMemo(() => replay() ?? (yamsCopy.isPlayed() ? yamsCopy.shown : ownGame));

  function show(next: Shown | null): void {
    if (next === untrack(replay)) return;
    setReplay(next);
    cues.clear();
  }

  const board = createMemo(() => shown().board());
  const status = createMemo(() => statusOf(board()));
  // Marking a die leaves the registers alone, and so need not redraw the scorecard.
  const registers = createMemo(() => board().calculator.registers);

  const position = createMemo(on([registers, status], () => positionOf(board())));
  const setup = createMemo(() => board().game?.setup ?? shown().setup());
  const lcd = createMemo(() => shown().lcd());
  /** The display, for a screen reader. */
  const spoken = createMemo(() => spokenDisplay(board(), text()));

  /** Null while a die or a box can be picked. A box still can after its time has run out. */
  const whyNoMove = createMemo((): string | null => {
    const { notYourTurn, resumeFirst, playFirst } = text().play;
    const reason = shown().whyNoMove?.();
    if (reason) return reason;
    if (isComputersTurn(board())) return notYourTurn;
    if (gameHasKeyboard(board())) return null;
    return inProgress(board()) ? resumeFirst : playFirst;
  });

  const isMyMove = createMemo(() => whyNoMove() === null && status() === 'running');

  const [isHidden, setHidden] = createSignal(visibility.isHidden());
  visibility.onChange(() => setHidden(visibility.isHidden()));
  /** Timers, computer seats and replays wait while the page is hidden or behind a dialog. */
  const isOutOfView = createMemo(() => isHidden() || dialogs.anyIsOpen());
  const showsReplay = createMemo(() => replay() !== null);
  const showsOwnGame = createMemo(() => shown() === ownGame);
  /** Whether this tab is to run the timers, the computer and programs now. No two tabs are. */
  const runsClocks = createMemo(() => page.leader.isMine() && !isOutOfView() && !showsReplay());

  return {
    shown,
    /** A replay has a calculator of its own, so the player's gets no keys and no time meanwhile. */
    showsReplay,
    /** Neither a replay nor the copy of YAMS. Only this has hints, Take back and a record. */
    showsOwnGame,
    yamsCopy,
    show: (aReplay: Shown): void => show(aReplay),
    showOwn: (): void => show(null),
    press: (...keys: readonly KeyName[]): void => shown().press(keys),
    board,
    status,
    position,
    setup,
    lcd,
    spoken,
    whyNoMove,
    isMyMove,
    isOutOfView,
    runsClocks,
  };
}
