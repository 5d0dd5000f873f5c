import type { Card } from './card.ts';
import { countOf, DIE_NUMBERS, type Dice } from './dice.ts';
import type { BoxId } from './rules.ts';

/** What a player sees when there is something to decide. */
export interface Position {
  readonly card: Card;
  readonly dice: Dice;
  /** 2, 1 or 0. */
  readonly throwsLeft: number;
}

/** Fill a box, or keep these faces (in rising order, never all five) and throw the others. */
export type Move = { readonly box: BoxId } | { readonly keep: Dice };

/** The numbers of the dice to throw so that `keep` stays. Of equal dice, the leftmost stay. */
export const diceToThrowFor = (dice: Dice, keep: Dice): number[] =>
  DIE_NUMBERS.filter((dieNumber) => {
    const face = dice[dieNumber - 1] ?? 0;
    return countOf(dice.slice(0, dieNumber), face) > countOf(keep, face);
  });

/** One move of a played game. */
export interface Decision {
  readonly position: Position;
  readonly move: Move;
}

/** A turn of real dice that was entered by its points. Without its dice, it cannot be graded. */
export interface UngradedTurn {
  readonly box: BoxId;
  readonly cardAfter: Card;
}
