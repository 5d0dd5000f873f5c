/** The kinds of function that a module can have. */
import { fail } from '../errors.ts';
import { define, plain } from '../functions/define.ts';
import { addressOfProgram, makeModule, type Module, type ModuleFunction } from '../module.ts';
import { callHost, callLabel } from '../program/run.ts';
import { NAME_LENGTH, type Definition, type Line } from '../state.ts';

type Code = Definition['code'];

export const heading = (name: string, code: Code): ModuleFunction => ({
  ...define(name, code, () => 'next'),
  kind: 'heading',
});

export const native = (definition: Definition): ModuleFunction => ({
  ...definition,
  kind: 'native',
});

/** A function in machine code. No processor is simulated, so calling it is an error. */
const machineCode = (name: string, code: Code): ModuleFunction => ({
  ...define(name, code, () => fail('MACHINE CODE')),
  kind: 'machineCode',
});

export function program(name: string, code: Code, label: number): ModuleFunction {
  const self: ModuleFunction = {
    ...define(name, code, (cpu) => callLabel(cpu, addressOfProgram(cpu.slots, self))),
    kind: 'program',
    label,
  };
  return self;
}

/** A module of programs that the host runs. They have no XROM numbers, and are called by name. */
export function hostedModule(title: string, labels: readonly string[]): Module {
  const hosted = (label: string): ModuleFunction => ({
    ...define(
      label,
      null,
      plain((cpu) => callHost(cpu, label)),
    ),
    kind: 'hosted',
  });
  // Blanks make a short title long enough for CATALOG 2, as they do in HP's own modules.
  return makeModule(title, [heading(title.padEnd(NAME_LENGTH + 1), null), ...labels.map(hosted)]);
}

/** A function as a module's image lists it. A program has the index of its label in the lines. */
export interface ImageFunction {
  readonly kind: 'heading' | 'machineCode' | 'program';
  readonly name: string;
  readonly code: number;
  readonly label?: number;
}

export function imageFunction({ kind, name, code, label = 0 }: ImageFunction): ModuleFunction {
  if (kind === 'program') return program(name, code, label);
  return kind === 'heading' ? heading(name, code) : machineCode(name, code);
}

export const asPrivate = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, isPrivate: true }));
