/**
 * Programs as text. We write one dialect, and read those of printers, web pages, hp41uc and Free42.
 * words.ts splits a line, this file finds the line numbers, instructions.ts reads what follows each,
 * and columns.ts puts a table in order.
 */
import type { Instruction } from '../../hp41/state.ts';
import { excerpt, reading, refuse } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';
import { inReadingOrder, type ListedInstruction } from './columns.ts';
import { takeInstruction } from './instructions.ts';
import { withOneEnd } from './lines.ts';
import { isExponent } from './numbers.ts';
import { spellInstruction } from './quoting.ts';
import { wellFormed } from './synthetic.ts';
import { wordsOf, type Word } from './words.ts';

/** A line of the text that has some program on it. */
interface Row {
  readonly line: number;
  readonly words: readonly Word[];
}

const lineNumberIn = (word: Word | undefined): number | undefined =>
  word && /^\d{1,4}[.:]?$/.test(word.written) ? parseInt(word.written) : undefined;

/** `12 E3` is line 12 in one listing, and twelve thousand in another. */
const mayBeOneNumber = ({ words: [first, second, third] }: Row): boolean =>
  !third && isExponent(second?.written ?? '') && !first?.written.startsWith('0');

const looksNumbered = (row: Row): boolean =>
  row.words.length > 1 && lineNumberIn(row.words[0]) !== undefined;

/** Some browsers copy each cell of a table to a line of its own: `01`, `LBL "A"`, `02`, … */
function withCellsJoined(rows: readonly Row[]): readonly Row[] {
  const isNumberCell = ({ words }: Row, at: number): boolean =>
    words.length === 1 && lineNumberIn(words[0]) === at / 2 + 1;
  const isSplit =
    rows.length > 2 &&
    rows.length % 2 === 0 &&
    rows[0]?.words[0]?.written.startsWith('0') &&
    rows.every((row, at) => at % 2 === 1 || isNumberCell(row, at));
  if (!isSplit) return rows;
  return rows.flatMap(({ line, words }, at) =>
    at % 2 === 1 ? [{ line, words: [...(rows[at - 1]?.words ?? []), ...words] }] : [],
  );
}

function rowsOf(text: string): readonly Row[] {
  const rows = text.split(/\r\n?|\n/).flatMap((written, index) => {
    const line = index + 1;
    const words = onLine(line, undefined, () => wordsOf(written));
    refuseOver(LIMITS.listingLineWords, words.length, 'words');
    return words.length > 0 ? [{ line, words }] : [];
  });
  return withCellsJoined(rows);
}

const onLine = <T>(line: number, number: number | undefined, read: () => T): T =>
  reading(
    (say, why) =>
      number === undefined || number === line
        ? say.onLine(line, why)
        : say.program.onNumberedLine(line, number, why),
    read,
  );

/** A numbered row may hold many instructions, each after its number. Any other holds one. */
function entriesOf({ line, words: all }: Row, isNumbered: boolean): ListedInstruction[] {
  const words = [...all];
  const entries: ListedInstruction[] = [];
  while (words.length > 0) {
    const number = isNumbered ? lineNumberIn(words.shift()) : undefined;
    const instruction = onLine(line, number, () => {
      const first = words.shift() ?? refuse((say) => say.program.onlyNumbered(number ?? line));
      const read = wellFormed(takeInstruction(first, words));
      const [next] = words;
      if (!next || (isNumbered && lineNumberIn(next) !== undefined)) return read;
      return refuse((say) => say.program.leftOver(excerpt(next.written)));
    });
    entries.push({ number, instruction });
  }
  return entries;
}

/** A numbered listing may have lines without numbers, where somebody has edited it. */
function numberedEntries(rows: readonly Row[]): ListedInstruction[][] {
  let last = 0;
  return rows.map((row, at) => {
    const number = lineNumberIn(row.words[0]) ?? NaN;
    const next = lineNumberIn(rows[at + 1]?.words[0]) ?? Infinity;
    const isBetween = last < number && number <= next;
    const isInRun = isBetween || (number !== last && next === number + 1);
    const fillsGap = number === last + 1 && next === last + 2;
    const entries = entriesOf(row, looksNumbered(row) ? isInRun || !mayBeOneNumber(row) : fillsGap);
    // The next row goes on from this one's end, or else from its start, down a column.
    last = entries.findLast((entry) => (entry.number ?? NaN) <= next)?.number ?? last;
    return entries;
  });
}

/** One or more programs, each with its END. */
export function parseListing(text: string): Instruction[] {
  refuseOver(LIMITS.programBytes, text.length, 'listing');
  const rows = rowsOf(text);
  const clear = rows.filter((row) => !looksNumbered(row) || !mayBeOneNumber(row));
  const isNumbered = clear.length > 0 && clear.filter(looksNumbered).length * 2 >= clear.length;
  const entries = isNumbered ? numberedEntries(rows) : rows.map((row) => entriesOf(row, false));
  return withOneEnd(inReadingOrder(entries));
}

/** Each program is numbered from 01. */
export function makeListing(instructions: readonly Instruction[]): string {
  let number = 0;
  const lines = instructions.map((instruction) => {
    const line = `${String(++number).padStart(2, '0')} ${spellInstruction(instruction)}\n`;
    if (instruction.kind === 'end') number = 0;
    return line;
  });
  return lines.join('');
}
