/**
 * Answers a key, or the passing of time: a pure function from the desk and an event to the next
 * desk and its facts.
 */
import type { Rules } from '../game/rules.ts';
import { advance } from '../hp41/keyboard/advance.ts';
import { press, pressPrinterKey, type PrinterKey } from '../hp41/keyboard/press.ts';
import type { Reply } from '../hp41/keyboard/work.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Host } from '../hp41/state.ts';
import { MODULE } from '../yams/machine.ts';
import { Halt } from '../yams/refusal.ts';
import { throwsLeft } from '../yams/registers.ts';
import type { Deal, Start } from './deal.ts';
import { isRunning, isTimedOut, type Board, type Desk, type DeskWithGame } from './desk.ts';
import { factOf, following, type Step } from './facts.ts';
import type { Game, Setup } from './game.ts';
import { copyYams, makeWayForYamsCopy } from './yamsCopy.ts';
import { watchCopyRegisters } from './yamsCopyGame.ts';
import { withSizeFor } from './ownRegisters.ts';
import { play, readyForGame, resume, start, pause } from './play.ts';
import { rematch } from './turns.ts';

/** Time passes for the calculator: an alarm goes off, a wait runs out, or so many lines run. */
export interface Tick {
  readonly lines: number;
}

/**
 * PLAY and RESUME reach the built-in YAMS whatever the calculator is doing or holds. TIMEOUT is one
 * of the game's two timers running out.
 */
export type DeskEvent = KeyName | PrinterKey | 'PLAY' | 'RESUME' | 'TIMEOUT' | Tick;

interface StepContext extends Omit<Host, 'module'> {
  /** For the next game that starts. A game in progress keeps its own. */
  readonly setup: Setup;
  /** Without it, as on the command line, a game's id is its seed. */
  readonly newId?: () => string;
  /** The rules for R/S after a game under these. By default they are the same. */
  readonly rulesAfter?: (played: Rules) => Rules;
  /** By default a game has the setup's dice, and is dealt from R00. */
  readonly deal?: (desk: Desk, start: Start) => Deal;
}

/** The calculator's clock knows no time zones: it reads local time as if that were UTC. */
export function wallClock(date: Date): Required<Pick<Host, 'now' | 'zone'>> {
  const zone = Math.round(date.getTimezoneOffset() * -60_000);
  return { now: date.getTime() + zone, zone };
}

const hostOf = ({ now, zone }: StepContext): Host => ({ now, zone, module: MODULE });

/** Until the game lets go of the keyboard no time passes for the calculator, so its alarms wait. */
export const gameHasKeyboard = (desk: Board): boolean => isRunning(desk) || isTimedOut(desk);

/** When the game halts on an error, nothing of that step counts, and the display says why. */
function unlessHalted(before: Desk, run: () => Step): Step {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const paused = pause(before);
    return {
      desk: { ...paused, calculator: { ...paused.calculator, message: error.message } },
      facts: [{ kind: 'refused', refusal: error.refusal }],
    };
  }
}

/**
 * The setup for playing this game's rules again. The setup's letters fit only its own rules, so
 * other rules bring the game's letters.
 */
const underRulesOf = (
  { setup: { rules, letters } }: Game,
  { setup, rulesAfter }: StepContext,
): Setup => ((rulesAfter?.(rules) ?? rules) === setup.rules ? setup : { ...setup, rules, letters });

function startGame(before: Desk, how: Start, { setup, newId, deal }: StepContext): Step {
  const desk = readyForGame(before);
  const seated = desk.game?.stage.kind === 'over' ? rematch(desk.game, setup) : setup;
  const { dice, seed }: Deal = deal?.(desk, how) ?? { dice: setup.dice };
  return unlessHalted(desk, () => start(desk, { ...seated, dice }, newId?.(), seed));
}

/** R/S in the built-in program. After a game it starts another under the same rules. */
function carryOn(before: Desk, context: StepContext): Step {
  const desk = readyForGame(before);
  const { game } = desk;
  if (!game) return { desk: before, facts: [] };
  if (game.stage.kind === 'over')
    return startGame(before, 'R/S', { ...context, setup: underRulesOf(game, context) });
  return unlessHalted(desk, () => resume({ ...desk, game }));
}

/**
 * Follows up a key that reached the built-in YAMS by XEQ, R/S or COPY, or that set the copy of YAMS
 * running.
 */
function afterCalculator(before: Desk, { calculator, facts }: Reply, context: StepContext): Step {
  const desk = calculator === before.calculator ? before : { ...before, calculator };
  const others = facts.filter(({ kind }) => kind !== 'called' && kind !== 'continued');
  if (factOf(facts, 'called')) return following(others, startGame(desk, 'XEQ', context));
  if (factOf(facts, 'continued')) return following(others, carryOn(desk, context));
  if (factOf(facts, 'copied')) return following(facts, copyYams(desk, context.setup));
  return following(facts, makeWayForYamsCopy(desk));
}

const calculate = (desk: Desk, key: KeyName, context: StepContext): Step =>
  afterCalculator(desk, press(desk.calculator, key, hostOf(context)), context);

function tick(desk: Desk, limit: number, context: StepContext): Step {
  if (gameHasKeyboard(desk)) return { desk, facts: [] };
  const { lines, ...reply } = advance(desk.calculator, hostOf(context), limit);
  return following([{ kind: 'ran', lines }], afterCalculator(desk, reply, context));
}

/** When time is up the dice stand, but no box is ever filled for the player. */
function timeOut(desk: DeskWithGame): Step {
  if (throwsLeft(desk.calculator) === 0) {
    return { desk: pause(desk, true), facts: [{ kind: 'timedOut', picking: 'box' }] };
  }
  const unasked = { ...desk.game, scratch: { ...desk.game.scratch, question: null } };
  return following(
    [{ kind: 'timedOut', picking: 'dice' }],
    play({ ...desk, game: unasked }, 'R/S'),
  );
}

function pressKey(desk: Desk, key: KeyName, context: StepContext): Step {
  if (!gameHasKeyboard(desk)) return calculate(desk, key, context);
  if (key === 'ON') return calculate(readyForGame(desk), key, context);
  if (isRunning(desk)) return unlessHalted(desk, () => play(desk, key));
  if (key === 'R/S') return carryOn(desk, context);
  // The player may not have seen the timer run out, and still be choosing a box.
  return { desk, facts: [{ kind: 'refused', refusal: { code: 'timeIsUp' } }] };
}

function answer(desk: Desk, event: DeskEvent, context: StepContext): Step {
  if (typeof event === 'object') return tick(desk, event.lines, context);
  if (event === 'PLAY') return startGame(withSizeFor(desk, context.setup), 'PLAY', context);
  if (event === 'RESUME') return carryOn(desk, context);
  if (event === 'TIMEOUT') return isRunning(desk) ? timeOut(desk) : { desk, facts: [] };
  if (event === 'PRINT' || event === 'ADVANCE') {
    return afterCalculator(desk, pressPrinterKey(desk.calculator, event, hostOf(context)), context);
  }
  return pressKey(desk, event, context);
}

export const step = (desk: Desk, event: DeskEvent, context: StepContext): Step =>
  watchCopyRegisters(desk, answer(desk, event, context));

/** Whether R/S would now reach the game. A program, a prompt or SHIFT may have the key instead. */
export function runStopReachesGame({ calculator, game }: Board): boolean {
  // The game of the copy of YAMS is seen only while the program pointer is in that copy.
  if (game?.kind === 'yamsCopy') return true;
  return (
    factOf(press(calculator, 'R/S', { now: 0, module: MODULE }).facts, 'continued') !== undefined
  );
}
