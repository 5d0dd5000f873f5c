/** Text laid out on the LCD: twelve cells, each with a place for punctuation after it. */
import { byteOf, bytesToText } from '../characters.ts';

export const CELLS = 12;

export const TEXT_MARK = 'ᵀ';
export const GOOSE = '⊱';

/** What shows for a byte that has no shape: all segments. */
const STARBURST = '▓';

/** Bytes with a shape that is not ASCII's. ⑴ to ⑷ are the hangman, drawn stroke by stroke. */
const SHAPES = new Map([
  [0, '‾'],
  [1, '⑷'],
  [4, '⑵'],
  [5, '⑶'],
  [6, '⑴'],
  [12, 'µ'],
  [13, '∠'],
  [29, '≠'],
  [96, TEXT_MARK],
]);

function shapeOf(character: string): string {
  const byte = byteOf(character);
  const hasNone = byte < 32 || (byte > byteOf('e') && byte < byteOf('Σ')) || byte > 127;
  return SHAPES.get(byte) ?? (hasNone ? STARBURST : character);
}

/** A text of ALPHA or of a register, in the shapes that the display gives its bytes. */
export const toShapes = (text: string): string => Array.from(text, shapeOf).join('');

const SHAPE_BYTES = new Map([...SHAPES].map(([byte, shape]) => [shape, byte]));

/** The text that the display's shapes stand for. A starburst no longer tells its byte. */
export const fromShapes = (shapes: string): string =>
  bytesToText(Array.from(shapes, (shape) => SHAPE_BYTES.get(shape) ?? byteOf(shape)));

export interface LcdCell {
  readonly character: string;
  readonly mark: '' | '.' | ',' | ':';
}

/** A mark with no character before it gets a blank cell of its own. */
export function splitCells(text: string): LcdCell[] {
  return Array.from(text.matchAll(/([^.,:])([.,:]?)|([.,:])/gu), ([, character, mark, alone]) => ({
    character: character ?? ' ',
    mark: (mark ?? alone) as LcdCell['mark'],
  }));
}

export const joinCells = (cells: readonly LcdCell[]): string =>
  cells
    .map(({ character, mark }) => character + mark)
    .join('')
    .replace(/ +$/, '');

/** Always twelve: a short text is padded with blanks, and a long one shows its end. */
export function toCells(text: string): LcdCell[] {
  const cells = splitCells(text).slice(-CELLS);
  return Array.from({ length: CELLS }, (_, index) => cells[index] ?? { character: ' ', mark: '' });
}

/** What is left of a text in the display: punctuation inline, trailing blanks cut. */
export const fitDisplay = (text: string): string => joinCells(splitCells(text).slice(-CELLS));

/** What the display shows at each step of scrolling a long text, except the last step. */
export function scrollFrames(text: string): string[] {
  const cells = splitCells(text);
  return cells.slice(CELLS).map((_, start) => joinCells(cells.slice(start, start + CELLS)));
}
