export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const DICE_COUNT = 5;
export const THROWS_PER_TURN = 3;

/** Faces from 1 to 6, left to right. */
export type Dice = readonly number[];

/** Real dice have no face until the player has entered it. */
export const UNTHROWN = 0;

export const areThrown = (dice: Dice): boolean => !dice.includes(UNTHROWN);

/** The dice are numbered from the left, as on the keys that pick them. */
export const DIE_NUMBERS: readonly number[] = [1, 2, 3, 4, 5];

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const countOf = (dice: Dice, face: number): number =>
  dice.filter((die) => die === face).length;

export const hasAlike = (dice: Dice, count: number): boolean =>
  FACES.some((face) => countOf(dice, face) >= count);

export const hasThreeAndTwo = (dice: Dice): boolean =>
  [3, 2].every((count) => FACES.some((face) => countOf(dice, face) === count));

/** Every handful of `count` dice when order does not matter, each in rising order. */
export function handfuls(count: number, lowest = 1): Dice[] {
  if (count === 0) return [[]];
  return FACES.filter((face) => face >= lowest).flatMap((face) =>
    handfuls(count - 1, face).map((rest) => [face, ...rest]),
  );
}

/** The 252 different throws. */
export const THROWS: readonly Dice[] = handfuls(DICE_COUNT);
