/** Data files: values that go to and from X or the registers. */
import { enter } from '../../draft.ts';
import { fail } from '../../errors.ts';
import type { DataFile } from '../../fileState.ts';
import { plain, type Effects } from '../../functions/define.ts';
import type { Cpu } from '../../state.ts';
import { toFields, type Value } from '../../value.ts';
import { below1000 } from '../extended/functions.ts';
import { namedOrWorkingFile, updateFile, workingFile } from './directory.ts';

const workingData = (cpu: Cpu): DataFile => workingFile(cpu, 'data');

const rewound = (cpu: Cpu): DataFile => ({
  ...namedOrWorkingFile(cpu, 'data'),
  pointer: 0,
});

const pointerAfter = ({ values, pointer }: DataFile, count: number): number =>
  pointer + count > values.length ? fail('END OF FL') : pointer + count;

function save(cpu: Cpu, file: DataFile, saved: readonly Value[]): void {
  const pointer = pointerAfter(file, saved.length);
  const values = file.values.toSpliced(file.pointer, saved.length, ...saved);
  if (saved.length > 0) updateFile(cpu, { ...file, values, pointer });
}

function take(cpu: Cpu, file: DataFile, count: number): Value[] {
  const pointer = pointerAfter(file, count);
  if (count > 0) updateFile(cpu, { ...file, pointer });
  return file.values.slice(file.pointer, pointer);
}

/** X is bbb.eee. A block that ends before it begins has one register. */
function blockInX(cpu: Cpu): { first: number; count: number } {
  const [first = 0, last = 0] = toFields(below1000(cpu.stack.X), 3);
  if (Math.max(first, last) >= cpu.registers.length) fail('NONEXISTENT');
  return { first, count: Math.max(last - first, 0) + 1 };
}

function saveBlock(cpu: Cpu): void {
  const file = workingData(cpu);
  const { first, count } = blockInX(cpu);
  save(cpu, file, cpu.registers.slice(first, first + count));
}

function getBlock(cpu: Cpu): void {
  const file = workingData(cpu);
  const { first, count } = blockInX(cpu);
  cpu.registers.splice(first, count, ...take(cpu, file, count));
}

/** As many as both the file and the registers have. */
function getAll(cpu: Cpu): void {
  const file = rewound(cpu);
  const count = Math.min(file.values.length, cpu.registers.length);
  cpu.registers.splice(0, count, ...take(cpu, file, count));
}

export const DATA: Effects = {
  GETR: plain(getAll),
  GETRX: plain(getBlock),
  GETX: plain((cpu) => enter(cpu, take(cpu, workingData(cpu), 1)[0] ?? 0)),
  SAVER: plain((cpu) => save(cpu, rewound(cpu), cpu.registers)),
  SAVERX: plain(saveBlock),
  SAVEX: plain((cpu) => save(cpu, workingData(cpu), [cpu.stack.X])),
};
