/** Text laid out on the LCD: twelve cells, each with a place for punctuation after it. */
import { byteOf } from '../characters.ts';

export const CELLS = 12;

/** Two signs that the display has and no text can hold. */
export const TEXT_MARK = 'ᵀ';
export const GOOSE = '⊱';

/** What shows for a byte that has no shape: all segments. */
const STARBURST = '▓';

/** The shapes of the bytes below the blank that have one. */
const LOW_SHAPES: Readonly<Record<number, string>> = { 0: '‾', 12: 'µ', 13: '∠', 29: '≠' };

function shapeOf(character: string): string {
  const byte = byteOf(character);
  if (byte < 32) return LOW_SHAPES[byte] ?? STARBURST;
  const hasNone = (byte > byteOf('e') && byte < byteOf('Σ')) || (byte > 127 && byte < 256);
  return hasNone ? STARBURST : character;
}

/** A text of ALPHA or of a register, in the shapes that the display gives its bytes. */
export const toShapes = (text: string): string => Array.from(text, shapeOf).join('');

export interface Cell {
  readonly character: string;
  readonly mark: '' | '.' | ',' | ':';
}

/** A mark with no character before it gets a blank cell of its own. */
function split(text: string): Cell[] {
  return Array.from(text.matchAll(/([^.,:])([.,:]?)|([.,:])/gu), ([, character, mark, alone]) => ({
    character: character ?? ' ',
    mark: (mark ?? alone) as Cell['mark'],
  }));
}

const join = (cells: readonly Cell[]): string =>
  cells
    .map(({ character, mark }) => character + mark)
    .join('')
    .replace(/ +$/, '');

/** Always twelve: a short text is padded with blanks, and a long one shows its end. */
export function toCells(text: string): Cell[] {
  const cells = split(text).slice(-CELLS);
  return Array.from({ length: CELLS }, (_, index) => cells[index] ?? { character: ' ', mark: '' });
}

/** What is left of a text in the display: punctuation inline, trailing blanks cut. */
export const fitDisplay = (text: string): string => join(split(text).slice(-CELLS));

/** The views of a long text as it moves left, all but the last. */
export function scrollFrames(text: string): string[] {
  const cells = split(text);
  return cells.slice(CELLS).map((_, start) => join(cells.slice(start, start + CELLS)));
}
