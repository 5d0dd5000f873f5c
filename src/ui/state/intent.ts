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
import { createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import { COMPUTERS_TURN, liveKeys, situationOf } from '../../match/situation.ts';
import type { Cancel, Clock } from '../ports.ts';
import type { Page } from './page.ts';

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

export interface Intent {
  /** Asked as an input goes down. */
  readonly admits: (gesture: Gesture) => boolean;
  /** Asked as the last input is let go, if that is when it acts. */
  readonly admitsRelease: () => boolean;
  readonly wouldEcho: (source: Gesture['source']) => boolean;
}

/** A signal that forgets its value `ms` after it was last set. */
function createFleeting<T>(clock: Clock, ms: number): [Accessor<T | null>, (value: T) => void] {
  const [current, setCurrent] = createSignal<T | null>(null);
  let cancel: Cancel | undefined;
  const set = (value: T): void => {
    cancel?.();
    setCurrent(() => value);
    cancel = clock.after(ms, () => setCurrent(null));
  };
  return [current, set];
}

interface Press extends Gesture {
  readonly situation: string;
}

type Needs = Pick<Page, 'ports' | 'text' | 'dialogs' | 'cues' | 'session' | 'view'>;

export function createIntent({ ports, text, dialogs, cues, session, view }: Needs): Intent {
  const { clock } = ports;
  const inGame = createMemo(() => situationOf(session.current()));
  const situation = (): string =>
    [inGame(), dialogs.current(), dialogs.confirmation()?.title, view.viewing()?.title].join('/');

  const [recentPress, setRecentPress] = createFleeting<Press>(clock, TO_NOTICE_MS);
  const [busyIn, setBusyIn] = createFleeting<string>(clock, PAUSE_MS);
  const [outdatedAims, setOutdatedAims] = createFleeting<Gesture['aim'][]>(clock, TO_NOTICE_MS);
  const [runGoesOn, setRunGoesOn] = createFleeting<boolean>(clock, PAUSE_MS);
  const [wasInterrupted, setWasInterrupted] = createFleeting<boolean>(clock, LONGEST_RUN_MS);
  /** Admitted, and nothing has overtaken it. */
  let pending: Press | null = null;

  function interrupt(ended: string, aims: Gesture['aim'][]): void {
    pending = null;
    setWasInterrupted(true);
    setRunGoesOn(busyIn() === ended);
    setOutdatedAims(aims);
  }

  createEffect(on(inGame, (_, before) => before === COMPUTERS_TURN && interrupt(before, [])));
  createEffect(
    on(view.secondsLeft, (seconds) => {
      if (seconds === 0) interrupt(inGame(), [...liveKeys(session.current()), 'cursor']);
    }),
  );

  function wouldEcho(source: Gesture['source']): boolean {
    const last = recentPress();
    if (last?.aim !== 'control' || last.source !== source) return false;
    return last.situation !== situation() || last.isGone?.() === true;
  }

  const isLate = ({ aim }: Gesture): boolean =>
    Boolean(wasInterrupted() && (runGoesOn() || outdatedAims()?.includes(aim)));

  function admits(gesture: Gesture): boolean {
    if (gesture.aim === 'control' || gesture.aim === 'cursor') view.catchUp();
    pending = null;
    if (wouldEcho(gesture.source)) return false;
    if (isLate(gesture)) {
      setRunGoesOn(true);
      // A time-out has said more than this already.
      if (!cues.refusal()) cues.refuse(text().play.begunTooEarly);
      return false;
    }
    // Whoever answers the new situation has seen it.
    setWasInterrupted(false);
    pending = { ...gesture, situation: situation() };
    setRecentPress(pending);
    setBusyIn(inGame());
    return true;
  }

  function admitsRelease(): boolean {
    if (pending) setRecentPress(pending);
    return pending !== null;
  }

  return { admits, admitsRelease, wouldEcho };
}
