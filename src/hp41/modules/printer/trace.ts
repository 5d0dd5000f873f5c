/** What the printer adds in TRACE: every line that a program runs, and X after each new result. */
import { formatForPrinter } from '../../display/format.ts';
import { isInRom } from '../../module.ts';
import { isTracing, printLine, printSideBySide } from '../../printer.ts';
import { resolved } from '../../program/instruction.ts';
import { instructionAt } from '../../program/memory.ts';
import { runLine, type LineRunner } from '../../program/run.ts';
import type { Calculator, Cpu, Instruction } from '../../state.ts';
import { isLabelAt, numberedLineAt, printedLineAt } from './lines.ts';

/** The functions after which X is printed. ANUM, GETKEY, GETKEYX and EMDIR print it themselves. */
const GIVE_RESULTS = new Set(
  `+ - * / MOD Y↑X % %CH 1/X SQRT X↑2 FACT LN LN1+X LOG E↑X E↑X-1 10↑X ABS INT FRC RND CHS SIGN OCT
  DEC HMS HR HMS+ HMS- SIN COS TAN ASIN ACOS ATAN D-R R-D P-R R-P PI CLX CLST X<>Y RDN R↑ LASTX RCL
  X<> Σ+ Σ- MEAN SDEV ALENG ATOX ASROOM EMDIRX EMROOM FLSIZE GETX POSA POSFL RCLFLAG RCLPT
  RCLPTA SIZE? ΣREG? DATE DATE+ DDAYS DOW RCLAF RCLALM RCLSW TIME BLDSPEC`.split(/\s+/),
);

export function printX(cpu: Cpu): void {
  printSideBySide(cpu, formatForPrinter(cpu, cpu.stack.X), 4, '***');
}

export function traceX(cpu: Cpu): void {
  if (isTracing(cpu)) printX(cpu);
}

/** Prints X after an instruction, if that gives a result. */
export function traceResult(cpu: Cpu, instruction: Instruction): void {
  if (instruction.kind !== 'function') return;
  const { name, kind } = instruction.definition;
  if (kind !== 'program' && GIVE_RESULTS.has(name)) traceX(cpu);
}

/** A module's lines are not traced. */
function runTracedLine(cpu: Cpu): void {
  const { pointer } = cpu;
  if (isInRom(pointer)) return void runLine(cpu);
  const instruction = resolved(cpu.slots, instructionAt(cpu, pointer));
  const isLabel = isLabelAt(cpu, pointer);
  if (isLabel) printLine(cpu, '');
  printLine(cpu, (isLabel ? numberedLineAt : printedLineAt)(cpu, pointer), 'right');
  if (runLine(cpu)) traceResult(cpu, instruction);
}

/** Chosen once for a whole run, so that the trace costs nothing while it is off. */
export const lineRunnerFor = (calc: Calculator): LineRunner =>
  isTracing(calc) ? runTracedLine : runLine;
