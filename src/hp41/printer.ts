/**
 * What the rest of the calculator must know of the printer: its state, and how things get onto its
 * paper. With no printer, nothing here has any effect. Its own functions are in modules/printer.
 */
import { byteOf } from './characters.ts';
import { flag, FLAGS } from './flags.ts';
import {
  CHARACTER_WIDTH,
  flushRight,
  LINE_WIDTH,
  mark,
  MARK_VALUES,
  space,
  splitAtEdge,
  widthOf,
  withoutTrailingBlanks,
  type PaperLine,
} from './paper.ts';
import type { Calculator, Cpu } from './state.ts';

/** MAN prints what is asked for, NORM also what is keyed, and TRACE also what a program does. */
export const PRINTER_MODES = ['man', 'norm', 'trace'] as const;
export type PrinterMode = (typeof PRINTER_MODES)[number];

export const SIDES = ['left', 'right'] as const;
type Side = (typeof SIDES)[number];

export interface Printer {
  readonly mode: PrinterMode;
  /** What has been collected for the next line. */
  readonly buffer: PaperLine;
  /**
   * The side that the last line was set against. A buffer that another line pushes out goes there
   * too.
   */
  readonly side: Side;
  /** In NORM and TRACE: what has been typed and waits to be printed, perhaps beside a function. */
  readonly typed: { readonly kind: 'number' | 'text'; readonly text: string } | null;
}

/** Past this many columns, the buffer prints its first line by itself. */
export const BUFFER_WIDTH = 2 * LINE_WIDTH;

/** Any fact interrupts a running program, so printed lines are reported in batches of this many. */
const LINES_IN_A_FACT = 500;

export const isTracing = ({ printer }: Calculator): boolean => printer?.mode === 'trace';

export const echoesKeys = ({ printer }: Calculator): boolean =>
  printer !== null && printer.mode !== 'man';

/** Flag 21 silences a program, but not the keyboard. */
export const mayPrint = (cpu: Cpu): boolean =>
  cpu.printer !== null && (!cpu.inProgram || flag(cpu, FLAGS.printing));

export function changePrinter(cpu: Cpu, change: Partial<Printer>): void {
  cpu.printer &&= { ...cpu.printer, ...change };
}

export function reportPrinted(cpu: Cpu): void {
  if (cpu.printed.length > 0) cpu.facts.push({ kind: 'printed', lines: cpu.printed.splice(0) });
}

function feed(cpu: Cpu, line: PaperLine): void {
  if (cpu.printed.push(withoutTrailingBlanks(line)) >= LINES_IN_A_FACT) reportPrinted(cpu);
}

/** Prints full lines until no more than `width` columns are left, and gives those. */
function feedDownTo(cpu: Cpu, width: number, marks: PaperLine): PaperLine {
  if (widthOf(marks) <= width) return marks;
  const [line, rest] = splitAtEdge(marks);
  feed(cpu, line);
  return feedDownTo(cpu, width, rest);
}

function collect(cpu: Cpu, marks: PaperLine): void {
  if (!cpu.printer) return;
  changePrinter(cpu, { buffer: feedDownTo(cpu, BUFFER_WIDTH, cpu.printer.buffer + marks) });
}

const scaleOf = (calc: Calculator): number => (flag(calc, FLAGS.doubleWide) ? 2 : 1);

export function collectText(cpu: Cpu, text: string): void {
  const kind = scaleOf(cpu) === 2 ? 'wideCharacter' : 'character';
  const isLowered = flag(cpu, FLAGS.lowerCase);
  const marks = Array.from(text, (character) => {
    const code = byteOf(character) % MARK_VALUES;
    const plain = String.fromCharCode(code);
    return mark(kind, isLowered ? plain.toLowerCase().charCodeAt(0) : code);
  });
  collect(cpu, marks.join(''));
}

export const collectDots = (cpu: Cpu, columns: readonly number[]): void =>
  collect(cpu, columns.map((dots) => mark('dots', dots).repeat(scaleOf(cpu))).join(''));

/** Even a skip of no columns begins a line. */
export const skipColumns = (cpu: Cpu, count: number): void =>
  collect(cpu, count === 0 && !cpu.printer?.buffer ? mark('gap', 0) : space(count, scaleOf(cpu)));

export const skipCharacters = (cpu: Cpu, count: number): void =>
  skipColumns(cpu, count * CHARACTER_WIDTH);

export function printBuffer(cpu: Cpu, side: Side): void {
  if (!cpu.printer) return;
  const last = feedDownTo(cpu, LINE_WIDTH, cpu.printer.buffer);
  feed(cpu, side === 'right' ? flushRight(last) : last);
  changePrinter(cpu, { buffer: '', side });
}

/** What is waiting in the buffer gets a line of its own. */
function beginLine(cpu: Cpu): void {
  if (cpu.printer?.buffer) printBuffer(cpu, cpu.printer.side);
}

export function printLine(cpu: Cpu, text: string, side: Side = 'left'): void {
  beginLine(cpu);
  collectText(cpu, text);
  printBuffer(cpu, side);
}

/** Two texts with blanks between them, set against the right edge. */
export function printSideBySide(cpu: Cpu, left: string, blanks: number, right: string): void {
  beginLine(cpu);
  collectText(cpu, left);
  skipCharacters(cpu, blanks);
  collectText(cpu, right);
  printBuffer(cpu, 'right');
}

/** NORM and TRACE print the words that the machine puts in the display. */
export function echoMessage(cpu: Cpu, text: string): void {
  if (echoesKeys(cpu)) printLine(cpu, text);
}
