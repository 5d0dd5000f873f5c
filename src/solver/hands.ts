/**
 * Dice without their order, numbered. A hand is any handful of up to five dice: first come the 210
 * keeps of none to four, smallest first, and then the 252 throws.
 */
import { FACES, handfuls, DIE_NUMBERS, sum, THROWS, type Dice } from '../game/dice.ts';

export const KEEPS: readonly Dice[] = DIE_NUMBERS.flatMap((dieNumber) => handfuls(dieNumber - 1));
export const HANDS: readonly Dice[] = [...KEEPS, ...THROWS];

/** The count of each face, as the digits of one number. */
const tally = (dice: Dice): number => sum(dice.map((face) => 1 << (3 * face)));

const HAND_BY_TALLY = new Map(HANDS.map((dice, hand) => [tally(dice), hand]));

export function handOf(dice: Dice): number {
  const hand = HAND_BY_TALLY.get(tally(dice));
  if (hand === undefined) throw new RangeError(`${dice.join(' ')} is not a hand of dice`);
  return hand;
}

export const throwOf = (dice: Dice): number => handOf(dice) - KEEPS.length;

export const FIVE_ALIKE: readonly number[] = FACES.map((face) =>
  throwOf(DIE_NUMBERS.map(() => face)),
);

/** Six entries for each keep: the hand that one more die makes of it. */
export const WITH_ONE_MORE = Uint16Array.from(
  KEEPS.flatMap((keep) => FACES.map((face) => handOf([...keep, face]))),
);

const subsets = (dice: Dice): Dice[] =>
  dice.reduce<Dice[]>((found, die) => found.flatMap((some) => [some, [...some, die]]), [[]]);

/** The different keeps that each throw allows, those that throw the fewest dice first. */
export const KEEPS_OF_THROW: readonly (readonly number[])[] = THROWS.map((dice) =>
  [...new Set(subsets(dice).map(handOf))]
    .filter((hand) => hand < KEEPS.length)
    .sort((a, b) => b - a),
);
