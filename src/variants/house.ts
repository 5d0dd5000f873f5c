/** House rules: plain data, as a file or the editor holds it, and the Rules that it stands for. */
import {
  isLower,
  lowerBox,
  NO_BONUS,
  UPPER_BOXES,
  type Bonus,
  type BoxId,
  type LowerBox,
  type Rules,
} from '../game/rules.ts';
import type { Need, Scoring } from '../game/scoring.ts';

/** Version 2 added rules with no bonus, `perPointOver` and `fiveAlikeAgain`. */
export const HOUSE_VERSION = 2;
export const MOST_LOWER_BOXES = 9;

export interface HouseBox extends Scoring {
  readonly letter: string;
  readonly name?: string;
}

export interface HouseRules {
  readonly version: number;
  readonly name: string;
  readonly bonus?: Bonus;
  /** The points for each further five alike, while the first box for five alike holds a score. */
  readonly fiveAlikeAgain?: number;
  /** The lower boxes, in the order of the display. */
  readonly boxes: readonly HouseBox[];
}

/**
 * The id of the built-in box for each need. A house box takes it, and so has a name in every
 * language.
 */
const RELATIVES: Readonly<Record<Need, BoxId>> = {
  pair: 'pair',
  twoPairs: 'twoPairs',
  threeAlike: 'threeOfAKind',
  fourAlike: 'fourOfAKind',
  fiveAlike: 'yams',
  fullHouse: 'fullHouse',
  fullHouseOrFive: 'fullHouse',
  fourInARow: 'smallStraight',
  fiveInARow: 'straight',
  oneToFive: 'smallStraight',
  twoToSix: 'largeStraight',
  chance: 'chance',
  plus: 'plus',
  minus: 'minus',
};

/** The second box of a kind is `chance2`, and so on. */
const numbered = (id: BoxId, earlier: number): BoxId => (earlier ? `${id}${earlier + 1}` : id);

export const HOUSE_BOX_IDS: readonly BoxId[] = Object.values(RELATIVES).flatMap((id) =>
  Array.from({ length: MOST_LOWER_BOXES }, (_, earlier) => numbered(id, earlier)),
);

export function lowerBoxesOf(boxes: readonly HouseBox[]): LowerBox[] {
  const hasSmallStraight = boxes.some(({ needs }) => needs === 'fourInARow');
  const kinds = boxes.map(({ needs }) =>
    needs === 'fiveInARow' && hasSmallStraight ? 'largeStraight' : RELATIVES[needs],
  );
  return boxes.map(({ letter, name, needs, points, dice }, at) => {
    const kind = kinds[at] ?? needs;
    const id = numbered(kind, kinds.slice(0, at).filter((other) => other === kind).length);
    return { ...lowerBox(id, letter, { needs, points, dice }), ...(name && { name }) };
  });
}

/** Leaves out a `perPointOver` of 0, so that equal rules give equal JSON. */
const plainBonus = ({ from, points, perPointOver }: Bonus): Bonus => ({
  from,
  points,
  ...(perPointOver && { perPointOver }),
});

export function buildRules(
  id: string,
  { bonus, fiveAlikeAgain, boxes }: Omit<HouseRules, 'version' | 'name'>,
): Rules {
  const hasPair = boxes.some(({ needs }) => needs === 'plus');
  return {
    id,
    boxes: [...UPPER_BOXES, ...lowerBoxesOf(boxes)],
    bonus: bonus ? plainBonus(bonus) : NO_BONUS,
    ...(hasPair && { pair: { high: 'plus', low: 'minus' } }),
    ...(fiveAlikeAgain && { extra: { box: RELATIVES.fiveAlike, points: fiveAlikeAgain } }),
  };
}

/** A rule set as house rules. Only a joker is lost, since house rules cannot describe one. */
export const houseRulesOf = ({ bonus, extra, boxes }: Rules, name: string): HouseRules => ({
  version: HOUSE_VERSION,
  name,
  ...(bonus !== NO_BONUS && { bonus }),
  ...(extra && { fiveAlikeAgain: extra.points }),
  boxes: boxes.filter(isLower).map((box) => ({
    letter: box.letter,
    ...(box.name && { name: box.name }),
    ...box.scoring,
  })),
});

const built = new Map<string, Rules>();

/** Equal house rules give the same object, so that `===` compares them like built-in rules. */
export function rulesOf(house: HouseRules): Rules {
  const rules = { ...buildRules('house', house), name: house.name };
  const spelled = JSON.stringify(houseRulesOf(rules, house.name));
  if (!built.has(spelled)) built.set(spelled, rules);
  return built.get(spelled) ?? rules;
}
