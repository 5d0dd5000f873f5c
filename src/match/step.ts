/** The one way in: a pure function from the desk and an event to the next desk and its facts. */
import type { KeyName } from '../hp41/keys.ts';
import { press, tick } from '../hp41/press.ts';
import { rest } from '../hp41/state.ts';
import { LABEL } from '../yams/machine.ts';
import { Halt } from '../yams/refusal.ts';
import { throwsLeft } from '../yams/registers.ts';
import { isRunning, isTimedOut, type Desk, type DeskWithGame } from './desk.ts';
import { following, type Step } from './facts.ts';
import type { Setup } from './game.ts';
import { play, resume, start, suspend } from './play.ts';

/**
 * A key; Play or Resume, which reach the built-in YAMS from any state of the calculator; one of
 * the game's two timers running out; or the calculator's own time passing.
 */
export type Event = KeyName | 'PLAY' | 'RESUME' | 'TIMEOUT' | 'TICK';

export interface Occasion {
  /** For the next game that starts. A game in progress keeps its own. */
  readonly setup: Setup;
  /** From `wallClock`. */
  readonly now: number;
}

/** The calculator's clock knows no time zones: it reads local time as if that were UTC. */
export const wallClock = (date: Date): number => date.getTime() - date.getTimezoneOffset() * 60_000;

/** The calculator with nothing half typed and no game running, ready for anything. */
export function atRest(before: Desk): Desk {
  const { calculator, game } = suspend(before);
  const stage = game?.stage.kind === 'suspended' && { ...game.stage, timedOut: false };
  return { calculator: rest(calculator), game: stage ? { ...game, stage } : game };
}

/** When the program halts on an error, nothing of that step counts, and the display says why. */
function unlessHalted(before: Desk, run: (desk: Desk) => Step): Step {
  try {
    return run(before);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const { calculator, game } = suspend(before);
    return {
      desk: { calculator: { ...calculator, message: error.message }, game },
      facts: [{ kind: 'refused', refusal: error.refusal }],
    };
  }
}

const startGame = (desk: Desk, { setup, now }: Occasion): Step =>
  unlessHalted(atRest(desk), (resting) => start(resting, setup, now));

/** R/S in the built-in program: nothing before the first game, and after a game the next. */
function carryOn(desk: Desk, occasion: Occasion): Step {
  const { calculator, game } = atRest(desk);
  if (!game) return { desk, facts: [] };
  if (game.stage.kind === 'over') return startGame(desk, occasion);
  return unlessHalted({ calculator, game }, () => resume({ calculator, game }));
}

function calculate(before: Desk, key: KeyName, occasion: Occasion): Step {
  const host = { labels: [LABEL], now: occasion.now };
  const { calculator, cues, call } = press(before.calculator, key, host);
  const desk = { ...before, calculator };
  if (!call) return { desk, facts: cues };
  return call === 'resume' ? carryOn(desk, occasion) : startGame(desk, occasion);
}

/** When time is up the dice stand, but no box is ever filled for the player. */
function timeOut(desk: DeskWithGame): Step {
  if (throwsLeft(desk.calculator) === 0) {
    return { desk: suspend(desk, true), facts: [{ kind: 'timedOut', picking: 'box' }] };
  }
  const unasked = { ...desk.game, scratch: { ...desk.game.scratch, question: null } };
  return following(
    [{ kind: 'timedOut', picking: 'dice' }],
    play({ ...desk, game: unasked }, 'R/S'),
  );
}

function pressKey(desk: Desk, key: KeyName, occasion: Occasion): Step {
  if (!isRunning(desk) && !isTimedOut(desk)) return calculate(desk, key, occasion);
  if (key === 'ON') return calculate(atRest(desk), key, occasion);
  if (isRunning(desk)) return unlessHalted(desk, () => play(desk, key));
  // The player may not have seen the timer run out, and still be choosing a box.
  if (key !== 'R/S') return { desk, facts: [{ kind: 'refused', refusal: { code: 'timeIsUp' } }] };
  return carryOn(desk, occasion);
}

export function step(desk: Desk, event: Event, occasion: Occasion): Step {
  switch (event) {
    case 'PLAY':
      return startGame(desk, occasion);
    case 'RESUME':
      return carryOn(desk, occasion);
    case 'TIMEOUT':
      return isRunning(desk) ? timeOut(desk) : { desk, facts: [] };
    case 'TICK': {
      const calculator = tick(desk.calculator, { labels: [LABEL], now: occasion.now });
      return { desk: { ...desk, calculator }, facts: [] };
    }
    default:
      return pressKey(desk, event, occasion);
  }
}
