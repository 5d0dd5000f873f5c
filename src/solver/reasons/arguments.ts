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

/** A `mean` is what a box averages at the end of the game, after the move that leaves it open. */
export interface Figures {
  playsFor: { move: Keep; goals: readonly Goal[] };
  /** The worse keep's chance of each of the better one's goals. */
  lessLikely: { chances: readonly number[] };
  /** The better keep is sure of this much in the box that the worse move fills. */
  stillHolds: { points: number };
  /** The better keep is sure of a score in a box, and the worse one is not. */
  isSureOf: { box: BoxId; points: number };
  /** The upper box that the better keep most often ends in, and its mean score there when it does. */
  usuallyMakes: { box: BoxId; points: number; mean: number };
  /** `isMinor` when the gap between the score and the mean is one to play down. */
  fills: { move: Fill; mean: number; isMinor: boolean };
  /** `costsLater` when most of the turn's gain is lost again in the rest of the game. */
  turnAverages: { points: Both; costsLater: boolean };
  /** The worse keep plays for a box that has later chances too. */
  canWait: { box: BoxId; mean: number };
  /** The better keep plays for a box that seldom scores so well. */
  isRare: { box: BoxId; mean: number };
  /** The chance that a box which neither keep plays for is still open after this turn. */
  spares: { box: BoxId; chances: Both };
  /** The rest of the card gains while this box is open. */
  helpsOthers: { box: BoxId; takesBadThrow: boolean; isContrast: boolean };
  /** In this and its neighbours, `isContrast` when the scores that were told before favour the worse move. */
  bonusChance: { chances: Both; isContrast: boolean };
  /** The upper bonus is a cause, but its chance hardly shows that. */
  helpsBonus: { isContrast: boolean };
  /** One box of the pair is filled, which sets the other a limit. `together` is the mean of the two. */
  setsLimit: { pair: Pair; move: Fill; isBetter: boolean; together: Both };
  /** The second box of the pair is filled, and the low one loses these points. */
  voids: { pair: Pair; move: Fill; points: number };
  /** The pair's high box is filled above the low one, whose points the other move leaves at risk. */
  secures: { pair: Pair; points: number };
  /** The dice in hand earn the extra bonus, and the other move throws them again. */
  earnsExtra: object;
  /** A score in this box opens the way to the extra bonus, and a zero closes it. */
  decidesExtra: { box: BoxId; isScored: boolean };
  /** `needed` is the points still to score, if that is known. */
  standing: { toPass: ToPass; needed: number | null; isLikely: boolean };
  banks: { move: Fill };
  /** The other move's box stays open: for the `most` that it can pay, or as the easier one to fill. */
  leavesOpen: { move: Fill; box: BoxId; most: number | null };
  aimChance: { toPass: ToPass; chances: Both };
}

export type Kind = keyof Figures;

export type Argument = { [K in Kind]: { readonly kind: K } & Figures[K] }[Kind];
