/** Six registers from ΣREG on hold Σx, Σx², Σy, Σy², Σxy and n. */
import { read } from '../draft.ts';
import { fail } from '../errors.ts';
import { accumulate, deviation, mean, type Sums } from '../number/statistics.ts';
import type { Cpu, Definition } from '../state.ts';
import { numberIn } from '../value.ts';
import { command, disablingLift, onNumber, replaceBoth, replaceX, spoilingQ } from './define.ts';

const SUMS = 6;

/** Gives `first` back, if the six registers from there on exist. */
export const sumRegisters = (cpu: Cpu, first: number): number =>
  first + SUMS <= cpu.registers.length ? first : fail('NONEXISTENT');

function sumsOf(cpu: Cpu): Sums {
  const first = sumRegisters(cpu, cpu.sigma);
  return cpu.registers.slice(first, first + SUMS).map((_, at) => numberIn(read(cpu, first + at)));
}

function gather(cpu: Cpu, sign: 1 | -1): void {
  // Text in the stack is the first error that the machine finds.
  const [y, x] = [numberIn(cpu.stack.Y), numberIn(cpu.stack.X)];
  const sums = accumulate(sumsOf(cpu), y, x, sign);
  cpu.registers.splice(cpu.sigma, SUMS, ...sums);
  replaceX(cpu, sums.at(-1) ?? 0);
}

const gathering = (name: string, code: number, sign: 1 | -1): Definition =>
  disablingLift(command(name, code, (cpu) => gather(cpu, sign)));

export const STATISTICS: readonly Definition[] = [
  gathering('Σ+', 0x47, 1),
  gathering('Σ-', 0x48, -1),
  command('MEAN', 0x7c, (cpu) => replaceBoth(cpu, mean(sumsOf(cpu)))),
  // Not even flag 24 lets a negative variance pass.
  spoilingQ(
    command('SDEV', 0x7d, (cpu) =>
      replaceBoth(cpu, deviation(sumsOf(cpu)) ?? fail('OUT OF RANGE')),
    ),
  ),
  command('CLΣ', 0x70, (cpu) =>
    cpu.registers.fill(0, sumRegisters(cpu, cpu.sigma), cpu.sigma + SUMS),
  ),
  onNumber('ΣREG', 0x99, (cpu, first) => {
    cpu.sigma = sumRegisters(cpu, first);
    return 'next';
  }),
];
