/** Which register holds what. */
import { DIE_NUMBERS } from '../game/dice.ts';
import { isLower, isUpper, type Box, type BoxId, type Rules } from '../game/rules.ts';
import { memoize } from '../memoize.ts';
import type { Config } from './machine.ts';
import type { Role } from './refusal.ts';

export const SEED = 0;
export const TURNS_LEFT = 19;
export const THROWS_LEFT = 20;
export const EXTRAS = 21;

const LOWER = [6, 7, 8, 9, 10, 11, 12, 22, 23];
const FIRST_UPPER = 13;

/** The SIZE that is enough for any rules. */
export const LARGEST_SIZE = Math.max(...LOWER) + 1;

interface Layout {
  /** The boxes in the registers of `LOWER`. */
  readonly lower: readonly BoxId[];
  /** How many registers the game needs, from R00. */
  readonly size: number;
}

const BAILLARD: Layout = {
  lower: ['fullHouse', 'straight', 'plus', 'minus', 'yams', 'threeOfAKind', 'fourOfAKind'],
  size: THROWS_LEFT + 1,
};

/** Each box has the register of the most similar box in Yams. */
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

/** Rules with the boxes of Yams or Yahtzee get that layout. Others follow the display's order. */
function findLayout(rules: Rules): Layout {
  const ids = rules.boxes.filter(isLower).map(({ id }) => id);
  const fits = ({ lower }: Layout): boolean =>
    lower.length === ids.length && ids.every((id) => lower.includes(id));
  const size = Math.max(THROWS_LEFT, ...LOWER.slice(0, ids.length)) + 1;
  const layout = [BAILLARD, YAHTZEE].find(fits) ?? { lower: ids, size };
  return rules.extra && layout.size <= EXTRAS ? { ...layout, size: EXTRAS + 1 } : layout;
}

const layoutOf = memoize(findLayout);

export const sizeOf = (rules: Rules): number => layoutOf(rules).size;

/** Only the original dice keep their state in R00. A game with any others leaves it alone. */
export const registersUsedBy = ({ rules, dice }: Pick<Config, 'rules' | 'dice'>): number[] =>
  [...Array(sizeOf(rules)).keys()].filter((register) => register !== SEED || dice === 'original');

export function registerOf(rules: Rules, box: Box): number {
  if (isUpper(box)) return FIRST_UPPER + box.face - 1;
  const register = LOWER[layoutOf(rules).lower.indexOf(box.id)];
  if (register === undefined) throw new RangeError(`${rules.id} has no register for ${box.id}`);
  return register;
}

export function roleOf(rules: Rules, register: number): Role {
  if (register === SEED) return { kind: 'seed' };
  if (register === TURNS_LEFT) return { kind: 'turnsLeft' };
  if (register === THROWS_LEFT) return { kind: 'throwsLeft' };
  if (register === EXTRAS && (rules.extra || layoutOf(rules) === YAHTZEE))
    return { kind: 'extras' };
  if (DIE_NUMBERS.includes(register)) return { kind: 'die', dieNumber: register };
  const box = rules.boxes.find((candidate) => registerOf(rules, candidate) === register);
  return box ? { kind: 'box', box } : { kind: 'spare' };
}
