/** What ASN and PASN put on keys. */
import { fail } from '../errors.ts';
import { findGlobal, freeRegisters } from '../program/memory.ts';
import { NAME_LENGTH, type Assignments, type Calculator, type Cpu } from '../state.ts';

const without = (
  keys: Assignments,
  isDropped: (code: number, name: string) => boolean,
): Assignments =>
  Object.fromEntries(Object.entries(keys).filter(([code, name]) => !isDropped(Number(code), name)));

export function clearKey(cpu: Cpu, code: number): void {
  cpu.assignments = without(cpu.assignments, (other) => other === code);
  cpu.assignmentHalves = cpu.assignmentHalves.map((other) => (other === code ? 0 : other));
  cpu.labelKeys = without(cpu.labelKeys, (other) => other === code);
}

/** An empty name gives the key its own function back. Gives false if there is no room. */
export function assign(cpu: Cpu, code: number, name: string): boolean {
  const isLabel = findGlobal(cpu, name) !== undefined;
  const exists = name.length <= NAME_LENGTH && (isLabel || cpu.functions.has(name));
  if (name && !exists) fail('NONEXISTENT');
  clearKey(cpu, code);
  if (isLabel) {
    cpu.labelKeys = { ...without(cpu.labelKeys, (_, other) => other === name), [code]: name };
  } else if (name) {
    const isFull = !cpu.assignmentHalves.includes(0);
    if (isFull && freeRegisters(cpu) < 1) return false;
    const halves = isFull ? [0, 0, ...cpu.assignmentHalves] : cpu.assignmentHalves;
    cpu.assignmentHalves = halves.with(halves.indexOf(0), code);
    cpu.assignments = { ...cpu.assignments, [code]: name };
  }
  return true;
}

interface AssignedKey {
  readonly code: number;
  readonly name: string;
  /** The name is a label in program memory, and not a function. */
  readonly isLabel: boolean;
}

/** In the order of the keys, each shifted one after its plain one. */
export function assignedKeys({ assignments, labelKeys }: Calculator): AssignedKey[] {
  const keysIn = (keys: Assignments, isLabel: boolean): AssignedKey[] =>
    Object.entries(keys).map(([code, name]) => ({ code: Number(code), name, isLabel }));
  return [...keysIn(assignments, false), ...keysIn(labelKeys, true)].sort(
    (a, b) => Math.abs(a.code) - Math.abs(b.code) || b.code - a.code,
  );
}
