/** The whole state of play: the calculator, and the game on it. All else is read from these. */
import { EMPTY_CARD, type Card } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import { annunciators, displayText } from '../hp41/display/display.ts';
import { CLEARED, type Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import { BLANK, type Machine, type Scratch } from '../yams/machine.ts';
import { findFault, readCard, readPosition } from '../yams/registers.ts';
import { showingTurn } from '../yams/screen.ts';
import { seatOf, type Game, type GameState, type YamsCopyGame, type Stage } from './game.ts';

/** A calculator and a game, only to be looked at. */
export interface Board {
  readonly calculator: Calculator;
  readonly game: Game | YamsCopyGame | null;
}

export interface Desk extends Board {
  /** The game in progress, or the one just finished. */
  readonly game: Game | null;
  /** What the page or a game last left in R00. Any other number there is a seed that a person gave. */
  readonly spentSeed: Value | null;
  /** What games last left in the registers after R00. Any other value there is a person's own. */
  readonly leftovers: readonly Value[];
}

export interface DeskWithGame extends Desk {
  readonly game: Game;
}

export const EMPTY_DESK: Desk = { calculator: CLEARED, game: null, spentSeed: 0, leftovers: [] };

export const statusOf = ({ game }: Board): Stage['kind'] | 'idle' => game?.stage.kind ?? 'idle';

export const isRunning = <Seen extends Board>(
  desk: Seen,
): desk is Seen & { game: NonNullable<Seen['game']> & { stage: { kind: 'running' } } } =>
  statusOf(desk) === 'running';

export const inProgress = (desk: Board): boolean => isRunning(desk) || statusOf(desk) === 'paused';

export const isTimedOut = ({ game }: Board): boolean =>
  game?.stage.kind === 'paused' && game.stage.timedOut;

export const isComputersTurn = (desk: Board): boolean =>
  isRunning(desk) && Boolean(seatOf(desk.game)?.level);

export const scratchOf = ({ game }: Board): Scratch => game?.scratch ?? BLANK;

export const machineOf = (desk: Board): Machine => ({
  calculator: desk.calculator,
  scratch: scratchOf(desk),
});

/** The position in the registers, if a game is in progress and they make sense. */
export function positionOf(desk: Board): Position | null {
  const { calculator, game } = desk;
  if (!game || !inProgress(desk)) return null;
  const valid = isRunning(desk) || !findFault(calculator, game.setup);
  return valid ? readPosition(calculator, game.setup.rules) : null;
}

/** Overwrites the first registers, apart from those given as undefined. It raises SIZE if it must. */
export const withRegisters = (
  calculator: Calculator,
  first: readonly (Value | undefined)[],
): Calculator => ({
  ...calculator,
  registers: Array.from(
    { length: Math.max(first.length, calculator.registers.length) },
    (_, register) => first[register] ?? calculator.registers[register] ?? 0,
  ),
});

function cardInPlay(desk: Board, { stage, setup }: GameState): Card {
  const position = positionOf(desk);
  if (position) return position.card;
  if (stage.kind !== 'paused') return EMPTY_CARD;
  return readCard(withRegisters(CLEARED, stage.registers), setup.rules);
}

/**
 * Every seat's card. If a paused game's registers no longer make sense, its card is the one that it
 * had when it was paused.
 */
export function cardsOf(desk: Board): Card[] {
  const { game } = desk;
  return game?.players.map(({ card }) => card ?? cardInPlay(desk, game)) ?? [];
}

/** The calculator as it looks: a running game lays its ALPHA, flags and message over it. */
export const calculatorAsShown = (desk: Board): Calculator =>
  isRunning(desk) ? showingTurn(machineOf(desk), desk.game.setup) : desk.calculator;

export interface Readout {
  readonly text: string;
  readonly annunciators: readonly string[];
}

export function lcdOf(desk: Board): Readout {
  const shown = calculatorAsShown(desk);
  // A running game lights the annunciators of a running program.
  const lit = annunciators(isRunning(desk) ? { ...shown, activity: 'running' } : shown);
  return { text: displayText(shown), annunciators: lit };
}
