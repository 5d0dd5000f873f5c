/** The few shapes that most functions share. */
import { read } from '../draft.ts';
import { fail } from '../errors.ts';
import { flag, FLAGS } from '../flags.ts';
import { clamp, type Pair } from '../number/value.ts';
import { addressToByte } from '../program/instruction.ts';
import { spoilQ } from '../scratchRegisters.ts';
import type { Address, Cpu, Definition, Flow, Operand, PromptRules } from '../state.ts';
import { numberIn, toIndex, type Value } from '../value.ts';

type Code = Definition['code'];

/** What a function with no operand does. */
export type Effect = (cpu: Cpu) => Flow;

/** The effects of a module's functions, by name. */
export type Effects = Readonly<Record<string, Effect>>;

const LARGEST_INDIRECT = 999;

export const define = (
  name: string,
  code: Code,
  run: Definition['run'],
  prompt: PromptRules | null = null,
): Definition => ({ name, code, prompt, lift: 'enable', run });

export const disablingLift = (definition: Definition): Definition => ({
  ...definition,
  lift: 'disable',
});

export const keepingLift = (definition: Definition): Definition => ({
  ...definition,
  lift: 'keep',
});

/** For a function that the real machine computes with the help of register Q. */
export const spoilingQ = (definition: Definition): Definition => ({
  ...definition,
  run(cpu, operand) {
    const flow = definition.run(cpu, operand);
    spoilQ(cpu);
    return flow;
  },
});

/** Wraps a change as an effect after which a program simply goes on to its next line. */
export const plain =
  <Rest extends unknown[]>(change: (cpu: Cpu, ...rest: Rest) => void) =>
  (cpu: Cpu, ...rest: Rest): Flow => {
    change(cpu, ...rest);
    return 'next';
  };

export const command = (name: string, code: Code, change: (cpu: Cpu) => void): Definition =>
  define(name, code, plain(change));

export const yesOrNo = (isTrue: boolean): Flow => (isTrue ? 'yes' : 'no');

/** Fails on a result that is NaN or overflows. With flag 24, an overflow gives the largest number. */
export function checked(cpu: Cpu, result: number): number {
  if (Number.isFinite(result)) return result;
  if (Number.isNaN(result)) fail('DATA ERROR');
  return flag(cpu, FLAGS.ignoreRange) ? clamp(result) : fail('OUT OF RANGE');
}

/** Replaces X, which LASTX keeps. */
export function replaceX({ stack }: Cpu, result: Value): void {
  stack.L = stack.X;
  stack.X = result;
}

/** Replaces X and Y by one result, and lets the stack drop. */
export function dropTo(cpu: Cpu, result: Value): void {
  replaceX(cpu, result);
  cpu.stack.Y = cpu.stack.Z;
  cpu.stack.Z = cpu.stack.T;
}

export function replaceBoth(cpu: Cpu, results: Pair): void {
  const [x, y] = [checked(cpu, results.x), checked(cpu, results.y)];
  replaceX(cpu, x);
  cpu.stack.Y = y;
}

export const unary = (
  name: string,
  code: Code,
  compute: (x: number, cpu: Cpu) => number,
): Definition =>
  define(name, code, (cpu) => {
    replaceX(cpu, checked(cpu, compute(numberIn(cpu.stack.X), cpu)));
    return 'next';
  });

export const binary = (
  name: string,
  code: Code,
  compute: (y: number, x: number) => number,
): Definition =>
  define(name, code, (cpu) => {
    dropTo(cpu, checked(cpu, compute(numberIn(cpu.stack.Y), numberIn(cpu.stack.X))));
    return 'next';
  });

/** The operand's address, or for IND the address that its register holds. */
function addressOf(cpu: Cpu, operand: Operand): Address {
  if (operand.kind === 'direct') return operand.address;
  if (operand.kind !== 'indirect') fail('NONEXISTENT');
  const address = toIndex(read(cpu, operand.address));
  return address > LARGEST_INDIRECT ? fail('NONEXISTENT') : address;
}

/** The operand of a function that takes no register. */
export const numberOf = (cpu: Cpu, operand: Operand): number =>
  addressToByte(addressOf(cpu, operand));

/** The name typed at a prompt, which may be empty. */
export const nameOf = (operand: Operand): string => (operand.kind === 'name' ? operand.name : '');

export const onRegister = (
  name: string,
  code: Code,
  run: (cpu: Cpu, address: Address) => Flow,
): Definition =>
  define(name, code, (cpu, operand) => run(cpu, addressOf(cpu, operand)), {
    digits: 2,
    indirect: true,
    stack: true,
  });

export const onNumber = (
  name: string,
  code: Code,
  run: (cpu: Cpu, number: number) => Flow,
): Definition =>
  define(name, code, (cpu, operand) => run(cpu, numberOf(cpu, operand)), {
    digits: 2,
    indirect: true,
  });

/** A function of one digit, such as FIX. Only a synthetic line can give it more than 9. */
export const onDigit = (
  name: string,
  code: Code,
  run: (cpu: Cpu, digit: number) => Flow,
): Definition =>
  define(
    name,
    code,
    (cpu, operand) => {
      const number = numberOf(cpu, operand);
      return number > 9 && operand.kind === 'indirect' ? fail('DATA ERROR') : run(cpu, number);
    },
    { digits: 1, indirect: true },
  );
