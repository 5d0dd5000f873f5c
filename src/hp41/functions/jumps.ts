/** The functions that steer a program: labels, jumps, returns and stops. */
import { CELLS } from '../display/cells.ts';
import { read } from '../draft.ts';
import { fail } from '../errors.ts';
import { addressOfProgram, isInRom, romAddress, SLOT_SIZE, slotAt } from '../module.ts';
import { BYTES } from '../program/encode.ts';
import { labelOf, NO_OPERAND } from '../program/instruction.ts';
import { findGlobal, findLocal, instructionAt, moveTo } from '../program/memory.ts';
import { callHost, callLabel, goBack, returnToTop } from '../program/run.ts';
import { noteNameInQ } from '../scratchRegisters.ts';
import type { Cpu, Definition, Flow, Operand, PromptRules } from '../state.ts';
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

/** A global label in program memory, or else in a module. */
export function findLabelNamed(cpu: Cpu, name: string): number | undefined {
  const own = findGlobal(cpu, name);
  if (own !== undefined) return own;
  const found = cpu.functions.get(name);
  return found?.kind === 'program' ? addressOfProgram(cpu.slots, found) : undefined;
}

/** The target compiled into a module's running GTO or XEQ, if seeking the label would not find it. */
function compiledJump({ inProgram, pointer, slots }: Cpu): number | undefined {
  if (!inProgram || !isInRom(pointer)) return undefined;
  const slot = slotAt(pointer);
  const index = slots[slot]?.jumps.get(pointer % SLOT_SIZE);
  return index === undefined ? undefined : romAddress(slot, index ?? fail('NONEXISTENT'));
}

function findLabel(cpu: Cpu, target: Operand): number | undefined {
  if (target.kind === 'direct') return compiledJump(cpu) ?? findLocal(cpu, target.address);
  const at = findLabelNamed(cpu, nameOf(target));
  // Passes the label's own operand, whose Q is cached. IND would give a new object every time.
  noteNameInQ(cpu, at === undefined ? target : labelOf(instructionAt(cpu, at)));
  return at;
}

export const isHosted = ({ functions }: Cpu, name: string): boolean =>
  functions.get(name)?.kind === 'hosted';

export function goTo(cpu: Cpu, operand: Operand): Flow {
  const target = targetOf(cpu, operand);
  const at = findLabel(cpu, target);
  if (at !== undefined) {
    moveTo(cpu, at);
    return 'jump';
  }
  const label = nameOf(target);
  if (!isHosted(cpu, label)) fail('NONEXISTENT');
  if (cpu.inProgram) callHost(cpu, label);
  else cpu.inModule = { label };
  return 'next';
}

/** A name that is no label may be a module's function, but not a basic one. */
function call(cpu: Cpu, operand: Operand): Flow {
  const target = targetOf(cpu, operand);
  const at = findLabel(cpu, target);
  if (at !== undefined) return callLabel(cpu, at);
  const found = cpu.functions.get(nameOf(target));
  return found?.kind && !found.prompt ? found.run(cpu, NO_OPERAND) : fail('NONEXISTENT');
}

function leave(cpu: Cpu): Flow {
  if (cpu.inProgram) return goBack(cpu) ? 'jump' : 'stop';
  returnToTop(cpu);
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
  // END never runs as a function: `functionLine` turns it into an instruction of its own kind.
  define('END', BYTES.global, () => 'next'),
];
