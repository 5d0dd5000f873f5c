import fc from 'fast-check';
import { KEY_NAMES } from '../src/hp41/keys.ts';
import { parseScript } from '../src/formats/keyScript.ts';
import { RULE_IDS } from '../src/variants/ruleSets.ts';
import { people } from './support.ts';

export const anyOptions = fc.record({
  rules: fc.constantFrom(...RULE_IDS),
  dice: fc.constantFrom('original', 'fair', 'duplicate'),
  honour: fc.boolean(),
  order: fc.constantFrom('rotate', 'card'),
  seats: fc.constantFrom(people('A'), people('A'), people('A', 'B')),
});

export const anySeed = fc.integer({ min: 1, max: 999_999 });

const scripts = (...texts) => fc.constantFrom(...texts.map((text) => parseScript(text)));
const box = fc.constantFrom(...parseScript('1 2 3 4 5 6 + - B C F Y S L'));

/** Mostly the game's own keys, so that games get finished; any other key now and then. */
export const anyEvents = fc
  .array(
    fc.oneof(
      { weight: 12, arbitrary: box.map((key) => ['R/S', key, '0', 'R/S', 'R/S']) },
      { weight: 6, arbitrary: scripts('1', '2', '3', '4', '5', 'ENTER', '1 3 ENTER', 'BACK') },
      { weight: 1, arbitrary: scripts('ON ON R/S', 'ALPHA', 'ALPHA T W ALPHA') },
      { weight: 1, arbitrary: fc.constant(['TIMEOUT']) },
      { weight: 2, arbitrary: fc.constantFrom(...KEY_NAMES).map((key) => [key]) },
    ),
    { maxLength: 250, size: 'max' },
  )
  .map((runs) => runs.flat());
