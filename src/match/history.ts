/** Plays a game again from its keys, for the viewer, the review and taking back. */
import type { Decision, Move } from '../game/move.ts';
import { store } from '../hp41/calculator.ts';
import type { KeyName } from '../hp41/keys.ts';
import { keysForOldBack } from '../yams/entering.ts';
import { keysToSeed, XEQ_YAMS } from '../yams/keystrokes.ts';
import {
  EMPTY_DESK,
  isComputersTurn,
  isRunning,
  machineOf,
  positionOf,
  statusOf,
  type Desk,
} from './desk.ts';
import { afterTakeBack, afterTakeOver, isExcluded } from './eligibility.ts';
import { factOf, following, type Fact, type Step } from './facts.ts';
import {
  isPerson,
  OLD_BACK,
  throwsRealDice,
  withSetup,
  type Log,
  type LogEdit,
  type LogEvent,
  type Seat,
  type Setup,
} from './game.ts';
import { revised } from './identity.ts';
import { adjust, adjustIfChanged, transplant } from './manage.ts';
import { pause } from './play.ts';
import { playWord, WAIT, type RunLimit, type ScriptState } from './script.ts';
import { step } from './step.ts';

/** Events for a cleared machine: a game's log, or any key script. */
export interface Recording {
  readonly setup: Setup;
  readonly events: readonly (LogEvent | typeof WAIT)[];
}

interface Frame extends Step {
  /** The key that led here, if the event was one. */
  readonly key: KeyName | null;
}

/** One move and the throw that follows it, or the entering of one throw of real dice. */
export interface Chapter {
  readonly before: Desk;
  readonly after: Desk;
  readonly frames: readonly Frame[];
  readonly facts: readonly Fact[];
  /** Null for the opening keys, for keys after the last move, and for a turn entered by its points. */
  readonly decision: Decision | null;
}

/** The clock and the budget of lines for a key script. A game's log needs neither. */
interface ScriptPacing {
  readonly now: number;
  /** The program lines that the whole script may run. */
  readonly lines: number;
}

/** However much the keys before it have run, a key may run this many lines. */
const FEWEST_LINES_A_KEY = 20;
const LINES_FOR_EACH_BREAK = 20;
const MOST_BREAKS_A_KEY = 10_000;

/** A key gets half of the lines that are left, so an endless loop leaves some for later keys. */
function limitFor(linesLeft: number): RunLimit {
  const lines = Math.max(Math.floor(linesLeft / 2), FEWEST_LINES_A_KEY);
  return { lines, breaks: Math.min(lines / LINES_FOR_EACH_BREAK + 1, MOST_BREAKS_A_KEY) };
}

export const recordingOf = ({ setup, seed, events }: Log): Recording => ({
  setup,
  events: [...keysToSeed(seed), ...XEQ_YAMS, ...events],
});

/** Presses keys in a running game, where no program runs and no time passes. */
export const pressAll = (desk: Desk, keys: readonly KeyName[], setup: Setup): Step =>
  keys.reduce<Step>(
    (before, key) => following(before.facts, step(before.desk, key, { setup, now: 0 })),
    { desk, facts: [] },
  );

function pressOldBack(desk: Desk, setup: Setup): Frame {
  const entersDice = isRunning(desk) && throwsRealDice(setup, desk.game.seat);
  const keys: KeyName[] = entersDice ? keysForOldBack(machineOf(desk)) : ['BACK'];
  return { ...pressAll(desk, keys, setup), key: 'BACK' };
}

export function applyEdit(desk: Desk, event: LogEdit, setup: Setup): Frame {
  if ('adjust' in event) return { desk: adjust(desk, event.adjust), facts: [], key: null };
  const paused = pause(desk);
  const calculator = Object.entries(event.resume)
    .filter(([register]) => Number(register) < paused.calculator.registers.length)
    .reduce((edited, [at, value]) => store(edited, Number(at), value), paused.calculator);
  return { ...step({ ...paused, calculator }, 'RESUME', { setup, now: 0 }), key: 'R/S' };
}

function framesOf({ setup, events }: Recording, { now, lines }: ScriptPacing): Frame[] {
  let state: ScriptState = { desk: EMPTY_DESK, now };
  let linesLeft = lines;
  let isLeftRunning = false;
  return events.map((event) => {
    if (typeof event !== 'string' || event === OLD_BACK) {
      const frame =
        event === OLD_BACK ? pressOldBack(state.desk, setup) : applyEdit(state.desk, event, setup);
      state = { ...state, desk: frame.desk };
      return frame;
    }
    // A program that has used up its lines once gets only the minimum at later keys.
    const limit = limitFor(isLeftRunning ? 0 : linesLeft);
    const next = playWord(state, event, { setup, limit });
    [state, isLeftRunning] = [next, next.reachedLimit];
    linesLeft -= next.reachedLimit ? limit.lines : next.linesRun;
    return { desk: next.desk, facts: next.facts, key: event === WAIT ? null : event };
  });
}

function moveIn(facts: readonly Fact[]): Move | undefined {
  const [kept, filled] = [factOf(facts, 'kept'), factOf(facts, 'filled')];
  if (kept) return { keep: kept.faces };
  return filled && !filled.claim ? { box: filled.box } : undefined;
}

function chapterOf(before: Desk, after: Desk, frames: readonly Frame[]): Chapter {
  const facts = frames.flatMap((frame) => frame.facts);
  const [position, move] = [positionOf(before), moveIn(facts)];
  return { before, after, frames, facts, decision: move && position ? { position, move } : null };
}

/**
 * The facts that end a chapter. `started` and `kept` are among them because no `thrown` follows
 * them with real dice.
 */
const CHAPTER_ENDS: readonly Fact['kind'][] = ['started', 'kept', 'thrown', 'filled'];

export function chaptersOf(recording: Recording, pacing = { now: 0, lines: 0 }): Chapter[] {
  const chapters: Chapter[] = [];
  let before = EMPTY_DESK;
  let frames: Frame[] = [];
  for (const [index, frame] of framesOf(recording, pacing).entries()) {
    frames.push(frame);
    const ends = frame.facts.some(({ kind }) => CHAPTER_ENDS.includes(kind));
    if (!ends && index < recording.events.length - 1) continue;
    chapters.push(chapterOf(before, frame.desk, frames));
    [before, frames] = [frame.desk, []];
  }
  return chapters;
}

export const keysOf = ({ frames }: Chapter): KeyName[] => frames.flatMap(({ key }) => key ?? []);

/** A turn of real dice whose faces are not known is a move, though it has no decision. */
const isMove = ({ decision, facts }: Chapter): boolean =>
  Boolean(decision ?? factOf(facts, 'filled'));

/** One seat's moves in the last game, if it was finished and every box holds what the dice gave. */
export function movesToReview(chapters: readonly Chapter[], seat: number): Chapter[] | null {
  const end = chapters.findLastIndex(({ facts }) => factOf(facts, 'finished'));
  const { after } = chapters[end] ?? {};
  if (!after?.game || statusOf(after) !== 'over' || isExcluded(after.game, seat, 'edited'))
    return null;
  const played = chapters.slice(0, end + 1);
  const moves = played
    .slice(played.findLastIndex(({ facts }) => factOf(facts, 'started')) + 1)
    .filter((chapter) => isMove(chapter) && chapter.before.game?.seat === seat);
  const isMisscored = (fact: Fact): boolean =>
    fact.kind === 'filled' && fact.points !== fact.earned;
  return moves.some(({ facts }) => facts.some(isMisscored)) ? null : moves;
}

/**
 * As `movesToReview`, but null if any turn lacks its faces. A verdict on the whole card needs them
 * all.
 */
export function movesToReviewInFull(chapters: readonly Chapter[], seat: number): Chapter[] | null {
  const moves = movesToReview(chapters, seat);
  return moves?.every(({ decision }) => decision) ? moves : null;
}

/**
 * Goes on from a watched position as a game of its own, without its sender's rival, timers or classic.
 * A person who played alone gives their seat to `person`.
 */
export function takeOver(desk: Desk, watched: Desk, id: string, person: Seat): Desk {
  if (!isRunning(watched)) return desk;
  const { seats } = watched.game.setup;
  const game = withSetup(afterTakeOver(watched.game), {
    seats: seats.length === 1 && seats.every(isPerson) ? [person] : seats,
    challenger: undefined,
    friend: undefined,
    timers: undefined,
    classic: undefined,
  });
  return transplant(desk, watched, { ...game, id, revisions: [] });
}

function isPersonsMove(chapter: Chapter): boolean {
  const { before, facts } = chapter;
  const hasMoved = isMove(chapter) || factOf(facts, 'stopped') !== undefined;
  return isRunning(before) && !isComputersTurn(before) && hasMoved;
}

/** Undoes the last move that a person made (R/S is one), and the computer's moves since. */
export function takeBack(desk: Desk): Desk {
  const { game } = desk;
  if (!game) return desk;
  const earlier = chaptersOf(recordingOf(game.log)).findLast(isPersonsMove)?.before;
  if (!earlier?.game) return desk;
  const undone = revised(afterTakeBack(earlier.game, game), game);
  return adjustIfChanged(transplant(desk, earlier, undone), game.setup);
}
