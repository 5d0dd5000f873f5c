/** STKPLOT and REGPLOT: one line of a plot, with a marker for the value and a stroke for the axis. */
import { characterOf } from '../../characters.ts';
import { fail } from '../../errors.ts';
import type { Effects } from '../../functions/define.ts';
import { divide, multiply, subtract } from '../../number/arithmetic.ts';
import { CHARACTER_WIDTH, LINE_WIDTH } from '../../paper.ts';
import { collectDots, collectText, printBuffer, skipColumns } from '../../printer.ts';
import type { Cpu } from '../../state.ts';
import { clampIndex, isText, numberIn, toFields, type Value } from '../../value.ts';
import { printing } from './functions.ts';
import { columnsOf } from './specialCharacter.ts';

const SMALL_X = characterOf(1);
const AXIS_DOTS = 0x77;

/**
 * The inputs are the value, the two ends of the range, the layout and a marker of the user's own.
 * The layout is www.aaa: the plot's width in columns, and the column of the axis, counted from 1.
 * Without aaa the axis is at zero, and a negative layout has none.
 */
function plot(cpu: Cpu, inputs: readonly Value[]): void {
  const [plotted = 0, lowest = 0, highest = 0, shape = 0, marker = 0] = inputs;
  // A bad range is refused before a text in the value or the layout.
  const [low, high] = [numberIn(lowest), numberIn(highest)];
  if (low >= high) fail('DATA ERROR');
  const [value, layout] = [numberIn(plotted), numberIn(shape)];
  const [width = 0, axisColumn = 0] = toFields(layout, 3);
  if (width < 1 || width > LINE_WIDTH) fail('DATA ERROR');

  function columnOf(y: number): number {
    const part = divide(subtract(Math.max(Math.min(y, high), low), low), subtract(high, low));
    return Math.round(multiply(part, width - 1));
  }
  const axis = axisColumn > 0 ? clampIndex(axisColumn - 1, width - 1) : columnOf(0);
  const start = clampIndex(columnOf(value) - (CHARACTER_WIDTH - 1) / 2, width - CHARACTER_WIDTH);

  /** Empty columns from `from` up to `to`, with the axis if it falls among them. */
  function drawBackground(from: number, to: number): void {
    if (layout < 0 || axis < from || axis >= to) return skipColumns(cpu, Math.max(to - from, 0));
    skipColumns(cpu, axis - from);
    collectDots(cpu, [AXIS_DOTS]);
    skipColumns(cpu, to - axis - 1);
  }
  drawBackground(0, start);
  if (isText(marker)) collectDots(cpu, columnsOf(marker));
  else collectText(cpu, SMALL_X);
  drawBackground(start + CHARACTER_WIDTH, width);
  printBuffer(cpu, 'right');
}

export const PLOTTING: Effects = {
  STKPLOT: printing((cpu) => plot(cpu, [cpu.stack.T, cpu.stack.Z, cpu.stack.Y, cpu.stack.X])),
  // A register past SIZE counts as 0.
  REGPLOT: printing((cpu) => plot(cpu, [cpu.stack.X, ...cpu.registers.slice(0, 4)])),
};
