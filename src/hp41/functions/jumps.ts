/** The functions that steer a program: labels, jumps, returns and stops. */
import { CELLS } from '../display/cells.ts';
import { read } from '../draft.ts';
import { fail } from '../errors.ts';
import { BYTES, isXrom } from '../program/encode.ts';
import { NO_OPERAND } from '../program/instruction.ts';
import { findGlobal, findLocal, moveTo, moveToTop } from '../program/memory.ts';
import { callModule, goBack, startRunning } from '../program/run.ts';
import {
  RETURN_LEVELS,
  type Cpu,
  type Definition,
  type Flow,
  type Operand,
  type PromptRules,
} from '../state.ts';
import { isText, toIndex, toText } from '../value.ts';
import { command, define, nameOf, plain } from './define.ts';

const LABEL: PromptRules = { digits: 2, indirect: true, names: true };
const LAST_NUMBERED_LABEL = 99;

/** IND leads to a numbered label, or by a text to a global one. */
function targetOf(cpu: Cpu, operand: Operand): Operand {
  if (operand.kind !== 'indirect') return operand;
  const value = read(cpu, operand.address);
  if (isText(value)) return { kind: 'name', name: toText(value) };
  const address = toIndex(value);
  return address > LAST_NUMBERED_LABEL ? fail('NONEXISTENT') : { kind: 'direct', address };
}

const findLabel = (cpu: Cpu, target: Operand): number | undefined =>
  target.kind === 'direct' ? findLocal(cpu, target.address) : findGlobal(cpu, nameOf(target));

export const isInModule = ({ host }: Cpu, name: string): boolean =>
  host.module?.labels.includes(name) ?? false;

export function goTo(cpu: Cpu, operand: Operand): Flow {
  const target = targetOf(cpu, operand);
  const at = findLabel(cpu, target);
  if (at !== undefined) {
    moveTo(cpu, at);
    return 'jump';
  }
  const label = nameOf(target);
  if (!isInModule(cpu, label)) fail('NONEXISTENT');
  if (cpu.inProgram) callModule(cpu, label);
  else cpu.inModule = { label };
  return 'next';
}

/** A name that is no label of the user's may belong to a plug-in, but not to a basic function. */
function callPlugIn(cpu: Cpu, name: string): Flow {
  if (isInModule(cpu, name)) {
    callModule(cpu, name);
    return 'next';
  }
  const found = cpu.functions.get(name);
  return found && isXrom(found.code) ? found.run(cpu, NO_OPERAND) : fail('NONEXISTENT');
}

function call(cpu: Cpu, operand: Operand): Flow {
  const target = targetOf(cpu, operand);
  const at = findLabel(cpu, target);
  if (at === undefined) return callPlugIn(cpu, nameOf(target));
  cpu.returns = cpu.inProgram ? [...cpu.returns.slice(1 - RETURN_LEVELS), cpu.pointer + 1] : [];
  moveTo(cpu, at);
  if (!cpu.inProgram) startRunning(cpu);
  return 'jump';
}

function leave(cpu: Cpu): Flow {
  if (cpu.inProgram) return goBack(cpu) ? 'jump' : 'stop';
  cpu.returns = [];
  moveToTop(cpu);
  return 'jump';
}

export const XEQ = define('XEQ', BYTES.execute, call, LABEL);

export const JUMPS: readonly Definition[] = [
  define(
    'LBL',
    BYTES.label,
    plain((cpu) => (cpu.goose = (cpu.goose + 1) % CELLS)),
    { digits: 2, names: true },
  ),
  define('GTO', BYTES.goTo, goTo, LABEL),
  XEQ,
  define('RTN', 0x85, leave),
  define('STOP', 0x84, () => 'stop'),
  command('PSE', 0x89, (cpu) => {
    if (cpu.activity === 'running') cpu.activity = 'pausing';
  }),
  // A line keyed with it is an instruction of its own kind: see `functionLine`.
  define('END', BYTES.global, () => 'next'),
];
