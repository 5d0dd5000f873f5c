/** What can be set aside and retrieved: a game, a whole calculator, or a person's register values. */
import { atRest } from '../hp41/calculator.ts';
import { portsOf } from '../hp41/modules/plugging.ts';
import { programs } from '../hp41/program/programs.ts';
import type { Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import { registersUsedBy, SEED } from '../yams/layout.ts';
import { positionOf, withRegisters, type Desk } from './desk.ts';
import { registersOf, type Game } from './game.ts';
import { follows, isLater } from './identity.ts';
import { copyHasGameInProgress } from './yamsCopyGame.ts';
import { bringBack, endGame, unfinishedGame } from './manage.ts';
import { isOwn, writeGameRegisters } from './ownRegisters.ts';
import { pause } from './play.ts';

export interface SetAsideGame {
  readonly game: Game;
  /** The game's registers, if the player has changed them since it was paused. */
  readonly edited: readonly Value[] | null;
}

/** What was in the registers that a game took, by register. */
export interface SetAsideValues {
  /** Those that a person had put there. */
  readonly values: ReadonlyMap<number, Value>;
  /**
   * The rest of those registers. They are put back too, since a person's value may be zero or equal
   * a game's, and so have gone unnoticed.
   */
  readonly others: ReadonlyMap<number, Value>;
}

export type Contents = SetAsideGame | SetAsideValues | { readonly calculator: Calculator };

/** The date is only shown. It is null where it is not known. */
export type SetAside<Kind extends Contents = Contents> = Kind & { readonly savedAt: number | null };

export function gameOn(desk: Desk): SetAsideGame | null {
  const game = unfinishedGame(desk);
  if (!game) return null;
  const now = registersOf(game).map((value, at) => desk.calculator.registers[at] ?? value);
  const isEdited = registersUsedBy(game.setup).some((at) => now[at] !== registersOf(game)[at]);
  return { game, edited: isEdited ? now : null };
}

/** As `gameOn`, but also a finished game, which holds its id and which a take-back can reopen. */
export const anyGameOn = (desk: Desk): SetAsideGame | null =>
  gameOn(desk) ?? (desk.game && { game: desk.game, edited: null });

/** Whether `one` has every move and every register edit of `other`, so that `other` can be dropped. */
export function supersedes(one: SetAsideGame, other: SetAsideGame): boolean {
  const hasItsEdits = !other.edited || JSON.stringify(one.edited) === JSON.stringify(other.edited);
  return hasItsEdits ? follows(one.game, other.game) : isLater(one.game, other.game);
}

export function continueGame(desk: Desk, { game, edited }: SetAsideGame): Desk {
  const back = bringBack(desk, game);
  if (edited) return writeGameRegisters(back, game.setup, edited);
  // Pausing it afresh puts its dice on the display.
  return positionOf(back)
    ? pause({ ...back, game: { ...game, stage: { kind: 'running' } } })
    : back;
}

/** Puts set-aside values back in their registers, and notes again which were the person's own. */
export function putBack(desk: Desk, { values, others }: SetAsideValues): Desk {
  const all = new Map([...values, ...others]);
  const first = Array.from({ length: Math.max(...all.keys()) + 1 }, (_, at) => all.get(at));
  const leftovers = Array.from(
    { length: Math.max(first.length - 1, desk.leftovers.length) },
    (_, index) => {
      const register = SEED + 1 + index;
      return values.has(register) ? 0 : (others.get(register) ?? desk.leftovers[index] ?? 0);
    },
  );
  const spentSeed = values.has(SEED) ? null : desk.spentSeed;
  return { ...desk, calculator: withRegisters(desk.calculator, first), spentSeed, leftovers };
}

/**
 * The calculator with the registers that games wrote cleared, for setting it aside. Nothing is
 * cleared under an unfinished game of the copy of YAMS. Leftovers also stay if a person's own
 * values lie among them, since the two cannot always be told apart.
 */
export function calculatorOn(desk: Desk): Calculator {
  if (copyHasGameInProgress(desk)) return desk.calculator;
  const game = unfinishedGame(desk);
  // A game in progress is set aside separately, with any edits to its registers.
  const itsOwn = game ? registersUsedBy(game.setup) : [];
  const rest = game ? endGame(desk) : desk;
  const left = rest.leftovers
    .map((_, index) => SEED + 1 + index)
    .filter((at) => !itsOwn.includes(at));
  const blank = [...itsOwn, ...(left.some((at) => isOwn(rest, at)) ? [] : left)];
  const registers = rest.calculator.registers.map((value, at) => (blank.includes(at) ? 0 : value));
  return { ...rest.calculator, registers, ...(game && { alpha: '', message: null }) };
}

/** How much of its owner's own work a calculator holds. */
export type Inventory = Record<
  'programs' | 'modules' | 'files' | 'alarms' | 'assignments' | 'registers',
  number
>;

/** R00 is not counted, since it always holds a seed. */
export function inventoryOf(desk: Desk): Inventory {
  const calculator = calculatorOn(desk);
  const own = calculator.registers.filter(
    (value, at) => at !== SEED && value !== 0 && isOwn(desk, at),
  );
  return {
    programs: programs(calculator).filter(({ instructions }) => instructions.length > 1).length,
    modules: portsOf(calculator).filter(Boolean).length,
    files: calculator.files.length,
    alarms: calculator.timer.alarms.length,
    assignments: Object.keys(calculator.assignments).length,
    registers: own.length,
  };
}

export const holdsWork = (inventory: Inventory): boolean =>
  Object.values(inventory).some((count) => count > 0);

/** The calculator as it would be set aside, unless nothing in it is worth keeping. */
export const calculatorToKeep = (desk: Desk): Contents[] =>
  holdsWork(inventoryOf(desk)) ? [{ calculator: atRest(calculatorOn(desk)) }] : [];
