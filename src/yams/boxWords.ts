/** The words by which the program knows a box that is typed. A key script may depend on any. */
import { kindOf, type Box, type BoxId, type Rules } from '../game/rules.ts';

/** Each box's chief word, and then its others. */
const WORDS: Readonly<Partial<Record<BoxId, readonly string[]>>> = {
  ones: ['ONES', 'ACES'],
  pair: ['PAIR', 'ONE PAIR'],
  twoPairs: ['TWO PAIRS', '2 PAIRS'],
  threeOfAKind: ['3 OF A KIND', 'THREE OF A KIND', 'BRELAN'],
  fourOfAKind: ['4 OF A KIND', 'FOUR OF A KIND', 'CARRE'],
  fullHouse: ['FULL HOUSE'],
  smallStraight: ['SMALL STRAIGHT'],
  largeStraight: ['LARGE STRAIGHT'],
};

/** The LCD has no accents and few lower-case letters. */
export const inCapitals = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();

export function wordsFor(box: Box): readonly string[] {
  const { kind, number } = kindOf(box);
  const usual = (WORDS[kind] ?? [inCapitals(kind)]).map((it) => (number ? `${it} ${number}` : it));
  return box.name ? [inCapitals(box.name), ...usual] : usual;
}

const FRENCH_WORDS: Readonly<Partial<Record<BoxId, readonly string[]>>> = {
  ones: ['AS', 'UN'],
  twos: ['DEUX'],
  threes: ['TROIS'],
  fours: ['QUATRE'],
  fives: ['CINQ'],
  minus: ['MOINS'],
  straight: ['SUITE'],
  smallStraight: ['PETITE SUITE', 'SUITE'],
  largeStraight: ['GRANDE SUITE', 'SUITE'],
};

/** Each is tried only if those before it name no box, so that a new word spoils no old beginning. */
const VOCABULARIES: readonly ((box: Box) => readonly string[])[] = [
  (box) => wordsFor(box).slice(0, 1),
  wordsFor,
  ({ id }) => FRENCH_WORDS[id] ?? [],
];

/** The boxes that have a word beginning with `typed`. */
export function boxesNamed(rules: Rules, typed: string): readonly Box[] {
  // Or CHANCE could never be told from CHANCE 2.
  const inFull = rules.boxes.filter((box) => wordsFor(box)[0] === inCapitals(typed.trim()));
  if (inFull.length > 0) return inFull;
  const begins = (word: string): boolean => word.startsWith(inCapitals(typed.trim()));
  const found = VOCABULARIES.map((words) => rules.boxes.filter((box) => words(box).some(begins)));
  return found.find((boxes) => boxes.length > 0) ?? [];
}
