/**
 * Reads a listing as printers, web pages, forums, hp41uc and Free42 write them. words.ts and rows.ts
 * split the text, prose.ts finds the program in it, entries.ts and instructions.ts read its rows, and
 * columns.ts puts a table in order.
 */
import { EMPTY_SLOTS } from '../../../hp41/module.ts';
import type { Phrase } from '../../../text/problem.ts';
import { asProgramFile, type ParsedProgramFile } from '../lines.ts';
import { inReadingOrder } from './columns.ts';
import { readRows } from './entries.ts';
import { withoutProse } from './prose.ts';
import { digitCount, hasLineNumbers, lineNumberIn, rowsOf, type Row } from './rows.ts';
import {
  numberingWarnings,
  openTextWarnings,
  skippedWarnings,
  splitRowWarnings,
} from './warnings.ts';
import type { Word } from './words.ts';

export interface Listing extends ParsedProgramFile {
  /** For each instruction, the line of the text that it stands on. */
  readonly textLines: readonly number[];
}

interface Repaired {
  readonly rows: readonly Row[];
  readonly warnings: readonly Phrase[];
}

/** A paste may be cut off after the next line's number, or in the middle of it. */
function withoutCutLine(rows: readonly Row[]): Repaired {
  const [before, last] = [rows.at(-2), rows.at(-1)];
  const numbered = before?.words.findLast(
    (word, at) => word.startsCell && before.words[at + 1] && lineNumberIn(word) !== undefined,
  );
  const next = String((lineNumberIn(numbered) ?? NaN) + 1).padStart(digitCount(numbered), '0');
  const isLoneNumber = last?.words.length === 1 && lineNumberIn(last.words[0]) !== undefined;
  const written = last?.written.replace(/\D$/, '') ?? '';
  const isCut = written === next || (written.startsWith('0') && next.startsWith(written));
  if (!last || !isLoneNumber || !isCut) return { rows, warnings: [] };
  return {
    rows: rows.slice(0, -1),
    warnings: [(say) => say.onLine(last.line, say.program.cutAfterNumber(last.written))],
  };
}

/** `"~A"` appends in Baillard's listings. But hp41uc, which appends with `>"A"`, writes Σ as ~. */
function withTildesAsSigma(rows: readonly Row[]): Repaired {
  const isTilde = ({ text, append }: Word): boolean => !append && text?.startsWith('~') === true;
  const first = rows.find(({ words }) => words.some(isTilde));
  const isHp41uc = rows.some(({ words }) => words.some(({ append }) => append?.startsWith('>')));
  if (!first || !isHp41uc) return { rows, warnings: [] };
  return {
    rows: rows.map((row) => ({
      ...row,
      words: row.words.map((it) =>
        isTilde(it) ? { ...it, text: it.text?.replace('~', 'Σ') } : it,
      ),
    })),
    warnings: [(say) => say.onLine(first.line, say.program.tildeAsSigma)],
  };
}

/** The lines that `parseListing` skips whole, even in a listing that it refuses. */
export function proseIn(text: string, slots = EMPTY_SLOTS): number[] {
  const rows = rowsOf(text, slots);
  const kept = new Set(withoutProse(rows, hasLineNumbers(rows)).program.map(({ line }) => line));
  return rows.map(({ line }) => line).filter((line) => !kept.has(line));
}

/**
 * One or more programs, which may name the functions of the modules in `slots`. In a listing that
 * `isEdited`, the line numbers are not expected to hold.
 */
export function parseListing(
  text: string,
  { isEdited = false, slots = EMPTY_SLOTS } = {},
): Listing {
  const all = rowsOf(text, slots);
  const isNumbered = hasLineNumbers(all);
  const { program, prose } = withoutProse(all, isNumbered);
  const whole = isNumbered ? withoutCutLine(program) : { rows: program, warnings: [] };
  const { rows, warnings: aboutTildes } = withTildesAsSigma(whole.rows);
  const read = readRows(rows, isNumbered);
  const entries = inReadingOrder(read.map((row) => row.entries));
  const skipped = [...prose, ...read.flatMap((row) => row.comments)].sort(
    (a, b) => a.line - b.line,
  );
  const { instructions, warnings } = asProgramFile(
    entries.map((entry) => entry.instruction),
    slots,
  );
  return {
    instructions,
    textLines: entries.map(({ line }) => line),
    skipped,
    warnings: [
      ...skippedWarnings(skipped),
      ...aboutTildes,
      ...openTextWarnings(rows),
      ...splitRowWarnings(entries),
      ...(isEdited ? [] : numberingWarnings(entries)),
      ...whole.warnings,
      ...warnings,
    ],
  };
}
