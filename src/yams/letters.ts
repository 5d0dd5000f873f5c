import type { Box } from '../game/rules.ts';
import { KEY_NAMES, keyForLetter, type KeyName } from '../hp41/keys.ts';
import type { Config, Letters } from './machine.ts';

export const letterOf = (box: Box, letters: Letters): string => letters[box.id] ?? box.letter;

export const digitKeys = (digits: number): KeyName[] => [...String(digits)] as KeyName[];

/** A digit, + and - are keys themselves. A letter is the key that bears it in blue. */
export function keyOf(box: Box, letters: Letters): KeyName {
  const letter = letterOf(box, letters);
  const key = KEY_NAMES.find((name) => name === letter) ?? keyForLetter(letter);
  if (!key) throw new RangeError(`no key bears "${letter}"`);
  return key;
}

export const boxOnKey = ({ rules, letters }: Config, key: KeyName): Box | undefined =>
  rules.boxes.find((box) => keyOf(box, letters) === key);
