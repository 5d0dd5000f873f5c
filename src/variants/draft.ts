/** The changes that the editor makes to house rules. A draft may have faults until it is saved. */
import type { Dice } from '../game/dice.ts';
import { NEEDS, type Need } from '../game/scoring.ts';
import type { HouseBox } from './house.ts';

/** For each need, a throw that meets it, if possible with dice left over. */
export const EXAMPLES: Readonly<Record<Need, Dice>> = {
  pair: [5, 5, 1, 2, 4],
  twoPairs: [5, 5, 3, 3, 1],
  threeAlike: [4, 4, 4, 2, 6],
  fourAlike: [3, 3, 3, 3, 5],
  fiveAlike: [4, 4, 4, 4, 4],
  fullHouse: [5, 5, 5, 2, 2],
  fullHouseOrFive: [5, 5, 5, 2, 2],
  fourInARow: [2, 3, 4, 5, 5],
  fiveInARow: [2, 3, 4, 5, 6],
  oneToFive: [1, 2, 3, 4, 5],
  twoToSix: [2, 3, 4, 5, 6],
  chance: [2, 3, 5, 6, 6],
  plus: [4, 5, 5, 6, 6],
  minus: [2, 3, 4, 4, 6],
};

type Boxes = readonly HouseBox[];

/** Adds a box for the first need that no box has yet. */
export function withNewBox(boxes: Boxes, freeLetters: readonly string[]): Boxes {
  const needs = NEEDS.find((need) => boxes.every((box) => box.needs !== need)) ?? 'chance';
  const letter = freeLetters[0] ?? '';
  return [...boxes, { letter, needs, points: 0, dice: 'matching' }];
}

export const withoutBox = (boxes: Boxes, at: number): Boxes => boxes.filter((_, it) => it !== at);

export const withBoxChanged = (boxes: Boxes, at: number, change: Partial<HouseBox>): Boxes =>
  boxes.map((box, it) => (it === at ? { ...box, ...change } : box));

export function withBoxMoved(boxes: Boxes, from: number, to: number): Boxes {
  const others = withoutBox(boxes, from);
  return [...others.slice(0, to), ...boxes.slice(from, from + 1), ...others.slice(to)];
}
