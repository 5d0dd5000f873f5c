/** The names by which a box can be typed. Saved key scripts may use any, so none may be removed. */
import { kindOf, type Box, type BoxId, type Rules } from '../game/rules.ts';

/** Each box's main name, and then its other names. An unlisted box goes by its id. */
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

const FRENCH_WORDS: Readonly<Partial<Record<BoxId, readonly string[]>>> = {
  ones: ['AS', 'UN'],
  twos: ['DEUX'],
  threes: ['TROIS'],
  fours: ['QUATRE'],
  fives: ['CINQ'],
  minus: ['MOINS'],
  pair: ['PAIRE'],
  twoPairs: ['DOUBLE PAIRE', 'DEUX PAIRES'],
  straight: ['SUITE'],
  smallStraight: ['PETITE SUITE', 'SUITE'],
  largeStraight: ['GRANDE SUITE', 'SUITE'],
};

/** The LCD has no accents and few lower-case letters. */
export const inCapitals = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();

function numbered(box: Box, words: readonly string[]): readonly string[] {
  const { number } = kindOf(box);
  return words.map((word) => (number ? `${word} ${number}` : word));
}

export function wordsFor(box: Box): readonly string[] {
  const { kind } = kindOf(box);
  const usual = numbered(box, WORDS[kind] ?? [inCapitals(kind)]);
  return box.name ? [inCapitals(box.name), ...usual] : usual;
}

const chiefWord = (box: Box): readonly string[] => wordsFor(box).slice(0, 1);
const frenchWords = (box: Box): readonly string[] =>
  numbered(box, FRENCH_WORDS[kindOf(box).kind] ?? []);

/**
 * The boxes that `typed` may mean. A whole name beats a prefix, or CHANCE could never be told from
 * CHANCE 2. French names are tried last, so that a prefix of an English name keeps its meaning.
 */
export function boxesNamed(rules: Rules, typed: string): readonly Box[] {
  const wanted = inCapitals(typed.trim());
  const isWhole = (word: string): boolean => word === wanted;
  const begins = (word: string): boolean => word.startsWith(wanted);
  const readings = [
    [chiefWord, isWhole],
    [chiefWord, begins],
    [wordsFor, begins],
    [frenchWords, isWhole],
    [frenchWords, begins],
  ] as const;
  const found = readings.map(([words, fits]) => rules.boxes.filter((box) => words(box).some(fits)));
  return found.find((boxes) => boxes.length > 0) ?? [];
}
