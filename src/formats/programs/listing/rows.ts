/** The lines of a listing's text as rows of words, and what can be told of a row at a glance. */
import type { Slots } from '../../../hp41/module.ts';
import { countDigits } from '../../../hp41/numberText.ts';
import { moduleFunctionCalled } from '../../functionNames.ts';
import { LIMITS, refuseOver } from '../../limits.ts';
import type { Skipped } from '../lines.ts';
import { isExponent } from '../numbers.ts';
import { tryInstruction } from './instructions.ts';
import { withPlainBlanks, wordsOf, type Word } from './words.ts';

/** A line of the text that has words on it. */
export interface Row {
  readonly line: number;
  readonly written: string;
  readonly words: readonly Word[];
}

export const lineNumberIn = (word: Word | undefined): number | undefined =>
  word && /^\d{1,4}[-.:]?$/.test(word.written) ? parseInt(word.written) : undefined;

/** How wide a line number is written. */
export const digitCount = (word: Word | undefined): number => countDigits(word?.written ?? '');

/** Nobody writes a number line as `07`, so this can only be a line's number. */
export const isZeroPadded = (word: Word | undefined): boolean =>
  lineNumberIn(word) !== undefined && /^0\d/.test(word?.written ?? '');

/** Whether the word at this index is a line number with an instruction after it. */
export const opensLine = (words: readonly Word[], at: number): boolean =>
  lineNumberIn(words[at]) !== undefined && words[at + 1]?.begins !== undefined;

/** `12 E3` is line 12 in one listing, and twelve thousand in another. */
export const mayBeOneNumber = ({ words: [first, second, third] }: Row): boolean =>
  !third && isExponent(second?.written ?? '') && !first?.written.startsWith('0');

/** The words from this index up to the next wide gap. */
export function cellAt(words: readonly Word[], from: number): readonly Word[] {
  let end = from + 1;
  while (words[end]?.startsCell === false) end++;
  return words.slice(from, end);
}

/** How many instructions these words are, or 0 if they are anything else. */
export function countInstructions(words: readonly Word[]): number {
  let count = 0;
  for (let at = 0; at < words.length; count++) {
    const found = words[at]?.begins;
    if (!found) return 0;
    at += found.length;
  }
  return count;
}

/** Whether an instruction stands at this index, and its cell holds nothing but others. */
export function readsFrom(words: readonly Word[], at: number): boolean {
  const next = at + (words[at]?.begins?.length ?? 0);
  if (next === at) return false;
  return words[next]?.startsCell !== false || countInstructions(cellAt(words, next)) > 0;
}

/** Some of a row's words, as text that is left out. */
export function skipped({ line, written }: Row, words: readonly Word[]): Skipped {
  const last = words.at(-1);
  return {
    line,
    text: written.slice(words[0]?.at, last && last.at + last.written.length),
    readsAsProgram: countInstructions(cellAt(words, 0)) > 0,
  };
}

/**
 * Gives a test of whether a number, on the row at some index, would go on from a line number of that
 * row or the one above, or lead to one of that row or the one below. Rows without any are passed over.
 */
export function numberingOf(rows: readonly Row[]): (at: number, number?: number) => boolean {
  const numbers = rows.map(
    ({ words }) =>
      new Set(words.flatMap((word, at) => (opensLine(words, at) ? [lineNumberIn(word)] : []))),
  );
  const nearest = (sets: typeof numbers): ((typeof numbers)[number] | undefined)[] => {
    let last: (typeof numbers)[number] | undefined;
    return sets.map((set) => {
      const before = last;
      if (set.size > 0) last = set;
      return before;
    });
  };
  const [above, below] = [nearest(numbers), nearest(numbers.toReversed()).reverse()];
  return (at, number = NaN) =>
    [above[at], numbers[at]].some((set) => set?.has(number - 1)) ||
    [below[at], numbers[at]].some((set) => set?.has(number + 1));
}

/** Some browsers copy each cell of a table to a line of its own: `01`, `LBL "A"`, `02`, … */
function withCellsJoined(rows: readonly Row[]): Row[] {
  const isCell = (row: Row | undefined, number: number): boolean =>
    row?.words.length === 1 &&
    lineNumberIn(row.words[0]) === number &&
    (number > 9 || isZeroPadded(row.words[0]));
  const joined: Row[] = [];
  let expected = NaN;
  for (let at = 0; at < rows.length; at++) {
    const [row, next, ...later] = rows.slice(at, at + 5);
    if (isCell(row, 1) && later.some((it) => isCell(it, 2))) expected = 1;
    if (row && next && isCell(row, expected)) {
      joined.push({ ...next, words: [...row.words, ...next.words] });
      [at, expected] = [at + 1, expected + 1];
    } else if (row) joined.push(row);
  }
  return joined;
}

/** Modules have programs called DAYS and ROOTS, so a name without quotes must be in capitals. */
function withPluggedFunction(slots: Slots, word: Word): Word {
  const { written, text } = word;
  const isName =
    text !== undefined || (/\p{Lu}/u.test(written) && written === written.toUpperCase());
  const plugged = isName && moduleFunctionCalled(slots, text ?? written)?.code;
  return plugged ? { ...word, plugged } : word;
}

export function rowsOf(text: string, slots: Slots): Row[] {
  refuseOver(LIMITS.programBytes, text.length, 'listing');
  const rows = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const written = withPlainBlanks(line);
    const split = wordsOf(written).map((word) => withPluggedFunction(slots, word));
    refuseOver(LIMITS.listingLineWords, split.length, 'words');
    const words = split.map((word, at) => ({ ...word, begins: tryInstruction(split, at) }));
    return words.length > 0 ? [{ line: index + 1, written, words }] : [];
  });
  return withCellsJoined(rows);
}

/** What a row suggests of its listing. Prose suggests nothing. */
function styleOf(row: Row): 'numbered' | 'plain' | undefined {
  const { words } = row;
  if (words.some((word, at) => word.startsCell && isZeroPadded(word) && opensLine(words, at))) {
    return 'numbered';
  }
  if (opensLine(words, 0)) {
    const rest = words.slice(1 + (words[1]?.begins?.length ?? 0));
    const goesOnBare = lineNumberIn(rest[0]) === undefined && countInstructions(rest) > 0;
    if (goesOnBare) return 'plain';
    return mayBeOneNumber(row) ? undefined : 'numbered';
  }
  if (words.length > 1 && isZeroPadded(words[0])) return 'numbered';
  if (readsFrom(words, 0)) return 'plain';
  return words.some((word, at) => word.startsCell && opensLine(words, at)) ? 'numbered' : undefined;
}

/** Whether the listing has line numbers, as most of its rows suggest. */
export function hasLineNumbers(rows: readonly Row[]): boolean {
  const styles = rows.map(styleOf);
  const count = (wanted: string): number => styles.filter((style) => style === wanted).length;
  return count('numbered') >= Math.max(count('plain'), 1);
}
