/** Reads the rows of a program cell by cell. A cell is the words between two wide gaps. */
import { doubtAbout, part, textOf, type Entry, type Finding } from './findings.ts';
import {
  areInstructions,
  areNumbers,
  cellsOf,
  leadingInstructions,
  lineNumberIn,
  lookOf,
  matchCase,
} from './looks.ts';
import { isCode, type Row } from './rows.ts';
import type { Word } from './words.ts';

type Cell = readonly Word[];

/** A row of this many instructions is not mistaken for one with a comment. */
const SURELY_SEVERAL = 4;

const entriesOf = (row: Row, cell: Cell, number?: number): Entry[] =>
  leadingInstructions(cell).flatMap((words) => {
    const instruction = words[0]?.begins?.instruction;
    return instruction ? { kind: 'entry', row, words, instruction, number } : [];
  });

/** Whether a later cell is code. Lower case beside capitals, bare numbers and repeats are comments. */
const isLikeCode = (row: Row, cell: Cell, first: Cell): boolean =>
  areInstructions(cell) &&
  matchCase(cell, first) &&
  !areNumbers(cell) &&
  textOf(row, cell) !== textOf(row, first);

/**
 * Whether rows hold several instructions: only if most of the text beyond wide gaps looks like
 * code.
 */
function hasRowsOfSeveral(rows: readonly Row[]): boolean {
  const answers = rows.flatMap((row) => {
    const [first = [], ...beside] = cellsOf(row.words);
    return beside.length > 0 ? beside.some((cell) => isLikeCode(row, cell, first)) : [];
  });
  return answers.filter(Boolean).length > answers.length / 2;
}

/** Whether the cell's first number could be a line's, as in `1 STO 01` or `1 - SIN`. */
function mayBeNumbered(cell: Cell): boolean {
  const rest = cell.slice(cell[1]?.written === '-' && cell.length > 2 ? 2 : 1);
  return (
    lineNumberIn(cell[0]) !== undefined &&
    cell[0]?.begins?.length === 1 &&
    rest[0]?.begins?.length === rest.length
  );
}

/** Reads the cells after a row's first as comments, with a doubt if one could be instructions. */
function asComments(row: Row, cells: readonly Cell[], first: Cell): Finding[] {
  const code = cells.find((cell) =>
    row.number === undefined ? areInstructions(cell) : isLikeCode(row, cell, first),
  );
  return [
    ...cells.map((cell) => part('comment', row, cell)),
    ...(code ? [doubtAbout(row, 'comment', code)] : []),
  ];
}

/** Reads the cells after a row's first as instructions, with a doubt unless the row has many. */
function asCode(row: Row, cells: readonly Cell[], first: Cell): Finding[] {
  const code = cells.find(areInstructions);
  const isSure = row.instructions.length >= SURELY_SEVERAL;
  return [
    ...cells.flatMap((cell): Finding | Finding[] => {
      if (areInstructions(cell)) return entriesOf(row, cell);
      return part(
        lookOf(cell) === 'mistyped' && matchCase(cell, first) ? 'fault' : 'comment',
        row,
        cell,
      );
    }),
    ...(code && !isSure ? [doubtAbout(row, 'notComment', code)] : []),
  ];
}

function readRow(row: Row, hasSeveral: boolean): Finding[] {
  const [first = [], ...beside] = cellsOf(row.words);
  // In `02 +   5 *`, the 5 looks like a line number that does not fit, so the cell is a comment.
  const areCode = hasSeveral && !(row.number !== undefined && beside.some(mayBeNumbered));
  return [
    ...(row.leftMargin?.length ? [part('comment', row, row.leftMargin)] : []),
    ...entriesOf(row, first, row.number),
    ...(mayBeNumbered(first) ? [doubtAbout(row, 'constant', first.slice(0, 1))] : []),
    ...(areCode ? asCode : asComments)(row, beside, first),
  ];
}

/** Among numbered lines, `43 E3` could be a line 43 that is out of its place. */
const NUMBER_OR_LINE = /^\d\d+\s+E-?\d*$/i;

/** A mistyped row is a fault, and a row of prose gives nothing. */
export function readProgram(rows: readonly Row[]): Finding[] {
  const code = rows.filter(isCode);
  const hasSeveral = hasRowsOfSeveral(code);
  const unnumbered = code.filter(({ number }) => number === undefined);
  const amongNumbered = unnumbered.length < code.length ? unnumbered : [];
  return [
    ...code.flatMap((row) => readRow(row, hasSeveral)),
    ...rows.filter(({ look }) => look === 'mistyped').map((row) => part('fault', row)),
    ...amongNumbered
      .filter(({ written }) => NUMBER_OR_LINE.test(written))
      .map((row) => doubtAbout(row, 'constant', row.words.slice(0, 1))),
  ];
}
