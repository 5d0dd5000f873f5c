import { isHouse, type Box, type Rules } from '../game/rules.ts';
import { KEY_NAMES, keyForLetter, type KeyName } from '../hp41/keys.ts';
import type { Config, Letters } from './machine.ts';

export const LETTERS: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ+-'];

export const letterOf = (box: Box, letters: Letters): string => letters[box.id] ?? box.letter;

export const digitKeys = (digits: number): KeyName[] => [...String(digits)] as KeyName[];

/** A digit, + and - are keys themselves. A letter is the key that bears it in blue. */
export function keyBearing(letter: string): KeyName {
  const key = KEY_NAMES.find((name) => name === letter) ?? keyForLetter(letter);
  if (!key) throw new RangeError(`no key bears "${letter}"`);
  return key;
}

export const keyOf = (box: Box, letters: Letters): KeyName => keyBearing(letterOf(box, letters));

/** The letters that a box may have beside these others: not on ENTER, nor on a key of theirs. */
export function freeLetters(taken: readonly string[]): string[] {
  const keys = ['ENTER', ...taken.map(keyBearing)];
  return LETTERS.filter((letter) => !keys.includes(keyBearing(letter)));
}

/**
 * The player's letters that apply under these rules. A box whose new letter would share a key with
 * another box keeps its usual one. House rules always keep the letters that their author chose.
 */
export function lettersUnder(rules: Rules, letters: Letters): Letters {
  if (isHouse(rules)) return {};
  const clashes = (box: Box): boolean =>
    keyOf(box, letters) === 'ENTER' ||
    rules.boxes.some((other) => other !== box && keyOf(other, letters) === keyOf(box, letters));
  const loser = rules.boxes.find((box) => letterOf(box, letters) !== box.letter && clashes(box));
  if (!loser) return letters;
  const others = Object.entries(letters).filter(([id]) => id !== loser.id);
  return lettersUnder(rules, Object.fromEntries(others));
}

export const boxOnKey = ({ rules, letters }: Config, key: KeyName): Box | undefined =>
  rules.boxes.find((box) => keyOf(box, letters) === key);
