/** All that a reason can say, as figures. Each kind of argument is one sentence in `text/`. */
import type { Dice } from '../../game/dice.ts';
import type { BoxId, Rules } from '../../game/rules.ts';
import type { Goal } from './goals.ts';

interface Keep {
  readonly keep: Dice;
}

export interface Fill {
  readonly box: BoxId;
  readonly points: number;
  readonly isJoker: boolean;
}

/** A move as a sentence names it. */
export type NamedMove = Keep | Fill;

type Pair = NonNullable<Rules['pair']>;

/** A figure after the better move, and after the worse. */
type Both = readonly [number, number];

/** The total to pass, or null when the aim is the win. */
export type ToPass = number | null;

/**
 * Each kind of argument, with its figures. A `mean` is what a box averages at the end of the game,
 * after the move that leaves it open. `isContrast` adds a "but", because the scores in the
 * sentences before favour the worse move.
 */
export interface Figures {
  /** The scores that a keep plays for, with their chances. */
  playsFor: { move: Keep; goals: readonly Goal[] };
  /** The worse keep's chance of each of the better one's goals. */
  lessLikely: { chances: readonly number[] };
  /** The better keep is sure of this much in the box that the worse move fills. */
  stillHolds: { points: number };
  /** The better keep is sure of a score in a box, and the worse one is not. */
  isSureOf: { box: BoxId; points: number };
  /** The upper box that the better keep most often ends in, and its mean score there when it does. */
  usuallyMakes: { box: BoxId; points: number; mean: number };
  /** A score against its box's mean. `isMinor` when the sentence should play the gap down. */
  fills: { move: Fill; mean: number; isMinor: boolean };
  /** What each move averages in this turn. `costsLater` when later turns lose most of that gain. */
  turnAverages: { points: Both; costsLater: boolean };
  /** The worse keep plays for a box that has later chances too. */
  canWait: { box: BoxId; mean: number };
  /** The better keep plays for a box that seldom scores so well. */
  isRare: { box: BoxId; mean: number };
  /** The chance that a box which neither keep plays for is still open after this turn. */
  spares: { box: BoxId; chances: Both };
  /** Leaving this box open helps the others: it can take a bad throw, or is the easier to fill. */
  helpsOthers: { box: BoxId; takesBadThrow: boolean; isContrast: boolean };
  /** The chance of the upper bonus after each move. */
  bonusChance: { chances: Both; isContrast: boolean };
  /** The better move does more for the upper bonus, but the two chances are too close to quote. */
  helpsBonus: { isContrast: boolean };
  /** Filling Plus or Minus sets the other a limit. `together` is what the two boxes then average. */
  setsLimit: { pair: Pair; move: Fill; isBetter: boolean; together: Both };
  /** The move fills the second of Plus and Minus, and Minus loses these points. */
  voids: { pair: Pair; move: Fill; points: number };
  /** The move fills Plus above Minus, whose points the other move leaves at risk. */
  secures: { pair: Pair; points: number };
  /** The dice in hand earn the extra bonus, and the other move throws them again. */
  earnsExtra: object;
  /** A score in this box opens the way to the extra bonus, and a zero closes it. */
  decidesExtra: { box: BoxId; isScored: boolean };
  /** Whether the aim is more likely than not, and the points still `needed`, if that is known. */
  standing: { toPass: ToPass; needed: number | null; isLikely: boolean };
  /** The move takes sure points, where the other risks them or takes fewer. */
  banks: { move: Fill };
  /** The other move's box stays open: for the `most` that it can pay, or as the easier one to fill. */
  leavesOpen: { move: Fill; box: BoxId; most: number | null };
  /** The chance of the aim after each move. */
  aimChance: { toPass: ToPass; chances: Both };
}

export type Kind = keyof Figures;

export type Argument = { [K in Kind]: { readonly kind: K } & Figures[K] }[Kind];
