/** What the player's own game, the copy of YAMS and a replay each give the page to draw and press. */
import type { Accessor } from 'solid-js';
import type { KeyName } from '../../hp41/keys.ts';
import type { Board, Readout } from '../../match/desk.ts';
import type { Setup } from '../../match/game.ts';

export interface Shown {
  /** What the dice and the scorecard draw. */
  readonly board: Accessor<Board>;
  readonly lcd: Accessor<Readout>;
  /** The rules and seats to show while the board has no game. */
  readonly setup: Accessor<Setup>;
  /** A person's keys, from the keypad, the keyboard or a gamepad. */
  readonly press: (keys: readonly KeyName[]) => void;
  /** The keys that a click on a box stands for. By default they are simply pressed. */
  readonly pressForBox?: (keys: readonly KeyName[]) => void;
  /** A reason why no die or box can be picked, beyond those that the board itself gives. */
  readonly whyNoMove?: () => string | null;
  /** Words that take the place of the help line. */
  readonly caption?: () => string | null;
  /** Wraps the line above the dice in a longer one. */
  readonly headline?: (progress: string) => string;
  readonly resume?: () => void;
  /** By default, Play again starts a built-in game. */
  readonly playAgain?: () => void;
}
