/** Finds what may be numbered lines, in the order in which they are read. */
import type { Instruction } from '../../../hp41/state.ts';
import { refuse } from '../../../text/problem.ts';
import { isEnd } from '../lines.ts';
import { areConsecutive, lineNumberIn } from './looks.ts';
import type { Row } from './rows.ts';
import { splitBefore } from './splitBefore.ts';
import type { Word } from './words.ts';

/** A number with an instruction after it. */
export interface Candidate {
  readonly row: Row;
  /** The indexes in the row of its number, and of the first word after its instruction. */
  readonly from: number;
  readonly to: number;
  readonly numberWord: Word;
  readonly number: number;
  readonly instruction: Instruction;
}

export type Candidates = [Candidate, ...Candidate[]];

/** The candidate at this word. It must end at a wide gap, the row's end, or another line number. */
function candidateAt(row: Row, from: number): Candidate | undefined {
  const numberWord = row.words[from];
  const [number, found] = [lineNumberIn(numberWord), row.words[from + 1]?.begins];
  if (!numberWord || number === undefined || !found) return undefined;
  const to = from + 1 + found.length;
  const next = row.words[to];
  const mayBeNext =
    lineNumberIn(next) !== undefined &&
    (next?.written.length ?? 0) <= numberWord.written.length + 1;
  if (next && !next.startsCell && !mayBeNext) return undefined;
  return { row, from, to, numberWord, number, instruction: found.instruction };
}

/** The candidates of one row. They are cut after an END, since another program may follow it. */
function candidatesIn(row: Row): Candidates[] {
  const found: Candidate[] = [];
  for (let at = 0; at < row.words.length;) {
    const mayBegin = row.words[at]?.startsCell || at === found.at(-1)?.to;
    const candidate = mayBegin ? candidateAt(row, at) : undefined;
    if (candidate) found.push(candidate);
    at = candidate?.to ?? at + 1;
  }
  return splitBefore(found, (it, before) => isEnd(before.instruction) && !isEnd(it.instruction));
}

/**
 * Puts the candidates in reading order. Rows form a table that is read down its columns as long as
 * each starts with the next number, and that number is below one seen further right.
 */
function downColumns(rows: readonly Candidates[]): Candidate[] {
  let highest = 0;
  const tables = splitBefore(rows, ([first], above) => {
    highest = Math.max(highest, above.at(-1)?.number ?? 0);
    const isPastEnd =
      first.row.index > above[0].row.index + 1 &&
      above.some(({ instruction }) => isEnd(instruction));
    const goesOn =
      areConsecutive(above[0].number, first.number) && first.number < highest && !isPastEnd;
    if (!goesOn) highest = 0;
    return !goesOn;
  });
  return tables.flatMap((table) =>
    table.length > 1 ? table.flat().sort((a, b) => a.number - b.number) : table.flat(),
  );
}

/** Whether a row has one number twice, as when two programs are printed side by side. */
const repeatsNumber = (row?: Candidates): boolean =>
  row !== undefined && row[0].number === row[1]?.number;

export function candidatesOf(rows: readonly Row[]): Candidate[] {
  const found = rows.flatMap(candidatesIn);
  if (found.some((row, at) => repeatsNumber(row) && repeatsNumber(found[at + 1]))) {
    refuse((say) => say.program.sideBySide);
  }
  // A repeat in a single row is a comment, such as what the display shows for that line.
  for (const row of found.filter(repeatsNumber)) row.splice(1, 1);
  return downColumns(found);
}
