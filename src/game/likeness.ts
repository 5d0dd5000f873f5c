/** Whether two rule sets are one game, whatever their names, their letters and their order. */
import { memoize } from '../memoize.ts';
import { DICE_COUNT, FACES, THROWS } from './dice.ts';
import { hasBonus, isLower, type Box, type Rules } from './rules.ts';

/** How rules score, as text that can be compared: each lower box in its place, and all the rest. */
interface Spelling {
  readonly boxes: readonly string[];
  readonly rest: string;
}

/** Where five alike may go, as the card fills from the top. */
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

/** Whether each box also stands in the same place, so that only names and letters can differ. */
export const differOnlyInNames = (one: Rules, other: Rules): boolean =>
  JSON.stringify(spellScoring(one)) === JSON.stringify(spellScoring(other)) &&
  one.boxes.every(({ id }, at) => id === other.boxes[at]?.id);

/** The first of each game. */
export const distinctGames = (all: readonly Rules[]): Rules[] =>
  [...new Set(all)].filter((one, at, list) => list.findIndex((it) => scoreAlike(it, one)) === at);
