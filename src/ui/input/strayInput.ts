/**
 * An input meant for one situation never acts on the next. Every device asks here first.
 *
 * Speed alone tells nothing: whoever knows what comes next may type or click ahead. An input is
 * stray in two ways only:
 * - an echo presses again where a control has just changed the situation, as a double click does.
 *   A calculator key has no echo, for it stays what it is, and 1 1 is two presses;
 * - a late one was on its way when the situation changed by itself, because time ran out or the
 *   computer finished. So is the rest of its run, until the player pauses to look.
 */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { isComputersTurn } from '../../match/desk.ts';
import { liveKeys, situationOf } from '../../match/situation.ts';
import { oncePerPage } from '../context.ts';
import { replayOf } from '../replay/replay.ts';
import { placeOf } from '../shell/place.ts';
import { gameTimerOf } from '../turn/timers.ts';

const TO_NOTICE_MS = 700;
const PAUSE_MS = 1000;
/** By then even someone who never pauses has seen the change. */
const LONGEST_RUN_MS = 3000;

export interface Gesture {
  /** The same for two presses of one key, one button of a gamepad, or one spot on the screen. */
  readonly source: unknown;
  readonly aim: KeyName | 'cursor' | 'control';
  /** Whether its control has left the screen since. */
  readonly isGone?: () => boolean;
}

/** The last input that was let through. */
interface Press extends Gesture {
  readonly at: number;
  readonly situation: string;
  readonly inComputersTurn: boolean;
}

/** A change of situation that the player did not make. */
interface Interruption {
  readonly at: number;
  /** What would have been a move just before. */
  readonly outdatedAims: readonly Gesture['aim'][];
  /** If the change came in the middle of a run of inputs: the time of that run's latest. */
  readonly runHeardAt: number;
}

const isWithin = (ms: number, since: number, now: number): boolean =>
  now >= since && now < since + ms;

function isEcho(
  last: Press | null,
  source: unknown,
  situation: string,
  now: number,
): last is Press {
  if (last?.aim !== 'control' || last.source !== source) return false;
  return (
    isWithin(TO_NOTICE_MS, last.at, now) && (last.situation !== situation || !!last.isGone?.())
  );
}

function isLate(
  { at, outdatedAims, runHeardAt }: Interruption,
  { aim }: Gesture,
  now: number,
): boolean {
  if (!isWithin(LONGEST_RUN_MS, at, now)) return false;
  return (
    isWithin(PAUSE_MS, runHeardAt, now) ||
    (isWithin(TO_NOTICE_MS, at, now) && outdatedAims.includes(aim))
  );
}

export const strayInputOf = oncePerPage((page) => {
  const { platform, text, dialogs, cues, session } = page;
  const { now } = platform.clock;
  const inGame = createMemo(() => `${session.desk().game?.id} ${situationOf(session.desk())}`);
  const computerMoves = createMemo(() => isComputersTurn(session.desk()));
  const situation = (): string =>
    [
      inGame(),
      placeOf(page).current(),
      dialogs.current(),
      dialogs.confirmation()?.title,
      replayOf(page).current()?.title,
    ].join('/');

  const [lastPress, setLastPress] = createSignal<Press | null>(null);
  let interruption: Interruption | null = null;
  /** Whether the input that is down now may still act when it is let go. */
  let mayRelease = false;

  function interrupt(
    outdatedAims: Gesture['aim'][],
    wasMeantForIt: (press: Press) => boolean,
  ): void {
    const last = lastPress();
    const cutsIntoRun = last && isWithin(PAUSE_MS, last.at, now()) && wasMeantForIt(last);
    interruption = { at: now(), outdatedAims, runHeardAt: cutsIntoRun ? now() : -Infinity };
    mayRelease = false;
  }
  createEffect(
    on(
      computerMoves,
      (moves, moved) => moved && !moves && interrupt([], (it) => it.inComputersTurn),
    ),
  );
  createEffect(
    on(gameTimerOf(page).secondsLeft, (seconds) => {
      if (seconds !== 0) return;
      const ended = situation();
      interrupt([...liveKeys(session.desk()), 'cursor'], (it) => it.situation === ended);
    }),
  );

  /** Asked as an input goes down. */
  function admits(gesture: Gesture): boolean {
    mayRelease = false;
    if (isEcho(lastPress(), gesture.source, situation(), now())) return false;
    if (interruption && isLate(interruption, gesture, now())) {
      interruption = { ...interruption, runHeardAt: now() };
      // A time-out has put its own, better reason on the help line.
      if (!cues.refusal()) cues.refuse(text().play.begunTooEarly);
      return false;
    }
    // An input that fits only the new situation shows that the player has seen it.
    interruption = null;
    mayRelease = true;
    setLastPress({
      ...gesture,
      at: now(),
      situation: situation(),
      inComputersTurn: computerMoves(),
    });
    return true;
  }

  /** Asked as the last input is let go, if that is when it acts. */
  function admitsRelease(): boolean {
    if (mayRelease) setLastPress((last) => last && { ...last, at: now() });
    return mayRelease;
  }

  /** For how many milliseconds more a press from this source would be an echo. */
  function msOfEcho(source: Gesture['source']): number {
    const last = lastPress();
    return isEcho(last, source, situation(), now()) ? last.at + TO_NOTICE_MS - now() : 0;
  }

  return { admits, admitsRelease, msOfEcho };
});
