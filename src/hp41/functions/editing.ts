/** The functions that move about in program memory and change it. None can be a line. */
import { fail } from '../errors.ts';
import { functionsOfKind, isInRom, lineAt } from '../module.ts';
import { lineRunnerFor } from '../modules/printer/trace.ts';
import {
  appendCopy,
  clearPrograms,
  deleteFromPointer,
  pack,
  showPacking,
  startNewProgram,
} from '../program/editing.ts';
import {
  findGlobal,
  linesIn,
  moveToLine,
  spanAt,
  stepBack,
  stepForward,
} from '../program/memory.ts';
import { returnToTop, singleStep } from '../program/run.ts';
import type { Cpu, Definition, Operand, PromptRules } from '../state.ts';
import { command, define, keepingLift, nameOf, numberOf, plain } from './define.ts';
import { findLabelNamed, goTo, isHosted } from './jumps.ts';

const NAME: PromptRules = { digits: 0, names: true };

/** The built-in game's label, if the name means it. An empty name means the program at the pointer. */
function hostedLabel(cpu: Cpu, name: string): string | undefined {
  if (name) return findGlobal(cpu, name) === undefined && isHosted(cpu, name) ? name : undefined;
  const [first] = cpu.host.module ? functionsOfKind(cpu.host.module, 'hosted') : [];
  return cpu.inModule ? (cpu.inModule.label ?? first?.name) : undefined;
}

/** An address in the named program, in memory or a module. An empty name means the present program. */
export function findProgram(cpu: Cpu, name: string): number | undefined {
  if (hostedLabel(cpu, name) !== undefined) fail('ROM');
  return name ? findLabelNamed(cpu, name) : cpu.pointer;
}

/** Like `findProgram`, but a program in a module fails with ROM. */
export function findProgramInMemory(cpu: Cpu, name: string): number | undefined {
  const at = findProgram(cpu, name);
  return at !== undefined && isInRom(at) ? fail('ROM') : at;
}

function clearProgram(cpu: Cpu, operand: Operand): void {
  const name = nameOf(operand);
  // CLP does not look for a name in the slots.
  const isInSlot = name !== '' && isInRom(findProgram(cpu, name) ?? 0);
  const at = isInSlot ? undefined : findProgramInMemory(cpu, name);
  clearPrograms(cpu, spanAt(cpu, at ?? fail('NONEXISTENT')));
  showPacking(cpu);
}

function copy(cpu: Cpu, operand: Operand): void {
  const label = hostedLabel(cpu, nameOf(operand));
  if (label !== undefined) return void cpu.facts.push({ kind: 'copied', label });
  const at = findProgram(cpu, nameOf(operand)) ?? fail('NONEXISTENT');
  if (!isInRom(at)) fail('RAM');
  if (lineAt(cpu, at)?.isPrivate) fail('PRIVATE');
  appendCopy(cpu, linesIn(cpu, spanAt(cpu, at)));
}

function deleteCounted(cpu: Cpu, operand: Operand): void {
  const count = numberOf(cpu, operand);
  if (cpu.programMode && count > 0) deleteFromPointer(cpu, count);
}

/** `GTO .000` is the keyboard's RTN. Any other line leaves the returns and the stack lift alone. */
function goToLine(cpu: Cpu, operand: Operand): void {
  if (operand.kind === 'name') goTo(cpu, operand);
  else if (numberOf(cpu, operand) > 0) return moveToLine(cpu, numberOf(cpu, operand));
  else returnToTop(cpu);
  cpu.lift = true;
}

/** What GTO becomes after one point, and after two. They have no name in any catalog. */
export const GO_TO_LINE = keepingLift(
  define('GTO .', null, plain(goToLine), { digits: 3, names: true }),
);
export const GO_TO_NEW = command('GTO ..', null, startNewProgram);

export const EDITING: readonly Definition[] = [
  keepingLift(
    command('SST', null, (cpu) =>
      cpu.programMode ? stepForward(cpu) : singleStep(cpu, lineRunnerFor(cpu)),
    ),
  ),
  keepingLift(command('BST', null, stepBack)),
  keepingLift(define('DEL', null, plain(deleteCounted), { digits: 3 })),
  define('CLP', null, plain(clearProgram), NAME),
  define('COPY', null, plain(copy), NAME),
  command('PACK', null, pack),
];
