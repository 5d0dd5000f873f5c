/** The Extended Functions that work on ALPHA. */
import { byteOf, characterOf } from '../../characters.ts';
import { marks } from '../../display/format.ts';
import { appendAlpha, enter, setAlpha } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { flag, FLAGS } from '../../flags.ts';
import { plain, replaceX, type Effects } from '../../functions/define.ts';
import { isZero, keyedNumber } from '../../numberEntry.ts';
import { spoilQ } from '../../scratchRegisters.ts';
import type { Cpu } from '../../state.ts';
import { fromNumber, isText, numberIn, toIndex, toText, type Value } from '../../value.ts';
import { traceX } from '../printer/trace.ts';

export const toByte = (value: Value): number =>
  toIndex(value) > 0xff ? fail('DATA ERROR') : toIndex(value);

/** Text stands for itself, and a number for the character with that code. */
const characters = (value: Value): string =>
  isText(value) ? toText(value) : characterOf(toByte(value));

function rotate(cpu: Cpu): void {
  const { alpha, stack } = cpu;
  if (!alpha) return;
  const places = (toByte(stack.X) * Math.sign(numberIn(stack.X))) % alpha.length;
  setAlpha(cpu, alpha.slice(places) + alpha.slice(0, places));
}

/** Reads the first number in ALPHA, punctuated as the display would have it. */
function readNumber(cpu: Cpu): void {
  spoilQ(cpu);
  const { radix, separator } = marks(cpu);
  const text = cpu.alpha
    .replaceAll(separator, flag(cpu, FLAGS.grouping) ? '' : ' ')
    .replaceAll(radix, '.');
  const [found, mantissa = ''] = /([-.]*\d[-.\d]*)[-.\dE]*/.exec(text.replaceAll('+', '')) ?? [];
  if (!found) return;
  enter(cpu, isZero(mantissa) ? 0 : fromNumber(keyedNumber(found)));
  cpu.flags[FLAGS.numberTyped] = true;
  traceX(cpu);
}

function takeFirst(cpu: Cpu): void {
  enter(cpu, cpu.alpha ? byteOf(cpu.alpha.charAt(0)) : 0);
  setAlpha(cpu, cpu.alpha.slice(1));
}

export const EXTENDED_ALPHA: Effects = {
  ALENG: plain((cpu) => enter(cpu, cpu.alpha.length)),
  ANUM: plain(readNumber),
  AROT: plain(rotate),
  ATOX: plain(takeFirst),
  POSA: plain((cpu) => replaceX(cpu, cpu.alpha.indexOf(characters(cpu.stack.X)))),
  XTOA: plain((cpu) => appendAlpha(cpu, characters(cpu.stack.X))),
};
