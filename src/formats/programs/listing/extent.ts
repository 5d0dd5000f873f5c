/** Finds where each program begins and ends. All other rows are prose. */
import { labelOf } from '../../../hp41/program/instruction.ts';
import { isLineOne, lineNumberIn } from './looks.ts';
import { hasEnd, hasLabel, isCode, mayBeLine, type Row } from './rows.ts';
import { splitBefore } from './splitBefore.ts';

type Rows = readonly Row[];

export interface Extent {
  /** The rows that belong to the program, with any prose between them. */
  readonly rows: Rows;
  /** Rows at an end with no label or END, which were taken or left out on little evidence. */
  readonly unsure: readonly (Row | undefined)[];
}

const isNumbered = ({ number }: Row): boolean => number !== undefined;

/** Whether the row has a global label. */
const hasName = ({ instructions }: Row): boolean =>
  instructions.some((it) => labelOf(it).kind === 'name');

/** A block is rows of instructions with not even a blank line between them, or any one other row. */
export const blocksOf = (rows: Rows): [Row, ...Row[]][] =>
  splitBefore(
    rows,
    (row, before) =>
      !isCode(row) ||
      !isCode(before) ||
      row.paragraph !== before.paragraph ||
      Math.abs(row.index - before.index) > 1,
  );

/** Whether a block may show how a program is used: it has only numbers, or ends by calling a name. */
export function mayBeExample(block: Rows): boolean {
  const instructions = block
    .toSorted((a, b) => a.index - b.index)
    .flatMap((row) => row.instructions);
  const last = instructions.at(-1);
  const callsName =
    last?.kind === 'function' && last.definition.name === 'XEQ' && last.operand.kind === 'name';
  return callsName || instructions.every(({ kind }) => kind === 'number');
}

/** Cuts the rows after each END and before each line 1, so that no section has two programs. */
export const sectionsOf = (rows: Rows, isEdited: boolean): Rows[] =>
  splitBefore(
    rows,
    (row, above, at) =>
      hasEnd(above) || (!isEdited && isLineOne(row.number ?? NaN, rows[at + 1]?.number)),
  );

/** Whether a section holds a program. Prose may have an END or a label, but no other instruction. */
const hasProgram = (section: Rows): boolean =>
  section.some(isNumbered) ||
  section.every(hasEnd) ||
  (section.some((row) => hasName(row) || hasEnd(row)) &&
    section.flatMap((row) => row.instructions).length > 1);

/** A program's core: from its first to its last number, label or END, or else its longest block. */
function coreOf(section: Rows): [Row | undefined, Row | undefined] {
  const sure = section.filter((row) => isNumbered(row) || hasLabel(row) || hasEnd(row));
  const last = sure.find(hasEnd) ?? sure.findLast(isNumbered) ?? sure.at(-1);
  if (last) return [sure[0], last];
  const [longest] = blocksOf(section.filter(isCode)).sort((a, b) => b.length - a.length);
  return [longest?.[0], longest?.at(-1)];
}

/**
 * How far a program extends beyond one `end` of its core. `outward` has the rows there, the nearest
 * first. It takes instructions up to prose, or up to an example that a blank line sets apart. A
 * mistyped row that touches them is taken too, so that it is refused. Without line numbers, a
 * single row of prose does not end the program.
 */
function reach(end: Row, outward: Rows): Rows {
  const blocks = blocksOf(outward);
  const goesOn = (block: Rows = []): boolean => block.every(isCode) && !mayBeExample(block);
  let count = 0;
  for (const [at, block] of blocks.entries()) {
    const touches =
      mayBeLine(block[0]) && block[0].paragraph === (outward[count - 1] ?? end).paragraph;
    const isRemark = !mayBeLine(block[0]) && !isNumbered(end) && goesOn(blocks[at + 1]);
    if (!goesOn(block) && !touches && !isRemark) break;
    count += block.length;
  }
  return outward.slice(0, count);
}

/**
 * Extends an end that has no global label. In doubt are rows that were taken beyond a row of prose,
 * and the nearest row that was left out but could be a line.
 */
function openEnd(end: Row, outward: Rows): Extent {
  const rows = reach(end, outward);
  // After a numbered line, only a row with a number at least as high could go on with the program.
  const mayGoOn = (row: Row): boolean =>
    mayBeLine(row) && (lineNumberIn(row.words[0]) ?? 0) >= (end.number ?? 0);
  const beyondRemark = rows.every(isCode) ? undefined : rows.at(-1);
  return { rows, unsure: [beyondRemark, outward.slice(rows.length).find(mayGoOn)] };
}

/** A program starts at its global label, unless all the rows above that are instructions. */
function namedEnd(end: Row, outward: Rows): Extent {
  if (outward.every(isCode))
    return { rows: outward, unsure: isNumbered(end) ? [] : [outward.at(-1)] };
  const nearest = blocksOf(outward.filter(isCode)).find((block) => !mayBeExample(block));
  return { rows: [], unsure: [nearest?.[0]] };
}

function extentOf(section: Rows): Extent {
  const [first, last] = coreOf(section);
  if (!first || !last) return { rows: [], unsure: [] };
  const [from, to] = [section.indexOf(first), section.indexOf(last) + 1];
  const head = (hasName(first) ? namedEnd : openEnd)(first, section.slice(0, from).reverse());
  const tail = openEnd(last, section.slice(to));
  return {
    rows: section.slice(from - head.rows.length, to + tail.rows.length),
    unsure: [...head.unsure, ...tail.unsure],
  };
}

/** Among several sections, one with no numbers, global label or END is a program only if it is last. */
export const programsIn = (sections: readonly Rows[]): Extent[] =>
  sections.flatMap((section, at) => {
    if (sections.length === 1 || hasProgram(section)) return extentOf(section);
    const endsText = at === sections.length - 1 && section.every(isCode) && !mayBeExample(section);
    return endsText ? { rows: section, unsure: [section[0]] } : [];
  });
