/** What can be done to a game from outside its own keys. */
import { DIE_NUMBERS } from '../game/dice.ts';
import { atRest, push } from '../hp41/calculator.ts';
import { withFlag } from '../hp41/flags.ts';
import type { Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import { registersUsedBy } from '../yams/layout.ts';
import { showingTotal, UPPER_FLAGS } from '../yams/screen.ts';
import { inProgress, isRunning, type Desk, type DeskWithGame } from './desk.ts';
import { logged, registersOf, type Adjustment, type Game } from './game.ts';
import { isOwn, withLeftovers, writeGameRegisters } from './ownRegisters.ts';
import { readyForGame, interrupted, pause } from './play.ts';

/** Leaves the calculator with no game. The registers keep what they hold, as on the real one. */
export function endGame(desk: Desk): Desk {
  if (!desk.game) return desk;
  const unlit = (calculator: Calculator, flag: number): Calculator =>
    withFlag(calculator, flag, false);
  const stopped = interrupted(desk);
  return { ...stopped, calculator: UPPER_FLAGS.reduce(unlit, stopped.calculator), game: null };
}

export function adjust(desk: Desk, adjustment: Adjustment): Desk {
  const { game } = desk;
  if (!game || !inProgress(desk)) return desk;
  const setup = { ...game.setup, ...adjustment };
  const scratch = { ...game.scratch, question: null };
  return { ...desk, game: { ...logged(game, [{ adjust: adjustment }]), setup, scratch } };
}

/** As `adjust`, but logs nothing if the game has these options already. */
export function adjustIfChanged(desk: Desk, wanted: Adjustment): Desk {
  const only = ({ letters, honour, timers }: Adjustment): Adjustment => ({
    letters,
    honour,
    ...(timers !== undefined && { timers }),
  });
  const isSame =
    desk.game && JSON.stringify(only(desk.game.setup)) === JSON.stringify(only(wanted));
  return isSame ? desk : adjust(desk, only(wanted));
}

/** Notes that no die is to be thrown, which the absence of marks cannot say. */
export const keepAll = (desk: Desk): Desk =>
  desk.game
    ? { ...desk, game: { ...desk.game, scratch: { ...desk.game.scratch, kept: DIE_NUMBERS } } }
    : desk;

/** Puts a number in X, as if it had been recalled. */
export function enterNumber(desk: Desk, value: Value): Desk {
  const stopped = interrupted(desk);
  return { ...stopped, calculator: push(stopped.calculator, value) };
}

/** The game in progress in a form that can be kept apart from the calculator. */
export const unfinishedGame = (desk: Desk): Game | null =>
  inProgress(desk) ? interrupted(desk).game : null;

/** Puts a paused game's registers on this calculator, which keeps all else that it holds. */
export function bringBack(desk: Desk, game: Game): Desk {
  const written = writeGameRegisters(readyForGame(desk), game.setup, registersOf(game));
  return withLeftovers({ ...written, game }, game.setup);
}

/** Undoes every edit to the game's registers since it was paused. */
export const restoreRegisters = (desk: Desk): Desk =>
  desk.game ? bringBack(desk, desk.game) : desk;

/** Moves the game that runs on `source` onto this desk's calculator, where it runs on. */
export function transplant(desk: Desk, source: Desk, game: Game): Desk {
  return { ...bringBack(desk, pause(source).game ?? game), game };
}

/**
 * Puts another version of the desk's game in its place, running or over. A finished game needs no
 * registers, so it leaves them alone if its player has put them to another use, or lowered SIZE.
 */
export function withVersion(desk: Desk, source: DeskWithGame): Desk {
  const { game } = source;
  if (isRunning(source)) return transplant(desk, source, game);
  const ready = readyForGame(desk);
  const isTaken = (at: number): boolean =>
    at >= ready.calculator.registers.length || isOwn(ready, at);
  if (registersUsedBy(game.setup).some(isTaken)) return { ...pause(desk), game };
  const written = writeGameRegisters(ready, game.setup, source.calculator.registers);
  const calculator = showingTotal(written.calculator, game.setup.rules);
  return withLeftovers({ ...written, calculator, game }, game.setup);
}

export const stopProgram = (desk: Desk): Desk => ({ ...desk, calculator: atRest(desk.calculator) });
