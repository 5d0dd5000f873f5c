/** Puts the candidates together into runs of rising numbers. A run with a label or an END is a program. */
import { isEnd, isLabel } from '../lines.ts';
import { candidatesOf, type Candidate, type Candidates } from './candidates.ts';
import {
  areConsecutive,
  hasSmallLetters,
  isLineOne,
  isNarrower,
  mayBeConstant,
  suffixOf,
} from './looks.ts';
import { hasEnd, hasLabel, isCode, type Row } from './rows.ts';
import { splitBefore } from './splitBefore.ts';
import type { Word } from './words.ts';

type Run = Candidates;

const follows = (before?: Candidate, after?: Candidate): boolean =>
  areConsecutive(before?.number ?? NaN, after?.number ?? NaN);

/** `12 E3` is line 12 in one listing, and twelve thousand in another. */
const mayBeOneNumber = ({ numberWord, from, to }: Candidate): boolean =>
  mayBeConstant(numberWord) && numberWord.begins?.length === to - from;

/** `12 E3` is a constant unless a line 12 fits there. So is the 2 of `2 *` among numbers like `05`. */
function isConstant(line: Candidate, before?: Candidate, after?: Candidate): boolean {
  const { number, numberWord } = line;
  const fits = (follows(before, line) || follows(line, after)) && !follows(before, after);
  const lacksZeros =
    before && mayBeConstant(numberWord) && isNarrower(numberWord, before.numberWord);
  return lacksZeros ? !(fits && number === 1) : mayBeOneNumber(line) && !fits;
}

/** A row in a paragraph of its own between two consecutive numbers, such as a page number. */
const isStray = ({ paragraph }: Row, before?: Candidate, after?: Candidate): boolean =>
  follows(before, after) && [before, after].every((line) => line?.row.paragraph !== paragraph);

/** A run ends at an END or a change of style, or where the numbers fall back after a break. */
function beginsRun(line: Candidate, before: Candidate, after?: Candidate): boolean {
  const { row, number, numberWord, instruction } = line;
  const changesStyle = suffixOf(numberWord) !== suffixOf(before.numberWord);
  if (changesStyle || isEnd(before.instruction)) return true;
  const hasBreak = row.paragraph > before.row.paragraph || row.index > before.row.index + 1;
  if (isLineOne(number, after?.number)) return hasBreak || isLabel(instruction);
  return hasBreak && number <= before.number;
}

/** Whether a run's numbers are line numbers. In `5  END`, or `1 E3` above `2 E3`, they need not be. */
const isCounted = (run: Run): boolean =>
  !mayBeConstant(run[0].numberWord) ||
  (run.some((line, at) => follows(line, run[at + 1])) && !run.every(mayBeOneNumber));

function runsOf(rows: readonly Row[]): Run[] {
  const lines = candidatesOf(rows).filter((line, at, all) => {
    const [before, after] = [all[at - 1], all[at + 1]];
    return !isConstant(line, before, after) && !isStray(line.row, before, after);
  });
  const runs = splitBefore(lines, (line, before, at) => beginsRun(line, before, lines[at + 1]));
  return runs.filter(isCounted);
}

const hasLabelOrEnd = (run: Run): boolean =>
  run.some(({ instruction }) => isLabel(instruction) || isEnd(instruction));

/** Whether a run stands right under a program, and starts with the same line number. */
const isNextProgram = ([first]: Run, before: Run | undefined): boolean =>
  first.numberWord.written === before?.[0].numberWord.written &&
  hasLabelOrEnd(before) &&
  before.some(({ row }) => first.row.index <= row.index + 1);

/** Whether a run is written as our editor writes, so that it may be lines which the user has moved. */
const isFromEditor = ([{ row, numberWord }]: Run): boolean =>
  /^\d\d+$/.test(numberWord.written) && !hasSmallLetters(row.words);

/** The longest run, unless the rows without numbers are more like the program. */
function longestOf(runs: readonly Run[], rows: readonly Row[]): Run[] {
  const [run] = runs.toSorted((a, b) => b.length - a.length);
  if (!run) return [];
  const numbered = new Set(run.map(({ row }) => row));
  const others = rows.filter((row) => isCode(row) && !numbered.has(row));
  // Unnumbered rows with a label are the program if they have an END too, or if the run's numbers
  // may be constants. Otherwise that label may just have lost its line number.
  const areProgram =
    others.some(hasLabel) && (others.some(hasEnd) || mayBeConstant(run[0].numberWord));
  return areProgram || others.length >= run.length ? [] : [run];
}

/** A table of registers or a list of steps has no label and no END, and so is no program. */
function numberedLines(rows: readonly Row[], isEdited: boolean): Candidate[] {
  const runs = runsOf(rows);
  const programs = runs.filter(
    (run, at) =>
      hasLabelOrEnd(run) || isNextProgram(run, runs[at - 1]) || (isEdited && isFromEditor(run)),
  );
  return (programs.length > 0 ? programs : longestOf(runs, rows)).flat();
}

/** Makes a row of one numbered line, with the words up to the next line's number. */
function rowOf(line: Candidate, numberWords: ReadonlySet<Word | undefined>): Row {
  const { row, from, to, number, numberWord, instruction } = line;
  let end = to;
  while (end < row.words.length && !numberWords.has(row.words[end])) end++;
  const isFirstInRow = row.words.find((word) => numberWords.has(word)) === numberWord;
  const leftMargin = isFirstInRow ? row.words.slice(0, from) : [];
  const words = row.words.slice(from + 1, end);
  const look = end === to || row.words[to]?.startsCell ? 'code' : 'mistyped';
  // The new fields go before the spread, since V8 is far slower at adding them after it.
  return { number, numberWord, leftMargin, ...row, words, look, instructions: [instruction] };
}

/** Whether a row is only the next line's number, or its start, as when a paste was cut off there. */
const isCutOff = (row: Row, { number, numberWord }: Candidate): boolean =>
  numberWord.written
    .replace(/\d+/, (digits) => `${number + 1}`.padStart(digits.length, '0'))
    .startsWith(row.written);

/**
 * The rows, with each line of a numbered program as a row of its own, in the order of reading. A
 * stray row between two consecutive numbers, such as a page number, is dropped.
 */
export function inOneColumn(rows: readonly Row[], isEdited: boolean): Row[] {
  const lines = numberedLines(rows, isEdited);
  const numberWords = new Set(lines.map(({ numberWord }) => numberWord));
  let next = 0;
  const column = lines.flatMap((line, at) => {
    const above = rows.slice(next, line.row.index);
    next = Math.max(next, line.row.index + 1);
    return [
      ...above.filter((row) => isEdited || !isStray(row, lines[at - 1], line)),
      rowOf(line, numberWords),
    ];
  });
  const [last, below] = [lines.at(-1), rows.slice(next)];
  return last && below.every((row) => isCutOff(row, last)) ? column : [...column, ...below];
}
