/** The 82143A printer as a module: XROM 29. */
import { assembleLine } from '../../functions/assemble.ts';
import { define, type Effects } from '../../functions/define.ts';
import { makeModule, type ModuleFunction } from '../../module.ts';
import { toPackedLines, xromCode } from '../../program/encode.ts';
import type { Instruction } from '../../state.ts';
import { heading, native, program } from '../define.ts';
import { PRINTING } from './functions.ts';
import { LIST, PRP } from './printProgram.ts';
import { PLOTTING } from './plot.ts';
import { PLOT_PROGRAM } from './plotProgram.ts';

const ROM = 29;

/** From XROM 29,01 on. */
const NAMES = `ACA ACCHR ACCOL ACSPEC ACX BLDSPEC LIST PRA PRAXIS PRBUF PRFLAGS PRKEYS PRP PRPLOT
  PRPLOTP PRREG PRREGX PRΣ PRSTK PRX REGPLOT SKPCHR SKPCOL STKPLOT`.split(/\s+/);

const EFFECTS: Effects = { ...PRINTING, ...PLOTTING };

const codeOf = (name: string): number => xromCode(ROM, NAMES.indexOf(name) + 1);

function functionNamed(name: string): ModuleFunction {
  const [effect, prompting] = [EFFECTS[name], [LIST, PRP].find((it) => it.name === name)];
  if (prompting) return native(prompting);
  if (effect) return native(define(name, codeOf(name), effect));
  return program(name, codeOf(name), PLOT_PROGRAM.indexOf(`LBL "${name}"`));
}

const instructionOf = (line: string): Instruction =>
  NAMES.includes(line) ? { kind: 'xrom', code: codeOf(line) } : assembleLine(line);

export const PRINTER = makeModule(
  '82143A',
  [heading('-PRINTER-', xromCode(ROM, 0)), ...NAMES.map(functionNamed)],
  { lines: toPackedLines(PLOT_PROGRAM.map(instructionOf)) },
);

/** The printer function with this XROM code. Unlike `byCode`, it also knows LIST and PRP. */
export const printerFunctionName = (code: number): string | undefined =>
  NAMES.find((name) => codeOf(name) === code);
