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

/** Why these letters cannot be played under these rules, or null when they can. */
export function findClash(rules: Rules, letters: Letters): string | null {
  for (const box of rules.boxes.filter(({ id }) => id in letters)) {
    const key = keyOf(box, letters);
    const entry = `${box.id}: ${letterOf(box, letters)} is on the ${key} key`;
    if (key === 'ENTER') return `${entry}, which throws the dice`;
    const rival = rules.boxes.find((other) => other !== box && keyOf(other, letters) === key);
    if (rival) return `${entry}, which already chooses ${rival.id} in ${rules.name}`;
  }
  return null;
}

/** The boxes whose name begins with `typed`. Their own names come before their aliases. */
export function boxesNamed(rules: Rules, typed: string): readonly Box[] {
  const start = typed.trim().toUpperCase();
  const begins = (name: string): boolean => name.toUpperCase().startsWith(start);
  const byName = rules.boxes.filter((box) => begins(box.name));
  return byName.length > 0 ? byName : rules.boxes.filter((box) => box.aliases?.some(begins));
}
