/** Checks a program against its line numbers. */
import { isEnd } from '../lines.ts';
import { doubt, doubtAbout, part, type Doubt, type Entry, type Part } from './findings.ts';
import { areInstructions, isNarrower, lineNumberIn, mayBeConstant, stepOf } from './looks.ts';
import { hasEnd, type Row } from './rows.ts';
import { splitBefore } from './splitBefore.ts';
import type { Word } from './words.ts';

/** In or next to the numbered rows, a cell that begins with a missing number is a mistyped line. */
export function mistypedLines(section: readonly Row[], isEdited: boolean): Part[] {
  const numbered = section.filter(({ number }) => number !== undefined);
  const [first, last] = [numbered[0], numbered.at(-1)];
  if (!first || !last) return [];
  const numbers = numbered.map(({ number = 0 }) => number);
  const [present, step] = [new Set(numbers), stepOf(numbers)];
  const highest = (last.number ?? 0) + (hasEnd(last) ? 0 : step);
  const isMissing = (word: Word): boolean => {
    const number = lineNumberIn(word) ?? 0;
    const isDue = number > 0 && number <= highest && number % step === 0;
    return isDue && !present.has(number) && !isNarrower(word, first.numberWord ?? word);
  };
  const near = section.slice(Math.max(section.indexOf(first) - 1, 0), section.indexOf(last) + 2);
  return near.flatMap((row) => {
    const unread =
      row.number === undefined ? row.words : row.words.slice(row.words[0]?.begins?.length);
    return [row.leftMargin ?? [], unread].flatMap((words) => {
      const at = words.findIndex((word, at) => (at === 0 || word.startsCell) && isMissing(word));
      // In an edit, a new constant may equal the number of a line that was deleted.
      return at < 0 || (isEdited && areInstructions(words))
        ? []
        : part('fault', row, words.slice(at));
    });
  });
}

const takenIn = ([first]: readonly Entry[]): Doubt[] =>
  first ? [doubtAbout(first.row, 'takenIn')] : [];

/** Doubts about one program's numbers. Some listings count on from `carried`, the END before it. */
function doubtsIn(entries: readonly Entry[], carried: number | undefined): Doubt[] {
  const numbers = entries.flatMap(({ number }) => number ?? []);
  const [first, step] = [numbers[0], stepOf(numbers)];
  if (first === undefined) return [];
  const doubts: Doubt[] = [];
  let last = first - step === carried ? carried : Math.min(first - step, 0);
  let unnumbered: Entry[] = [];
  for (const entry of entries) {
    const { row, number } = entry;
    if (number === undefined) {
      unnumbered.push(entry);
      continue;
    }
    const [before, room] = [last, (number - last) / step - 1];
    if (room < 0) doubts.push(doubt(row, (say) => say.outOfOrder(number)));
    else if (room < unnumbered.length) doubts.push(...takenIn(unnumbered));
    else if (room > unnumbered.length)
      doubts.push(
        doubt(row, (say) => (before > 0 ? say.gap(before, number) : say.lateStart(number))),
      );
    [last, unnumbered] = [number, []];
  }
  return [...doubts, ...takenIn(unnumbered.filter(({ instruction }) => !isEnd(instruction)))];
}

/** Doubts about line numbers that skip, fall back, or leave no room for an unnumbered line. */
export function numberingDoubts(entries: readonly Entry[]): Doubt[] {
  const programs = splitBefore(entries, (_, before) => isEnd(before.instruction));
  return programs.flatMap((program, at) => doubtsIn(program, programs[at - 1]?.at(-1)?.number));
}

/** After an edit, numbers may skip. But one that is out of order may be a constant, as in `12 *`. */
export function editDoubts(entries: readonly Entry[]): Doubt[] {
  const numbered = entries.filter(({ number }) => number !== undefined);
  return numbered.flatMap(({ row, number = 0 }, at) => {
    const [before, after] = [numbered[at - 1]?.number ?? 0, numbered[at + 1]?.number ?? Infinity];
    const standsOut = before < after && (number <= before || number >= after);
    return standsOut && row.numberWord && mayBeConstant(row.numberWord)
      ? doubtAbout(row, 'lineNumber', [row.numberWord])
      : [];
  });
}
