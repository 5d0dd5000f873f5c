/** All that the page needs from the world. browser/ has the real ones, and tests have fakes. */
import type { Card } from '../game/card.ts';
import type { Decision, Move, Position } from '../game/move.ts';
import type { Rules } from '../game/rules.ts';
import type { Aim } from '../solver/aim.ts';
import type { AimedMove } from '../solver/chance.ts';
import type { Level } from '../solver/levels.ts';
import type { Review } from '../solver/review.ts';
import type { RatedMove } from '../solver/turn.ts';
import type { ChanceStep, SeatDecision, SeatPosition } from '../solver/winning.ts';
import type { Database } from './storage/database.ts';
import type { Store } from './storage/store.ts';

export interface Ports {
  readonly storage: StoragePort;
  /** Holds the archive of finished games. */
  readonly database: Database;
  readonly clock: Clock;
  /** From 0 up to 1. The dice never come from here, only new seeds. */
  readonly random: () => number;
  /** The reader's languages, such as `fr-CA`, in order of preference. */
  readonly languages: () => readonly string[];
  readonly speaker: Speaker;
  readonly openCoach: (rules: Rules, onProgress: (fraction: number) => void) => Promise<Coach>;
  readonly address: AddressBar;
  readonly visibility: Visibility;
  readonly exports: Exports;
}

export interface StoragePort {
  /** The same for all tabs. */
  readonly shared: Store;
  /** This tab's own, which outlives a reload. */
  readonly tab: Store;
  /** Tells, a little later, of each key that another tab has changed in the shared store. */
  onChange(listener: (key: string) => void): Cancel;
  /** Asks the browser not to clear our storage when it runs short. */
  persist(): void;
}

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
  every(ms: number, action: () => void): Cancel;
  /** Once what has changed so far is on the screen. */
  afterPaint(action: () => void): void;
}

export interface Note {
  /** A knock dies away at once. A tone holds. */
  readonly kind: 'knock' | 'tone';
  readonly hertz: number;
  /** In seconds from now. */
  readonly delay: number;
  readonly seconds: number;
}

export interface Speaker {
  play(note: Note): void;
  silence(): void;
  /** Milliseconds on and off, in turn. */
  vibrate(pattern: readonly number[]): void;
}

/** The solver, for one rule set. */
export interface Coach {
  advise(position: Position): Promise<RatedMove[]>;
  adviseFor(position: Position, aim: Aim): Promise<AimedMove[]>;
  chooseMove(level: Level, position: Position, rivals: readonly Card[]): Promise<Move>;
  winningChances(cards: readonly Card[], mover?: SeatPosition): Promise<number[]>;
  review(decisions: readonly Decision[]): Promise<Review>;
  reviewChances(seats: number, decisions: readonly SeatDecision[]): Promise<ChanceStep[]>;
  /** Stops the solver at once. Questions still open are dropped, and never answered. */
  close(): void;
}

/** Opening a coach fails with this. Its message is the browser's, and may be empty. */
export class SolverDidNotStart extends Error {}

export interface AddressBar {
  /** From the ?, or empty. */
  query(): string;
  dropQuery(): void;
  /** From the #, or empty. */
  fragment(): string;
  dropFragment(): void;
  onNewFragment(listener: () => void): void;
  /** The page's whole address, with this fragment. */
  linkTo(fragment: string): string;
}

export interface Visibility {
  isHidden(): boolean;
  /** Also tells when the window gets the focus. */
  onChange(listener: () => void): void;
}

/** The ways for text to leave the page. */
export interface Exports {
  download(name: string, content: string | Uint8Array<ArrayBuffer>): void;
  /** False where the clipboard is kept shut. */
  copy(text: string): Promise<boolean>;
}
