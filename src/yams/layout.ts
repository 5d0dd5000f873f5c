/** Which register holds what. */
import { POSITIONS } from '../game/dice.ts';
import { isLower, isUpper, type Box, type BoxId, type Rules } from '../game/rules.ts';
import type { Role } from './refusal.ts';

export const SEED = 0;
export const TURNS_LEFT = 19;
export const THROWS_LEFT = 20;
export const EXTRAS = 21;

const FIRST_LOWER = 6;
const FIRST_UPPER = 13;

interface Layout {
  /** The boxes in R06 and on. */
  readonly lower: readonly BoxId[];
  /** How many registers the game needs, from R00. */
  readonly size: number;
}

const BAILLARD: Layout = {
  lower: ['fullHouse', 'straight', 'plus', 'minus', 'yams', 'threeOfAKind', 'fourOfAKind'],
  size: THROWS_LEFT + 1,
};

/** Each box lies where its nearest relative does in Yams. */
const YAHTZEE: Layout = {
  lower: [
    'fullHouse',
    'largeStraight',
    'chance',
    'smallStraight',
    'yahtzee',
    'threeOfAKind',
    'fourOfAKind',
  ],
  size: EXTRAS + 1,
};

function layoutOf(rules: Rules): Layout {
  const ids = rules.boxes.filter(isLower).map(({ id }) => id);
  const layout = [BAILLARD, YAHTZEE].find(({ lower }) => ids.every((id) => lower.includes(id)));
  if (!layout) throw new RangeError(`the boxes of ${rules.id} have no registers`);
  return layout;
}

export const sizeOf = (rules: Rules): number => layoutOf(rules).size;

export const registerOf = (rules: Rules, box: Box): number =>
  isUpper(box) ? FIRST_UPPER + box.face - 1 : FIRST_LOWER + layoutOf(rules).lower.indexOf(box.id);

export function roleOf(rules: Rules, register: number): Role {
  if (register === SEED) return { kind: 'seed' };
  if (register === TURNS_LEFT) return { kind: 'turnsLeft' };
  if (register === THROWS_LEFT) return { kind: 'throwsLeft' };
  if (register === EXTRAS) return { kind: 'extras' };
  if (POSITIONS.includes(register)) return { kind: 'die', position: register };
  const box = rules.boxes.find((candidate) => registerOf(rules, candidate) === register);
  return box ? { kind: 'box', box } : { kind: 'spare' };
}
