/**
 * A line of the printer's paper: 168 columns of dots, or 24 characters of 7 columns each. Thousands
 * of lines are kept, so a line is a string with one code unit for each mark on it.
 */
export type PaperLine = string;

export const CHARACTER_WIDTH = 7;
export const DOTS_IN_COLUMN = 7;
export const LINE_CHARACTERS = 24;
export const LINE_WIDTH = LINE_CHARACTERS * CHARACTER_WIDTH;

const KINDS = ['character', 'wideCharacter', 'dots', 'gap'] as const;

/** The printer's characters, and the seven dots of a column, have this many values. */
export const MARK_VALUES = 0x80;

export interface Mark {
  readonly kind: (typeof KINDS)[number];
  /** A character's code, a column's dots with the top one as the lowest bit, or a gap's width. */
  readonly value: number;
}

export const mark = (kind: Mark['kind'], value: number): PaperLine =>
  String.fromCharCode(KINDS.indexOf(kind) * MARK_VALUES + value);

export const isPaperLine = (text: string): boolean =>
  text.split('').every((unit) => unit.charCodeAt(0) < KINDS.length * MARK_VALUES);

function readMark(unit: string): Mark {
  const code = unit.charCodeAt(0);
  return { kind: KINDS[Math.floor(code / MARK_VALUES)] ?? 'gap', value: code % MARK_VALUES };
}

export const marksOf = (line: PaperLine): Mark[] => Array.from(line, readMark);

function markWidth({ kind, value }: Mark): number {
  if (kind === 'gap') return value;
  return kind === 'dots' ? 1 : CHARACTER_WIDTH * (kind === 'character' ? 1 : 2);
}

/** Each mark with the column at which it begins. */
export function placedMarks(line: PaperLine): (Mark & { readonly column: number })[] {
  let end = 0;
  return marksOf(line).map((it) => {
    const column = end;
    end += markWidth(it);
    return { ...it, column };
  });
}

/** A line's width in columns. It avoids `marksOf`, since it runs for every column that is added. */
export function widthOf(line: PaperLine): number {
  let width = 0;
  for (const unit of line) width += markWidth(readMark(unit));
  return width;
}

/** So many empty columns: blanks, and a gap for the rest. The scale is 2 for double width. */
export function space(columns: number, scale = 1): PaperLine {
  const [blanks, rest] = [Math.floor(columns / CHARACTER_WIDTH), columns % CHARACTER_WIDTH];
  return ' '.repeat(blanks * scale) + (rest > 0 ? mark('gap', rest * scale) : '');
}

export const flushRight = (line: PaperLine): PaperLine => space(LINE_WIDTH - widthOf(line)) + line;

/** As many of the marks as fit on one line, and the rest. */
export function splitAtEdge(marks: PaperLine): [line: PaperLine, rest: PaperLine] {
  const end = placedMarks(marks).findIndex((it) => it.column + markWidth(it) > LINE_WIDTH);
  return end < 0 ? [marks, ''] : [marks.slice(0, end), marks.slice(end)];
}

export const withoutTrailingBlanks = (line: PaperLine): PaperLine => line.replace(/ +$/, '');
