/** Judges words by themselves, without the rows above or below: are they code, a typo or prose? */
import { countDigits } from '../../../hp41/numberText.ts';
import type { Instruction } from '../../../hp41/state.ts';
import { hasUndecodedByte } from '../../text.ts';
import { beginsInstruction, isOperand } from './instructions.ts';
import type { Word } from './words.ts';

/** A line number is written as `1`, `01`, `001`, `1.`, `1)` or `001-`. */
export const lineNumberIn = (word: Word | undefined): number | undefined =>
  word && /^\d{1,4}[-.:)]?$/.test(word.written) ? parseInt(word.written) : undefined;

/** Nobody writes a constant as `07`, so this can only be a line number. */
export const isZeroPadded = (word: Word | undefined): boolean =>
  /^0\d{1,3}[-.:)]?$/.test(word?.written ?? '');

export const mayBeConstant = ({ written }: Word): boolean => /^(0|[1-9]\d*)$/.test(written);

/** Whether `word` has fewer digits than the zero-padded `other`, as 2 has beside 05. */
export const isNarrower = (word: Word, other: Word): boolean =>
  isZeroPadded(other) && countDigits(word.written) < countDigits(other.written);

export const suffixOf = ({ written }: Word): string => written.replace(/^\d+/, '');

/** What a program's numbers go up by. A few listings count in tens, as BASIC does. */
export const stepOf = (numbers: readonly number[]): number =>
  numbers.length > 1 && numbers.every((number) => number % 10 === 0) ? 10 : 1;

export const areConsecutive = (before: number, after: number): boolean =>
  after - before === stepOf([before, after]);

export const isLineOne = (number: number, next = 1): boolean => number === stepOf([number, next]);

/** The instructions that these words begin with, each as its own words. */
export function leadingInstructions(words: readonly Word[]): (readonly Word[])[] {
  const found: (readonly Word[])[] = [];
  for (let at = 0, next = words[0]?.begins; next; next = words[at]?.begins) {
    found.push(words.slice(at, (at += next.length)));
  }
  return found;
}

export function areInstructions(words: readonly Word[]): boolean {
  let end = 0;
  for (let next = words[0]?.begins; next; next = words[end]?.begins) end += next.length;
  return end > 0 && end === words.length;
}

/** The words from this index up to a wide gap that is not within an instruction. */
function cellAt(words: readonly Word[], from: number): readonly Word[] {
  let end = from + (words[from]?.begins?.length ?? 1);
  while (words[end]?.startsCell === false) end += words[end]?.begins?.length ?? 1;
  return words.slice(from, end);
}

export function cellsOf(words: readonly Word[]): (readonly Word[])[] {
  const cells: (readonly Word[])[] = [];
  for (let at = 0; at < words.length; at += cells.at(-1)?.length ?? 1)
    cells.push(cellAt(words, at));
  return cells;
}

export const instructionsIn = (words: readonly Word[]): Instruction[] =>
  leadingInstructions(words).flatMap(([first]) => first?.begins?.instruction ?? []);

export const areNumbers = (words: readonly Word[]): boolean =>
  instructionsIn(words).every(({ kind }) => kind === 'number');

export const hasSmallLetters = (words: readonly Word[]): boolean =>
  words.some(({ written, text }) => text === undefined && /[a-z]{2}|x/.test(written));

/** Small letters beside an instruction in capitals are a comment, even if they spell `time` or `pi`. */
export const matchCase = (beside: readonly Word[], own: readonly Word[]): boolean =>
  !hasSmallLetters(beside) || hasSmallLetters(own);

/** Whether a cell is plainly instructions. `SIN -1` and `LOG 10` are not: they mean one function. */
function readsAsWritten(cell: readonly Word[]): boolean {
  const [, second, third] = instructionsIn(cell);
  return areInstructions(cell) && (second?.kind !== 'number' || third !== undefined);
}

/** `- 17 -` */
const isPageNumber = ([before, number, after, ...rest]: readonly Word[]): boolean =>
  before?.written === '-' &&
  lineNumberIn(number) !== undefined &&
  after?.written === '-' &&
  rest.length === 0;

/** A lone word, a word with what could be its operand, or anything that begins as an instruction. */
function resemblesInstruction([first, ...rest]: readonly Word[]): boolean {
  if (!first || beginsInstruction(first)) return true;
  const isHeading = (rest.at(-1) ?? first).written.endsWith(':');
  return (
    hasUndecodedByte(first.written) ||
    (!isHeading && (rest.every(isOperand) || areInstructions(rest)))
  );
}

/**
 * - `code`: nothing but instructions, as in `RCL 01`, `2 *`.
 * - `mistyped`: `SQRTT`, `STO 1O`, `SIN of it`.
 * - `unclear`: what would be mistyped, but begins as a sentence does: `Page 2`, `Enter the radius`,
 *   `21 BYTES`.
 * - `prose`: anything else.
 */
export type Look = 'code' | 'mistyped' | 'unclear' | 'prose';

/** The look of the first cell. */
export function lookOf(words: readonly Word[]): Look {
  const cell = cellAt(words, 0);
  if (isPageNumber(cell)) return 'unclear';
  const hasLineNumber = isZeroPadded(words[0]) && words.length > 1;
  if (!hasLineNumber && readsAsWritten(cell)) return 'code';
  const hasNumber = lineNumberIn(words[0]) !== undefined;
  const rest = hasNumber ? cellAt(words, 1) : cell;
  if (hasNumber && !hasLineNumber && rest[0] && !beginsInstruction(rest[0])) return 'unclear';
  if (!resemblesInstruction(rest)) return 'prose';
  return /^\p{Lu}\p{Ll}{2}/u.test(rest[0]?.written ?? '') ? 'unclear' : 'mistyped';
}
