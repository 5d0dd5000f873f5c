import type { Box, Rules } from '../game/rules.ts';
import { KEY_NAMES, keyForLetter, type KeyName } from '../hp41/keys.ts';
import type { Letters } from './machine.ts';

export const letterOf = (box: Box, letters: Letters): string => letters[box.id] ?? box.letter;

export const digitKeys = (digits: number): KeyName[] => [...String(digits)] as KeyName[];

/** A digit, + and - are keys themselves. A letter is the key that bears it in blue. */
export function keyOf(box: Box, letters: Letters): KeyName {
  const letter = letterOf(box, letters);
  const key = KEY_NAMES.find((name) => name === letter) ?? keyForLetter(letter);
  if (!key) throw new RangeError(`no key bears "${letter}"`);
  return key;
}

/** The boxes whose name begins with `typed`. Their own names come before their aliases. */
export function boxesNamed(rules: Rules, typed: string): readonly Box[] {
  const start = typed.trim().toUpperCase();
  const begins = (name: string): boolean => name.toUpperCase().startsWith(start);
  const byName = rules.boxes.filter((box) => begins(box.name));
  return byName.length > 0 ? byName : rules.boxes.filter((box) => box.aliases?.some(begins));
}
