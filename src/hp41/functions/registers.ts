/** The stack and the numbered registers. */
import { enter, read, setSize, write } from '../draft.ts';
import { add, divide, fractionalPart, multiply, negate, subtract } from '../number/arithmetic.ts';
import { compose, DIGITS, digitsOf } from '../number/value.ts';
import { packAndFail } from '../program/editing.ts';
import { freeRegisters } from '../program/memory.ts';
import { clearReturns } from '../scratchRegisters.ts';
import type { Address, Cpu, Definition, Flow } from '../state.ts';
import { numberIn, type Value } from '../value.ts';
import { checked, command, define, disablingLift, numberOf, onRegister, plain } from './define.ts';

function setStack({ stack }: Cpu, X: Value, Y: Value, Z: Value, T: Value): void {
  stack.X = X;
  stack.Y = Y;
  stack.Z = Z;
  stack.T = T;
}

const rearrange = (name: string, code: number, to: (stack: Cpu['stack']) => Levels): Definition =>
  command(name, code, (cpu) => setStack(cpu, ...to(cpu.stack)));

type Levels = [X: Value, Y: Value, Z: Value, T: Value];

const storeWith = (operator: string, code: number, combine: typeof add): Definition =>
  onRegister(`ST${operator}`, code, (cpu, address) => {
    const result = combine(numberIn(read(cpu, address)), numberIn(cpu.stack.X));
    write(cpu, address, checked(cpu, result));
    return 'next';
  });

export function exchange(cpu: Cpu, a: Address, b: Address): void {
  const [first, second] = [read(cpu, a), read(cpu, b)];
  write(cpu, a, second);
  write(cpu, b, first);
}

/** The decimals that no longer fit are cut off, not rounded. */
function withFraction(whole: number, fraction: number): number {
  if (whole === 0) return fraction;
  const decimals = DIGITS - 1 - digitsOf(whole).exponent;
  const kept = compose(Math.trunc(multiply(fraction, 10 ** decimals)), -decimals);
  return add(whole, whole < 0 ? negate(kept) : kept);
}

/**
 * ISG and DSE: steps the whole part of iiiii.fffcc by cc, or by 1, and skips a line at the limit
 * fff.
 */
function count(cpu: Cpu, address: Address, direction: 1 | -1): Flow {
  const counter = numberIn(read(cpu, address));
  const fraction = Number.isInteger(counter) ? 0 : Math.abs(fractionalPart(counter));
  const control = Math.trunc(multiply(fraction, 1e5));
  const [limit, step] = [Math.trunc(control / 100), control % 100];
  const whole = add(Math.trunc(counter), direction * (step || 1));
  write(cpu, address, fraction === 0 ? whole : withFraction(whole, fraction));
  return (direction > 0 ? whole > limit : whole <= limit) ? 'skip' : 'next';
}

export const hasRoomForSize = (cpu: Cpu, size: number): boolean =>
  size - cpu.registers.length <= Math.max(freeRegisters(cpu), 0);

function resize(cpu: Cpu, size: number): void {
  if (!hasRoomForSize(cpu, size)) packAndFail(cpu);
  setSize(cpu, size);
  clearReturns(cpu);
}

export const REGISTERS: readonly Definition[] = [
  disablingLift(rearrange('ENTER↑', 0x83, ({ X, Y, Z }) => [X, X, Y, Z])),
  disablingLift(rearrange('CLX', 0x77, ({ Y, Z, T }) => [0, Y, Z, T])),
  rearrange('CLST', 0x73, () => [0, 0, 0, 0]),
  rearrange('X<>Y', 0x71, ({ X, Y, Z, T }) => [Y, X, Z, T]),
  rearrange('RDN', 0x75, ({ X, Y, Z, T }) => [Y, Z, T, X]),
  rearrange('R↑', 0x74, ({ X, Y, Z, T }) => [T, X, Y, Z]),
  command('LASTX', 0x76, (cpu) => enter(cpu, cpu.stack.L)),

  onRegister('RCL', 0x90, (cpu, address) => {
    enter(cpu, read(cpu, address));
    return 'next';
  }),
  onRegister('STO', 0x91, (cpu, address) => {
    write(cpu, address, cpu.stack.X);
    return 'next';
  }),
  storeWith('+', 0x92, add),
  storeWith('-', 0x93, subtract),
  storeWith('*', 0x94, multiply),
  storeWith('/', 0x95, divide),
  onRegister('X<>', 0xce, (cpu, address) => {
    exchange(cpu, 'X', address);
    return 'next';
  }),
  onRegister('ISG', 0x96, (cpu, address) => count(cpu, address, 1)),
  onRegister('DSE', 0x97, (cpu, address) => count(cpu, address, -1)),
  command('CLRG', 0x8a, ({ registers }) => registers.fill(0)),
  define(
    'SIZE',
    null,
    plain((cpu, operand) => resize(cpu, numberOf(cpu, operand))),
    { digits: 3 },
  ),
];
