/** What a lower box needs and pays, as data, so that it can be both scored and put in words. */
import { hasAlike, hasRun, hasThreeAndTwo, sum, type Dice } from './dice.ts';

const anything = (): boolean => true;

const NEEDS = {
  threeAlike: (dice) => hasAlike(dice, 3),
  fourAlike: (dice) => hasAlike(dice, 4),
  fiveAlike: (dice) => hasAlike(dice, 5),
  fullHouse: hasThreeAndTwo,
  fullHouseOrFive: (dice) => hasThreeAndTwo(dice) || hasAlike(dice, 5),
  fourInARow: (dice) => hasRun(dice, 4),
  fiveInARow: (dice) => hasRun(dice, 5),
  chance: anything,
  plus: anything,
  minus: anything,
} satisfies Record<string, (dice: Dice) => boolean>;

export type Need = keyof typeof NEEDS;

export interface Scoring {
  readonly needs: Need;
  readonly points: number;
  /** The dice whose sum is added to the points. */
  readonly dice: 'all' | 'none';
}

/** What a box pays when its need is met, or waived by a joker. */
export const payout = (scoring: Scoring, dice: Dice): number =>
  scoring.points + (scoring.dice === 'all' ? sum(dice) : 0);

export const scoreBy = (scoring: Scoring, dice: Dice): number =>
  NEEDS[scoring.needs](dice) ? payout(scoring, dice) : 0;

export const sumPlus = (points: number, needs: Need): Scoring => ({ needs, points, dice: 'all' });

export const flat = (points: number, needs: Need): Scoring => ({ needs, points, dice: 'none' });
