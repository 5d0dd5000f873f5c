/**
 * A game and the people who play it. Once it is paused or over, it holds all its own state, and can
 * be stored without the calculator.
 */
import type { Card } from '../game/card.ts';
import type { Choice } from '../game/dealt.ts';
import type { BoxId } from '../game/rules.ts';
import { YAMS } from '../game/yams.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Value } from '../hp41/value.ts';
import type { Level } from '../solver/levels.ts';
import type { Config, Scratch, SeatConfig } from '../yams/machine.ts';
import { isCalled } from './names.ts';

export const MOST_SEATS = 6;

/** Turns rotate, or each seat plays its whole card as on the Timex. */
export const ORDERS = ['rotate', 'card'] as const;

/** Null for the player who gave no name, whom each language addresses in its own way. */
export type PlayerName = string | null;

export interface Seat {
  readonly name: PlayerName;
  /** Null for a person. */
  readonly level: Level | null;
}

/** The sender of a challenge that has only a score to beat, and no card. */
interface Challenger {
  readonly name: PlayerName;
  /** Null if they had not finished their own game. */
  readonly score: number | null;
  readonly aids?: readonly Aid[];
}

/** What can help a card, and so is told to the friend who plays against it. */
export const AIDS = ['hint', 'take-back', 'edited', 'overstated', 'known-dice'] as const;
export type Aid = (typeof AIDS)[number];

/** One side of a duel: a person's finished card on duplicate dice. */
export interface Duelist {
  readonly name: PlayerName;
  /** The game that the card was played in, and how often that had been revised. */
  readonly gameId: string;
  readonly revision: number;
  readonly choices: readonly Choice[];
  readonly aids: readonly Aid[];
}

/** The three original games. */
export const CLASSICS = ['hp41', 'yaht', 'timex'] as const;
export type ClassicName = (typeof CLASSICS)[number];

export interface Setup extends Config {
  readonly seats: readonly Seat[];
  readonly order: (typeof ORDERS)[number];
  /** In a challenge on duplicate dice: the seat, counted from 0, whose dice the first seat gets. */
  readonly dealtAs?: number;
  readonly challenger?: Challenger;
  /** The friend whose card, on the same dice, is shown beside the first seat's. */
  readonly friend?: Duelist;
  /**
   * Absent in games of earlier releases and in replays that were taken over, which follow the
   * settings.
   */
  readonly timers?: boolean;
  /** The classic game whose look and keys it has. */
  readonly classic?: ClassicName;
}

export const UNNAMED_PERSON: Seat = { name: null, level: null };

/** The computer's name in every language, unless it is given another. */
export const HP41 = 'HP-41';

/** Records go by name, so a second computer at the table is numbered. */
export function freeComputerName(seats: readonly Seat[]): string {
  const names = [HP41, ...seats.map((_, index) => `${HP41} ${index + 2}`)];
  return names.find((name) => !seats.some(isCalled(name))) ?? HP41;
}

export const PERFECT_HP41: Seat = { name: HP41, level: 'perfect' };

export const isPerson = ({ level }: Seat): boolean => level === null;

/** The first seat, if the computer has them all. */
export const firstPersonsSeat = ({ seats }: Setup): number =>
  Math.max(seats.findIndex(isPerson), 0);

export const SOLO: Setup = {
  rules: YAMS,
  letters: {},
  dice: 'original',
  honour: false,
  seats: [UNNAMED_PERSON],
  order: 'rotate',
};

/** The part of a setup that may change in mid-game. */
export type Adjustment = Pick<Setup, 'letters' | 'honour' | 'timers'>;

/**
 * The ← key with real dice, in a log of version 2. It replays with the meaning that it had in that
 * version.
 */
export const OLD_BACK = 'OLD BACK' as const;

/**
 * A log's events that are not keys: the registers that were edited during a pause, or options that
 * were changed in mid-game.
 */
export type LogEdit =
  { readonly resume: Readonly<Record<string, Value>> } | { readonly adjust: Adjustment };

export type LogEvent = KeyName | typeof OLD_BACK | LogEdit;

/** All that a game is. Replay, take-back, links and review play it again from the seed. */
export interface Log {
  readonly setup: Setup;
  readonly seed: Value;
  readonly events: readonly LogEvent[];
}

/** What keeps a score out of the top ten. eligibility.ts says when each applies. */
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
  /** Null during this seat's turn, when the card lives in the registers. */
  readonly card: Card | null;
  readonly exclusions: readonly Exclusion[];
}

export type Stage =
  | { readonly kind: 'running' | 'over' }
  | {
      readonly kind: 'paused';
      /** The game's registers at the moment of the pause. Any that differ later have been edited. */
      readonly registers: readonly Value[];
      /** Whether the timer paused it, and the player has not pressed R/S since. */
      readonly timedOut: boolean;
    };

/** What the dice and the scorecard need to show a game, be it built in or on the copy of YAMS. */
export interface GameState {
  readonly setup: Setup;
  readonly stage: Stage;
  readonly scratch: Scratch;
  readonly seat: number;
  readonly players: readonly Player[];
  readonly lastFilled: {
    readonly seat: number;
    readonly box: BoxId;
    /** The points that the pair's low box lost by it. */
    readonly voided: number;
  } | null;
}

/** The game of the copy of YAMS, as it is read from the registers. */
export interface YamsCopyGame extends GameState {
  readonly kind: 'yamsCopy';
}

/** One rewriting of a log: a take-back, a correction or a new name. Otherwise a log only grows. */
interface Revision {
  /** How many events the log had before. */
  readonly had: number;
  /** How many of them, from the start, stayed as they were. */
  readonly kept: number;
  /** Of the log afterwards. It tells apart two revisions that were made in the same place. */
  readonly digest?: string;
}

/** One version of one game, wherever it is kept. identity.ts compares them. */
export interface Version {
  readonly id: string;
  /** Oldest first. */
  readonly revisions: readonly Revision[];
  readonly log: Log;
}

/** A built-in game, which can be stored, played again from its log, and recorded. */
export interface Game extends GameState, Version {
  readonly kind: 'builtIn';
}

export const seatOf = (game: GameState): Seat | undefined => game.setup.seats[game.seat];

export const nameAt = ({ seats }: Setup, seat: number): PlayerName => seats[seat]?.name ?? null;

/** A paused game's registers. Empty for a game that is running or over. */
export const registersOf = ({ stage }: Game): readonly Value[] =>
  stage.kind === 'paused' ? stage.registers : [];

/** The computer has no hands, and throws fair dice even where the people throw their own. */
export const throwsRealDice = ({ dice, seats }: Setup, seat: number): boolean =>
  dice === 'real' && !seats[seat]?.level;

export function seatConfig({ setup, log, seat }: Game): SeatConfig {
  const dice = setup.dice === 'real' && !throwsRealDice(setup, seat) ? 'fair' : setup.dice;
  return { ...setup, dice, seed: log.seed, seat: seat + (setup.dealtAs ?? 0) };
}

export const logged = (game: Game, events: readonly LogEvent[]): Game => ({
  ...game,
  log: { ...game.log, events: [...game.log.events, ...events] },
});

/** As if the game had been set up so from its start. */
export const withSetup = (game: Game, change: Partial<Setup>): Game => ({
  ...game,
  setup: { ...game.setup, ...change },
  log: { ...game.log, setup: { ...game.log.setup, ...change } },
});
