/**
 * Reads a listing as printers, web pages, forums, hp41uc and Free42 write them.
 *
 * 1. rows.ts splits the text into rows of words, and tells what each row looks like by itself.
 * 2. numbered.ts finds the numbered programs, and gives each of their lines a row.
 * 3. extent.ts finds where each program begins and ends.
 * 4. entries.ts reads the rows in between as instructions and comments.
 * 5. numbering.ts, doubts.ts and spellings.ts say where another reading is reasonable.
 *
 * Wherever things are unclear, the reader takes one plain reading and raises a doubt.
 */
import { EMPTY_SLOTS, type Slots } from '../../../hp41/module.ts';
import { excerpt, InputError, type Phrase } from '../../../text/problem.ts';
import { asProgramFile, type LineDoubt, type ParsedProgramFile, type Skipped } from '../lines.ts';
import { rowDoubts } from './doubts.ts';
import { readProgram } from './entries.ts';
import { programsIn, sectionsOf } from './extent.ts';
import {
  isEntry,
  part,
  refuseFault,
  textOf,
  type Doubt,
  type Finding,
  type Part,
} from './findings.ts';
import { inOneColumn } from './numbered.ts';
import { editDoubts, mistypedLines, numberingDoubts } from './numbering.ts';
import { mayBeLine, rowsOf } from './rows.ts';
import { withSpellingsChecked } from './spellings.ts';
import { splitBefore } from './splitBefore.ts';

export interface ListingOptions {
  /** The modules whose functions the listing may name. */
  readonly slots?: Slots;
  /** Somebody has added, moved or deleted lines, so the line numbers are not expected to hold. */
  readonly isEdited?: boolean;
}

export interface Listing extends ParsedProgramFile {
  /** For each instruction, the line of the text that it stands on. */
  readonly textLines: readonly number[];
}

interface Reading {
  readonly findings: readonly Finding[];
  readonly doubts: readonly LineDoubt[];
}

/** Adds the `others`, except for lines that have a more specific doubt already. */
function withOthers(doubts: readonly Doubt[], others: readonly Doubt[]): Doubt[] {
  const explained = new Set(doubts.map(({ row }) => row.line));
  return [...doubts, ...others.filter(({ row }) => !explained.has(row.line))];
}

function read(text: string, { slots = EMPTY_SLOTS, isEdited = false }: ListingOptions): Reading {
  const rows = rowsOf(text, slots);
  const sections = sectionsOf(inOneColumn(rows, isEdited), isEdited);
  const programs = programsIn(sections);
  const lines = programs.flatMap((program) => program.rows.filter(mayBeLine));
  const taken = new Set(lines.map(({ index }) => index));
  const findings = withSpellingsChecked([
    ...sections.flatMap((section) => mistypedLines(section, isEdited)),
    ...programs.flatMap((program) => readProgram(program.rows)),
    ...rows.filter(({ index }) => !taken.has(index)).map((row) => part('prose', row)),
  ]);
  const own = findings.filter((finding) => finding.kind === 'doubt');
  const ofNumbers = (isEdited ? editDoubts : numberingDoubts)(findings.filter(isEntry));
  const doubts = [own, ofNumbers, rowDoubts(rows, programs, taken)]
    .reduce(withOthers)
    .sort((a, b) => a.row.line - b.row.line)
    .map(({ row: { line }, why }): LineDoubt => ({
      line,
      why: (say) => say.onLine(line, why(say.program.doubt)),
    }));
  return { findings, doubts };
}

/** The lines to mark in an editor. */
export interface Marks {
  readonly prose: readonly number[];
  readonly doubts: readonly LineDoubt[];
}

/**
 * Doubts are held back while there is a fault, which would cause false ones such as a missing
 * number.
 */
export function marksIn(text: string, options: ListingOptions): Marks {
  try {
    const { findings, doubts } = read(text, options);
    const skipped = findings.some(isEntry) ? findings.filter(({ kind }) => kind === 'prose') : [];
    const hasFault = findings.some(({ kind }) => kind === 'fault');
    return { prose: skipped.map(({ row }) => row.line), doubts: hasFault ? [] : doubts };
  } catch (error) {
    // Text that is past a limit is refused as a whole.
    if (error instanceof InputError) return { prose: [], doubts: [] };
    throw error;
  }
}

/** The routine note, such as "skipped on lines 1-3, 7". */
function skippedWarnings(skipped: readonly Skipped[]): Phrase[] {
  const [first] = skipped;
  const lines = new Set(skipped.map(({ line }) => line));
  const ranges = splitBefore([...lines], (line, before) => line > before + 1).map((range) =>
    range.length > 1 ? `${range[0]}-${range.at(-1)}` : `${range[0]}`,
  );
  return first
    ? [
        (say) =>
          say.program.skipped(lines.size, excerpt(ranges.join(', '), 80), excerpt(first.text)),
      ]
    : [];
}

/** One or more programs. Each doubt is among the warnings too. */
export function parseListing(text: string, options: ListingOptions = {}): Listing {
  const { findings, doubts } = read(text, options);
  const inTextOrder = findings.toSorted((a, b) => a.row.line - b.row.line);
  const entries = findings.filter(isEntry);
  const [first] = inTextOrder;
  // With no program among them, the first row is refused for what it is.
  const wrong =
    inTextOrder.find((it): it is Part => it.kind === 'fault') ??
    (first && entries.length === 0 && part('fault', first.row));
  if (wrong) refuseFault(wrong);
  const skipped = inTextOrder.flatMap((it) =>
    it.kind === 'prose' || it.kind === 'comment'
      ? { line: it.row.line, text: textOf(it.row, it.words) }
      : [],
  );
  const { instructions, warnings } = asProgramFile(
    entries.map(({ instruction }) => instruction),
    options.slots ?? EMPTY_SLOTS,
  );
  return {
    instructions,
    textLines: entries.map(({ row }) => row.line),
    skipped,
    doubts,
    warnings: [...doubts.map(({ why }) => why), ...skippedWarnings(skipped), ...warnings],
  };
}
