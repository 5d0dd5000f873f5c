/** Carrying out instructions. This is the one place that acts on a function's flow. */
import { APPEND } from '../characters.ts';
import { announce, appendAlpha, enter, setAlpha } from '../draft.ts';
import { CalculatorError, fail } from '../errors.ts';
import { FLAGS } from '../flags.ts';
import { functionWithCode } from '../module.ts';
import { clearReturns, noteDisplayInP, shiftA, spoilQ } from '../scratchRegisters.ts';
import {
  RETURN_LEVELS,
  type Cpu,
  type Definition,
  type Draft,
  type Flow,
  type Instruction,
  type Operand,
} from '../state.ts';
import { NO_OPERAND } from './instruction.ts';
import { instructionAt, isEnd, isInPrivateProgram, moveTo, moveToTop } from './memory.ts';

/** Adds a pending return. If there are six already, the oldest is lost. */
export function pushReturn(draft: Draft, target: number): void {
  const { returns } = draft;
  draft.returns = [...(returns.length < RETURN_LEVELS ? returns : returns.slice(1)), target];
  shiftA(draft, 'call');
}

/** Follows the latest pending return, if there is one. */
export function goBack(draft: Draft): boolean {
  const target = draft.returns.at(-1);
  if (target === undefined) return false;
  draft.returns = draft.returns.slice(0, -1);
  shiftA(draft, 'return');
  moveTo(draft, target);
  return true;
}

/** What XEQ does once it has found its label. */
export function callLabel(cpu: Cpu, at: number): Flow {
  if (cpu.inProgram) pushReturn(cpu, cpu.pointer + 1);
  else clearReturns(cpu);
  moveTo(cpu, at);
  if (!cpu.inProgram) startRunning(cpu);
  return 'jump';
}

export function returnToTop(draft: Draft): void {
  clearReturns(draft);
  moveToTop(draft);
}

function reachEnd(cpu: Cpu): Flow {
  if (!cpu.inProgram || !goBack(cpu)) {
    returnToTop(cpu);
    cpu.activity = 'stopped';
  }
  return 'jump';
}

function enterText(draft: Draft, text: string): void {
  if (text.startsWith(APPEND)) appendAlpha(draft, text.slice(1));
  else if (text) setAlpha(draft, text);
}

function runFunction(cpu: Cpu, { run, lift }: Definition, operand: Operand): Flow {
  const flow = run(cpu, operand);
  if (lift !== 'keep' && flow !== 'wait') cpu.lift = lift === 'enable';
  return flow;
}

function perform(cpu: Cpu, instruction: Instruction): Flow {
  switch (instruction.kind) {
    case 'function':
      return runFunction(cpu, instruction.definition, instruction.operand);
    case 'number':
      enter(cpu, instruction.value);
      noteDisplayInP(cpu, instruction.form);
      spoilQ(cpu);
      return 'next';
    case 'text':
      enterText(cpu, instruction.text);
      cpu.lift = true;
      return 'next';
    case 'end':
      cpu.lift = true;
      return reachEnd(cpu);
    case 'xrom': {
      const found = functionWithCode(cpu.slots, instruction.code) ?? fail('NONEXISTENT');
      return runFunction(cpu, found, NO_OPERAND);
    }
  }
}

/**
 * Shows the error and stops the program, unless flag 25 is set: then it only clears that flag.
 * Returns whether the program goes on.
 */
export function handleError(cpu: Cpu, error: unknown): boolean {
  if (!(error instanceof CalculatorError)) throw error;
  // A real calculator runs machine code without an error, so a program that went on would go wrong.
  if (cpu.flags[FLAGS.ignoreError] && error.message !== 'MACHINE CODE') {
    cpu.flags[FLAGS.ignoreError] = false;
    cpu.message = null;
    return true;
  }
  announce(cpu, error.message);
  cpu.activity = 'stopped';
  cpu.facts.push({ kind: 'failed', error: error.message });
  return false;
}

/** From the keyboard, a test has no line to skip, and answers in the display. */
export function execute(cpu: Cpu, instruction: Instruction): void {
  const flow = perform(cpu, instruction);
  if (flow === 'yes') announce(cpu, 'YES');
  if (flow === 'no') announce(cpu, 'NO');
}

function follow(cpu: Cpu, flow: Flow): void {
  // By far the commonest, so it is spared the tests below.
  if (flow === 'next') return void cpu.pointer++;
  if (flow === 'jump' || flow === 'wait') return;
  cpu.pointer++;
  if (flow === 'stop') cpu.activity = 'stopped';
  else if ((flow === 'no' || flow === 'skip') && !isEnd(cpu, cpu.pointer)) cpu.pointer++;
}

/** Runs the present line, and says whether it went well. An error stops the program on that line. */
export function runLine(cpu: Cpu): boolean {
  try {
    follow(cpu, perform(cpu, instructionAt(cpu, cpu.pointer)));
    return true;
  } catch (error) {
    if (handleError(cpu, error)) cpu.pointer++;
    return false;
  }
}

/** `runLine`, or the printer's version of it, which prints the line too. */
export type LineRunner = (cpu: Cpu) => unknown;

/** Runs until the program stops, waits, or has something to report. Gives the count of lines. */
export function runLines(cpu: Cpu, limit: number, runOne: LineRunner): number {
  cpu.inProgram = true;
  let count = 0;
  while (count < limit && cpu.activity === 'running') {
    runOne(cpu);
    count++;
    if (cpu.facts.length > 0 || cpu.input.kind === 'mode') break;
  }
  return count;
}

export function singleStep(cpu: Cpu, runOne: LineRunner): void {
  if (isInPrivateProgram(cpu)) return;
  noteDisplayInP(cpu);
  moveTo(cpu, cpu.pointer);
  cpu.inProgram = true;
  cpu.flags[FLAGS.singleStep] = true;
  runOne(cpu);
  cpu.flags[FLAGS.singleStep] = false;
}

function startRunning(draft: Draft): void {
  // The real display changes P all the time. Only a program can read P, so it is updated here.
  noteDisplayInP(draft);
  moveTo(draft, draft.pointer);
  draft.activity = 'running';
  draft.message = null;
  draft.goose = 0;
  draft.lift = true;
}

/** A hosted program is the host's to run, so the calculator stops and says so. */
export function callHost(cpu: Cpu, label: string | null): void {
  cpu.inModule = { label: null };
  cpu.activity = 'stopped';
  cpu.lift = true;
  cpu.facts.push(label === null ? { kind: 'continued' } : { kind: 'called', label });
}

/** What R/S does. In an empty program it goes to the built-in game, as there is nothing else to run. */
export function resumeProgram(cpu: Cpu): void {
  const isEmpty = isEnd(cpu, cpu.pointer) && isEnd(cpu, cpu.pointer - 1);
  if (cpu.inModule) callHost(cpu, cpu.inModule.label);
  else if (isEmpty && cpu.host.module && cpu.returns.length === 0) callHost(cpu, null);
  else startRunning(cpu);
}
