/** The three things that the page can show have one shape, so few components ask which it is. */
import type { Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import type { Board, Readout } from '../../match/desk.ts';
import type { Setup } from '../../match/game.ts';

interface Allowance {
  /** The player's own calculator is in view: keys reach it, and its time passes. */
  readonly calculator: boolean;
  /** The built-in game's extras: hints, tap to keep, ← for a mark, and a place in the records. */
  readonly gameFeatures: boolean;
}

export const ALLOWED: Record<Shown['kind'], Allowance> = {
  ownGame: { calculator: true, gameFeatures: true },
  yamsCopy: { calculator: true, gameFeatures: false },
  replay: { calculator: false, gameFeatures: false },
};

export interface Shown {
  readonly kind: 'ownGame' | 'yamsCopy' | 'replay';
  /** What the dice and the scorecard draw. */
  readonly board: Accessor<Board>;
  readonly lcd: Accessor<Readout>;
  /** The rules and seats to show while the board has no game. */
  readonly setup: Accessor<Setup>;
  /** A person's keys, from the keypad, the keyboard or a gamepad. */
  readonly press: (keys: readonly KeyName[]) => void;
  /** The keys that a click on a box stands for. By default they are simply pressed. */
  readonly pressForBox?: (keys: readonly KeyName[]) => void;
  /** Why the dice and the boxes rest, where the board alone does not tell. */
  readonly whyNoMove?: () => string | null;
  /** Words that take the place of the help line. */
  readonly caption?: () => string | null;
  /** Sets the line above the dice into a longer one. */
  readonly headline?: (progress: string) => string;
  readonly resume?: () => void;
  /** By default, Play again starts a built-in game. */
  readonly playAgain?: () => void;
}
