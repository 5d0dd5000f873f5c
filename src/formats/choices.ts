/** A card's choices as text, such as `134 13 k`: the dice to throw again, or a row's letter from a. */
import type { Choice } from '../game/dealt.ts';

const ROWS = [...'abcdefghijklmnopqrstuvwxyz'];

export const spellChoices = (choices: readonly Choice[]): string =>
  choices.map((it) => ('row' in it ? ROWS[it.row] : it.dieNumbers.join(''))).join(' ');

/** Any other word gives a row that no card has. Only playing the choices tells whether they are a game. */
export const choicesSpelled = (text: string): Choice[] =>
  text
    .split(' ')
    .map((word) =>
      /^[1-5]+$/.test(word) ? { dieNumbers: [...word].map(Number) } : { row: ROWS.indexOf(word) },
    );
