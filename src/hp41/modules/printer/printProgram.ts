/** PRP and LIST. Each position of the switch has a layout of its own. */
import { fail } from '../../errors.ts';
import { define, nameOf, numberOf, plain } from '../../functions/define.ts';
import { findProgram } from '../../functions/editing.ts';
import { lineAt } from '../../module.ts';
import { LINE_CHARACTERS } from '../../paper.ts';
import {
  collectText,
  printBuffer,
  printLine,
  skipCharacters,
  type PrinterMode,
} from '../../printer.ts';
import { moveTo, spanAt } from '../../program/memory.ts';
import type { Cpu, Definition } from '../../state.ts';
import { isLabelAt, numberedLineAt, printedLineAt, printedNumberAt } from './lines.ts';

/** In NORM, instructions up to this long begin in one column. */
const COLUMN_WIDTH = 8;
/** In TRACE, so many blanks part two instructions. */
const GAP = 2;

type Layout = (cpu: Cpu, addresses: readonly number[]) => void;

/** Whether the line is a label that an empty line sets off from the one before. */
const opensParagraph = (cpu: Cpu, at: number, addresses: readonly number[]): boolean =>
  at !== addresses[0] && isLabelAt(cpu, at) && !isLabelAt(cpu, at - 1);

const flushLeft: Layout = (cpu, addresses) =>
  addresses.forEach((at) => printLine(cpu, numberedLineAt(cpu, at)));

const inColumn: Layout = (cpu, addresses) => {
  for (const at of addresses) {
    const text = printedLineAt(cpu, at);
    if (opensParagraph(cpu, at, addresses)) printLine(cpu, '');
    collectText(cpu, printedNumberAt(cpu, at) + text);
    skipCharacters(cpu, Math.max(COLUMN_WIDTH - text.length, 0));
    printBuffer(cpu, 'right');
  }
};

/** Instructions run on, and only labels have numbers. */
const runTogether: Layout = (cpu, addresses) => {
  let used = 0;
  function endLine(): void {
    printBuffer(cpu, 'left');
    used = 0;
  }
  for (const at of addresses) {
    const text = printedLineAt(cpu, at);
    if (used > 0 && (isLabelAt(cpu, at) || used + text.length > LINE_CHARACTERS)) endLine();
    if (opensParagraph(cpu, at, addresses)) endLine();
    collectText(cpu, isLabelAt(cpu, at) ? numberedLineAt(cpu, at) : text);
    used += text.length + GAP;
    if (isLabelAt(cpu, at) || used >= LINE_CHARACTERS) endLine();
    else skipCharacters(cpu, GAP);
  }
  endLine();
};

const LAYOUTS: Readonly<Record<PrinterMode, Layout>> = {
  man: flushLeft,
  norm: inColumn,
  trace: runTogether,
};

/** The pointer is left on the line after the last one printed, or on the END. */
function list(cpu: Cpu, first: number, count: number): void {
  if (lineAt(cpu, first)?.isPrivate) fail('PRIVATE');
  const { last } = spanAt(cpu, first);
  const length = Math.min(count, last - first + 1);
  printLine(cpu, '');
  LAYOUTS[cpu.printer?.mode ?? 'man'](
    cpu,
    Array.from({ length }, (_, index) => first + index),
  );
  moveTo(cpu, Math.min(first + length, last));
}

export const LIST: Definition = define(
  'LIST',
  null,
  plain((cpu, operand) => list(cpu, cpu.pointer, numberOf(cpu, operand))),
  { digits: 3 },
);

export const PRP: Definition = define(
  'PRP',
  null,
  plain((cpu, operand) => {
    const at = findProgram(cpu, nameOf(operand)) ?? fail('NONEXISTENT');
    list(cpu, spanAt(cpu, at).first, Infinity);
  }),
  { digits: 0, names: true },
);
