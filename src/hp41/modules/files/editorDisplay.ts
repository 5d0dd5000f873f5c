/** What the editor shows: a record's number and text, moved along so that the cursor is in view. */
import { CELLS, joinCells, splitCells, toShapes, type LcdCell } from '../../display/cells.ts';
import { twoDigits } from '../../display/lines.ts';
import type { TextFile } from '../../fileState.ts';
import { clampIndex } from '../../value.ts';
import { presentRecord } from './records.ts';

/** The cursor keeps to this cell while there is text on both sides of the display. */
const CURSOR_CELL = 5;

/** The cursor takes turns with a character. Punctuation only blinks. */
const underCursor = (cell: LcdCell, shape: string): LcdCell =>
  shape === cell.mark ? { ...cell, mark: '' } : { ...cell, character: shape === '_' ? ' ' : '_' };

export function recordText(file: TextFile, showsCursor: boolean): string {
  const heading = `${twoDigits(file.record)} `;
  const cursor = heading.length + file.character;
  const line = (heading + toShapes(presentRecord(file))).padEnd(cursor + 1);
  const cursorCell = splitCells(line.slice(0, cursor + 1)).length - 1;
  const cells = splitCells(line).map((cell, at) =>
    showsCursor && at === cursorCell ? underCursor(cell, line.charAt(cursor)) : cell,
  );
  const first = clampIndex(cursorCell - CURSOR_CELL, cells.length - CELLS);
  return joinCells(cells.slice(first, first + CELLS));
}
