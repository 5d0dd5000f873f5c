import { countOf, type Dice } from './dice.ts';
import { scoreBy, type Scoring } from './scoring.ts';

export type BoxId = string;

interface AnyBox {
  readonly id: BoxId;
  /** A name that is the same in every language. Without one, the box is named after its id. */
  readonly name?: string;
  /** Stands for the box in the display, and marks the key that chooses it. */
  readonly letter: string;
  readonly score: (dice: Dice) => number;
}

interface UpperBox extends AnyBox {
  readonly face: number;
}

export interface LowerBox extends AnyBox {
  readonly face?: undefined;
  readonly scoring: Scoring;
}

export type Box = UpperBox | LowerBox;

export interface Placement {
  readonly box: Box;
  readonly points: number;
}

/** What the upper boxes earn once they add up to `from`. */
export interface Bonus {
  readonly from: number;
  readonly points: number;
  /** What each upper point above `from` adds to it. */
  readonly perPointOver?: number;
}

export const NO_BONUS: Bonus = { from: 0, points: 0 };

/** Everything that tells one game from another. No other code tests a rule set's name. */
export interface Rules {
  readonly id: string;
  /** Only house rules have one. Built-in rules are named after their id. */
  readonly name?: string;
  /** The six upper boxes, then the lower ones in the order of the display. */
  readonly boxes: readonly Box[];
  readonly bonus: Bonus;
  /** Plus and Minus: `low` scores only if it is less than `high`, whichever was filled first. */
  readonly pair?: { readonly high: BoxId; readonly low: BoxId };
  /** Each further five of a kind earns `points`, as long as `box` holds a score. */
  readonly extra?: { readonly box: BoxId; readonly points: number };
  /** Where five of a kind may go, or null when it is placed like any other throw. */
  readonly joker?: (dice: Dice, open: readonly Box[]) => readonly Placement[] | null;
}

/** Variants of one game, which is known by the name of the first. */
export type RulesFamily = readonly [Rules, ...Rules[]];

const UPPER_IDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

export const UPPER_BOXES: readonly Box[] = UPPER_IDS.map((id, index) => {
  const face = index + 1;
  return { id, letter: String(face), face, score: (dice) => face * countOf(dice, face) };
});

export const lowerBox = (id: BoxId, letter: string, scoring: Scoring): LowerBox => ({
  id,
  letter,
  scoring,
  score: (dice) => scoreBy(scoring, dice),
});

export const isUpper = (box: Box): box is UpperBox => box.face !== undefined;

export const isLower = (box: Box): box is LowerBox => !isUpper(box);

export const isHouse = ({ name }: Rules): boolean => name !== undefined;

/** A bonus that pays nothing is none, whatever its threshold. */
export const hasBonus = ({ bonus }: Pick<Rules, 'bonus'>): boolean =>
  bonus.points > 0 || Boolean(bonus.perPointOver);

/** `chance2` is the second box of the kind `chance`. The first has no number. */
export function kindOf({ id }: Box): { kind: BoxId; number?: string } {
  const [kind = id, number] = id.split(/(?=\d)/);
  return { kind, number };
}

/** A box's own name, or else the usual name of its kind, with any number: "Chance 2". */
export function nameOfBox(box: Box, usualNames: Partial<Record<BoxId, string>>): string {
  const { kind, number } = kindOf(box);
  const usual = usualNames[kind] ?? kind;
  return box.name ?? (number ? `${usual} ${number}` : usual);
}

/** A game has a turn for each box. */
export const turnsOf = ({ boxes }: Rules): number => boxes.length;

export function boxById(rules: Rules, id: BoxId): Box {
  const box = rules.boxes.find((candidate) => candidate.id === id);
  if (!box) throw new RangeError(`${rules.id} has no box ${id}`);
  return box;
}
