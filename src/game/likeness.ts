/** Tells whether two rule sets score alike, whatever their boxes' names, letters and order. */
import { memoize } from '../memoize.ts';
import { DICE_COUNT, FACES, THROWS } from './dice.ts';
import { hasBonus, isLower, type Box, type Rules } from './rules.ts';

/** How rules score, as text to compare: each lower box in order, and the bonuses and joker. */
interface Spelling {
  readonly boxes: readonly string[];
  readonly rest: string;
}

/** Samples the joker: where each five alike may go, with the first 0, 1, 2… boxes filled. */
const jokerPlaces = ({ boxes, joker }: Rules): unknown =>
  joker &&
  boxes.map((_, filled) =>
    FACES.map((face) =>
      joker(Array(DICE_COUNT).fill(face), boxes.slice(filled))?.map(
        ({ box, points }) => box.id + points,
      ),
    ),
  );

export const spellScoring = memoize((rules: Rules): Spelling => {
  const { boxes, bonus, pair, extra } = rules;
  const spell = ({ id, score }: Box): string =>
    [id === pair?.high, id === pair?.low, id === extra?.box, THROWS.map(score)].join();
  const bonusTerms = hasBonus(rules) && [bonus.from, bonus.points, bonus.perPointOver ?? 0];
  return {
    boxes: boxes.filter(isLower).map(spell),
    rest: JSON.stringify([bonusTerms, extra?.points, jokerPlaces(rules)]),
  };
});

export function scoreAlike(one: Rules, other: Rules): boolean {
  if (one === other) return true;
  const [a, b] = [spellScoring(one), spellScoring(other)];
  const sorted = b.boxes.toSorted();
  const haveSameBoxes = a.boxes.toSorted().every((box, at) => box === sorted[at]);
  return a.rest === b.rest && a.boxes.length === b.boxes.length && haveSameBoxes;
}

/** Whether the rules score alike and have the same boxes in the same order. */
export const differOnlyInNames = (one: Rules, other: Rules): boolean =>
  JSON.stringify(spellScoring(one)) === JSON.stringify(spellScoring(other)) &&
  one.boxes.every(({ id }, at) => id === other.boxes[at]?.id);

/** Drops each rule set that scores like an earlier one in the list. */
export const distinctGames = (all: readonly Rules[]): Rules[] =>
  [...new Set(all)].filter((one, at, list) => list.findIndex((it) => scoreAlike(it, one)) === at);
