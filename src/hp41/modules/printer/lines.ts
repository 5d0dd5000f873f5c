/** Program lines as the printer writes them. */
import { numberLineText, twoDigits, withLastDigits } from '../../display/lines.ts';
import { flag, FLAGS } from '../../flags.ts';
import { instructionText, labelOf, resolved } from '../../program/instruction.ts';
import { instructionAt, spanAt } from '../../program/memory.ts';
import type { Calculator, Instruction } from '../../state.ts';

/** The printer's character 0, which it puts before a label. */
const DIAMOND = '\0';

/** The printer names a synthetic register by the character that follows from its byte. */
export const PRINTED_NAMES: Readonly<Record<string, string>> = {
  M: '[',
  N: '\\',
  O: ']',
  P: '↑',
  Q: '_',
  '⊢': '`',
};

/** In a listing, a text's bytes from 80 on would be commands to the printer. They are left out. */
const quote = (text: string): string => `"${text.replace(/[\x80-\xff]/g, '')}"`;

export function printedInstruction(calc: Calculator, line: Instruction): string {
  const instruction = resolved(calc.slots, line);
  if (instruction.kind === 'number') return numberLineText(calc, instruction.spelling);
  const text = withLastDigits(instruction, instructionText(instruction, quote));
  return text.replace(/(?<= )[M-Q⊢]$/, (register) => PRINTED_NAMES[register] ?? register);
}

export const isLabelAt = (calc: Calculator, at: number): boolean =>
  labelOf(instructionAt(calc, at)).kind !== 'none';

export const printedLineAt = (calc: Calculator, at: number): string =>
  at === calc.lines.length - 1 ? '.END.' : printedInstruction(calc, instructionAt(calc, at));

/**
 * A line's number, and the blank or diamond after it. Under SST the real printer adds 1, and so do
 * we.
 */
export function printedNumberAt(calc: Calculator, at: number): string {
  const number = at - spanAt(calc, at).first + 1 + Number(flag(calc, FLAGS.singleStep));
  return twoDigits(number).padStart(3) + (isLabelAt(calc, at) ? DIAMOND : ' ');
}

export const numberedLineAt = (calc: Calculator, at: number): string =>
  printedNumberAt(calc, at) + printedLineAt(calc, at);
