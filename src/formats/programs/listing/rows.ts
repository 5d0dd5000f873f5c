/** The lines of a listing's text as rows of words, without what a forum or a web page has added. */
import type { Slots } from '../../../hp41/module.ts';
import type { Instruction } from '../../../hp41/state.ts';
import { moduleFunctionCalled } from '../../functionNames.ts';
import { LIMITS, refuseOver } from '../../limits.ts';
import { isEnd, isLabel } from '../lines.ts';
import { tryInstruction } from './instructions.ts';
import {
  areInstructions,
  instructionsIn,
  isZeroPadded,
  lineNumberIn,
  lookOf,
  matchCase,
  type Look,
} from './looks.ts';
import { withPlainBlanks, wordsOf, type Word } from './words.ts';

/** A line of the text that has words on it. */
export interface Row {
  readonly line: number;
  /** Its place among the rows. */
  readonly index: number;
  /** Counts the blank lines above. In a double-spaced text, single blank lines do not count. */
  readonly paragraph: number;
  readonly written: string;
  readonly words: readonly Word[];
  /** What it would be if it had no line number, and the instructions that it would then begin with. */
  readonly look: Look;
  readonly instructions: readonly Instruction[];
  /** On a line of a numbered program: its number, and any words to the left. numbered.ts adds them. */
  readonly number?: number;
  readonly numberWord?: Word;
  readonly leftMargin?: readonly Word[];
}

export const isCode = ({ look }: Row): boolean => look === 'code';

export const hasEnd = ({ instructions }: Row): boolean => instructions.some(isEnd);

export const hasLabel = ({ instructions }: Row): boolean => instructions.some(isLabel);

export const mayBeLine = ({ look }: Row): boolean => look === 'code' || look === 'mistyped';

type SplitRow = Omit<Row, 'index' | 'look' | 'instructions'>;

/**
 * Lines that begin with `>`, as in a quoted post. Before a text or a label, `>` may be the
 * listing's.
 */
const QUOTED_LINES = /(?:^>.*\n?)+/gm;
const SURELY_QUOTED = /^>[> ]*(?![>\s"“'‘]|LBL|$)/im;

/** A cell of a Markdown table that is set as code. */
const CODE_CELL = /(?<=\| )`([^`|\n]+)`(?= +\|)/g;

/** A whole program on one line, such as `LBL "A"; 2; *; END`. */
const ONE_LINER = /^LBL [^;]{1,12}(?:(?<=\S); [^;]+){3}/i;

function withoutQuoteMarks(text: string): string {
  return text.replace(QUOTED_LINES, (lines) => {
    const depth = SURELY_QUOTED.exec(lines)?.[0].match(/>/g)?.length ?? 0;
    return lines.replace(new RegExp(`^(> *){0,${depth}}`, 'gm'), '');
  });
}

/** Modules have programs called DAYS and ROOTS, so a name without quotes must be in capitals. */
function pluggedCode(slots: Slots, { written, text }: Word): number | undefined {
  const isName = text !== undefined || (/\p{Lu}/u.test(written) && !/\p{Ll}/u.test(written));
  return (isName && moduleFunctionCalled(slots, text ?? written)?.code) || undefined;
}

function readWords(written: string, semicolon: 'comment' | 'gap', slots: Slots): Word[] {
  const words = wordsOf(written, semicolon);
  refuseOver(LIMITS.listingLineWords, words.length, 'words');
  for (const word of words) word.plugged = pluggedCode(slots, word);
  words.forEach((word, at) => (word.begins = tryInstruction(words, at)));
  return words;
}

/** A semicolon begins a comment, except between instructions: `+; SQRT` or `PI ; * ; SQRT`. */
function wordsIn(written: string, slots: Slots): Word[] {
  if (ONE_LINER.test(written)) return readWords(written, 'gap', slots);
  const words = readWords(written, 'comment', slots);
  const last = words.at(-1);
  if (!last || !/^;|^\s+;.+;/.test(written.slice(last.at + last.written.length))) return words;
  const all = readWords(written, 'gap', slots);
  const rest = all.slice(words.length);
  return areInstructions(rest) && matchCase(rest, words) ? all : words;
}

/**
 * Drops the dashes of `1 - LBL "A"`. They could be subtractions, unless one precedes a LBL or an
 * END.
 */
function withoutDashes(rows: readonly SplitRow[]): readonly SplitRow[] {
  const isDash = (words: readonly Word[], at: number): boolean =>
    /^[-–—:]$/.test(words[at]?.written ?? '') &&
    lineNumberIn(words[at - 1]) !== undefined &&
    words[at - 1]?.startsCell === true &&
    at + 1 < words.length;
  const dashed = rows.filter(({ words }) => isDash(words, 1));
  const isShown = dashed.some(({ words }) => /^(LBL|END)$/i.test(words[2]?.written ?? ''));
  if (dashed.length < 2 || !isShown) return rows;
  return rows.map((row) => ({
    ...row,
    words: row.words.filter((_, at) => !isDash(row.words, at)),
  }));
}

/** Some browsers copy each cell of a table to a line of its own: `01`, `LBL "A"`, `02`, … */
function withCellsJoined(rows: readonly SplitRow[]): SplitRow[] {
  const isCell = (row: SplitRow | undefined, number: number): boolean =>
    row?.words.length === 1 &&
    lineNumberIn(row.words[0]) === number &&
    (number > 9 || isZeroPadded(row.words[0]));
  const joined: SplitRow[] = [];
  let expected = NaN;
  for (let at = 0; at < rows.length; at++) {
    const [row, next] = [rows[at], rows[at + 1]];
    if (isCell(row, 1) && rows.slice(at + 2, at + 5).some((it) => isCell(it, 2))) expected = 1;
    if (row && next && isCell(row, expected)) {
      joined.push({ ...next, words: [...row.words, ...next.words] });
      [at, expected] = [at + 1, expected + 1];
    } else if (row) joined.push(row);
  }
  return joined;
}

export function rowsOf(text: string, slots: Slots): readonly Row[] {
  refuseOver(LIMITS.programBytes, text.length, 'listing');
  const trimmed = text.split(/\r\n?|\n/).map(withPlainBlanks);
  const plain = withoutQuoteMarks(trimmed.join('\n')).replace(CODE_CELL, '$1');
  const isDoubleSpaced = !/.\n./.test(plain);
  let paragraph = 0;
  const rows = plain.split('\n').flatMap((written, index, lines) => {
    const isBlank = written === '' && !(isDoubleSpaced && lines[index - 1]);
    if (isBlank || written.startsWith('```')) paragraph++;
    const words = wordsIn(written, slots);
    return words.length > 0 ? [{ line: index + 1, paragraph, written, words }] : [];
  });
  return withoutDashes(withCellsJoined(rows)).map((row, index) => {
    const look = lookOf(row.words);
    return { index, look, instructions: look === 'code' ? instructionsIn(row.words) : [], ...row };
  });
}
