/** The rows that may have been wrongly left out of a program, or wrongly taken into one. */
import { blocksOf, mayBeExample, type Extent } from './extent.ts';
import { doubtAbout, type Doubt } from './findings.ts';
import { areInstructions, cellsOf, hasSmallLetters } from './looks.ts';
import { hasLabel, isCode, mayBeLine, type Row } from './rows.ts';

/** A row in capitals, or one that asks for a value, could be a text without its quotes. */
const LIKE_TEXT = /^[^a-z]*$|[?=]$/;

/** Prose within a program that could be a mistyped line, a line after its comment, or a text. */
const mayHideLine = (row: Row): boolean =>
  !mayBeLine(row) &&
  (row.look === 'unclear' ||
    cellsOf(row.words).some(areInstructions) ||
    LIKE_TEXT.test(row.written));

/** A label, or a line 01 in capitals, could begin a program wherever it stands. */
const mayBeginProgram = (row: Row): boolean =>
  hasLabel(row) ||
  (/^0+1\b/.test(row.written) && !!row.words[1]?.begins && !hasSmallLetters(row.words));

/** Doubts about whole rows. `taken` has the indexes of the rows that were read as program lines. */
export function rowDoubts(
  rows: readonly Row[],
  programs: readonly Extent[],
  taken: ReadonlySet<number>,
): Doubt[] {
  const isTaken = (row?: Row): boolean => row !== undefined && taken.has(row.index);

  /**
   * Whether a block that was left out lies between two program lines, or next to one. A block that
   * looks like an example counts as next to a line only if no blank line parts them.
   */
  function isByProgram(block: [Row, ...Row[]]): boolean {
    const [first] = block;
    const lines = [rows[first.index - 1], rows[first.index + block.length]].filter(isTaken);
    const isNear = (line?: Row): boolean =>
      line?.paragraph === first.paragraph || !mayBeExample(block);
    return lines.length === 2 || (isCode(first) && lines.some(isNear));
  }

  const leftOut = blocksOf(rows.filter((row) => mayBeLine(row) && !isTaken(row)));
  const afterProse = rows.filter((row, at) => at > 0 && isTaken(row) && !isTaken(rows[at - 1]));
  const unsure = new Set([
    ...programs.flatMap((program) => [...program.unsure, ...program.rows.filter(mayHideLine)]),
    ...leftOut
      .filter((block) => isByProgram(block) || block.some(mayBeginProgram))
      .map(([first]) => first),
    ...afterProse.filter((row) => isCode(row) && mayBeExample([row])),
  ]);
  return [...unsure].flatMap((row) =>
    row ? doubtAbout(row, isTaken(row) ? 'takenIn' : 'leftOut') : [],
  );
}
