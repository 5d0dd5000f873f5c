/** The words by which the program knows a box that is typed. A key script may depend on any. */
import type { Box, BoxId, Rules } from '../game/rules.ts';

/** Each box's chief word, and then its others. */
const WORDS: Readonly<Partial<Record<BoxId, readonly string[]>>> = {
  ones: ['ONES', 'ACES'],
  threeOfAKind: ['3 OF A KIND', 'THREE OF A KIND', 'BRELAN'],
  fourOfAKind: ['4 OF A KIND', 'FOUR OF A KIND', 'CARRE'],
  fullHouse: ['FULL HOUSE'],
  smallStraight: ['SMALL STRAIGHT'],
  largeStraight: ['LARGE STRAIGHT'],
};

/** The LCD has no accents and few lower-case letters. */
export const inCapitals = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();

export const wordsFor = ({ id, name }: Box): readonly string[] => [
  ...(name ? [inCapitals(name)] : []),
  ...(WORDS[id] ?? [inCapitals(id)]),
];

/** The boxes that have a word beginning with `typed`. Chief words are tried before the others. */
export function boxesNamed(rules: Rules, typed: string): readonly Box[] {
  const begins = (word: string): boolean => word.startsWith(inCapitals(typed.trim()));
  const byChiefWord = rules.boxes.filter((box) => wordsFor(box).slice(0, 1).some(begins));
  return byChiefWord.length > 0
    ? byChiefWord
    : rules.boxes.filter((box) => wordsFor(box).some(begins));
}
