/** The whole state of play: the calculator, its program, and the people round it. */
import type { Card } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import type { BoxId } from '../game/rules.ts';
import { YAMS } from '../game/yams.ts';
import type { KeyName } from '../hp41/keys.ts';
import { CLEARED } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import { IDLE, type House, type Machine } from '../yams/machine.ts';
import { findFault, readPosition } from '../yams/registers.ts';
import type { Level } from '../solver/levels.ts';

export const MOST_SEATS = 6;

/** Turns rotate, or each seat plays its whole card as on the Timex. */
export const ORDERS = ['rotate', 'card'] as const;

export interface Seat {
  readonly name: string;
  /** Null for a person. */
  readonly level: Level | null;
}

export interface Setup extends House {
  readonly seats: readonly Seat[];
  readonly order: (typeof ORDERS)[number];
}

export const SOLO: Setup = {
  rules: YAMS,
  letters: {},
  dice: 'original',
  honour: false,
  seats: [{ name: 'You', level: null }],
  order: 'rotate',
};

/** The part of a setup that may change in mid-game. */
export type Adjustment = Pick<House, 'letters' | 'honour'>;

/** A resume holds the registers that were changed while the game was suspended. */
export type LogEvent =
  KeyName | { readonly resume: Readonly<Record<string, Value>> } | { readonly adjust: Adjustment };

/** All that a game is. Replay, take-back, links and review play it again from the seed. */
export interface Log {
  readonly setup: Setup;
  readonly seed: Value;
  readonly events: readonly LogEvent[];
}

/** What keeps a score out of the top ten. */
export const EXCLUSIONS = [
  'replay',
  'hint',
  'take-back',
  'edited',
  'overstated',
  'stuck-seed',
  'example-seed',
  'used-seed',
  'switched-off',
] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

export interface Player {
  /** As of the last box filled. During a seat's turn its card lives in the registers. */
  readonly card: Card;
  readonly exclusions: readonly Exclusion[];
}

export interface Game {
  readonly id: string;
  readonly setup: Setup;
  readonly log: Log;
  readonly seat: number;
  readonly players: readonly Player[];
  readonly lastFilled: { readonly seat: number; readonly box: BoxId } | null;
  /** The game's registers as they stood when it was suspended. */
  readonly suspendedWith: readonly Value[] | null;
}

export interface Table extends Machine {
  /** The game in progress, or the one just finished. */
  readonly game: Game | null;
}

export const EMPTY_TABLE: Table = { calculator: CLEARED, run: IDLE, game: null };

type Status = 'idle' | 'running' | 'suspended' | 'over';

export function statusOf({ calculator, run }: Table): Status {
  if (run.stage !== 'playing') return run.stage;
  return calculator.running ? 'running' : 'suspended';
}

export const inProgress = (table: Table): boolean => table.run.stage === 'playing';

export const gameId = (startedAt: number, seed: Value): string => `${startedAt}/${seed}`;

export const seatOf = (game: Game): Seat | undefined => game.setup.seats[game.seat];

export const isComputersTurn = ({ calculator, game }: Table): boolean =>
  calculator.running && Boolean(game && seatOf(game)?.level);

/** The position in the registers, if a game is in progress and they make sense. */
export function positionOf(table: Table): Position | null {
  const { calculator, game } = table;
  if (!game || !inProgress(table)) return null;
  const sound = calculator.running || !findFault(calculator, game.setup.rules);
  return sound ? readPosition(calculator, game.setup.rules) : null;
}

export const logged = (game: Game, ...events: readonly LogEvent[]): Game => ({
  ...game,
  log: { ...game.log, events: [...game.log.events, ...events] },
});

/** Keeps one seat's score out of the top ten, or with no seat everyone's. */
export const exclude = (game: Game, reason: Exclusion, seat?: number): Game => ({
  ...game,
  players: game.players.map((player, index) =>
    index !== (seat ?? index) || player.exclusions.includes(reason)
      ? player
      : { ...player, exclusions: [...player.exclusions, reason] },
  ),
});
