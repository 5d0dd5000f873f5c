/**
 * The way in for keys: a calculator and a key give the next calculator, and what happened.
 * A mode, a running program or a prompt gets the key first. Otherwise the key is a switch, a character,
 * a part of a number, or the name of a function. A key only starts a program: `advance` runs it.
 */
import { scroll } from '../display/display.ts';
import { chime, endInput, switchOff, switchOn } from '../draft.ts';
import { flag, FLAGS } from '../flags.ts';
import { XEQ } from '../functions/jumps.ts';
import type { KeyName } from '../keys.ts';
import { echoCommand, echoTyped, forgetTyped, noteTyping } from '../modules/printer/echo.ts';
import { showClock } from '../modules/time/clock.ts';
import { printBuffer } from '../printer.ts';
import { deletePresentLine } from '../program/editing.ts';
import { resumeProgram } from '../program/run.ts';
import { spoilQ } from '../scratchRegisters.ts';
import type { Calculator, Cpu, Host } from '../state.ts';
import { isPastDue } from '../timer.ts';
import { beginAssigned, beginFunction, submit } from './commands.ts';
import { eraseCharacter, typeAppend, typeCharacter, typeNumber } from './entry.ts';
import { interpret, takesKeys, type Meaning } from './meaning.ts';
import { answerKey, answerName, answerPrompt } from './prompts.ts';
import { work, type Reply } from './work.ts';

const MODE_KEYS = ['SHIFT', 'USER', 'ALPHA', 'APPEND'];

/** ← takes away the nearest thing: a message, else a character, else a line, ALPHA or X. */
function erase(cpu: Cpu): void {
  // In PRGM mode a message stays in view after the ALPHA key, but ← then acts as if it were gone.
  if (cpu.message !== null && cpu.lastModeKey !== 'ALPHA') return endInput(cpu);
  if (eraseCharacter(cpu)) return;
  if (!cpu.programMode) return beginFunction(cpu, cpu.alphaMode ? 'CLA' : 'CLX');
  endInput(cpu);
  deletePresentLine(cpu);
}

function toggleAlpha(cpu: Cpu): void {
  // In PRGM mode the display stays as it is, even with the cursor of a number in it.
  if (cpu.programMode && !cpu.alphaMode) cpu.shift = false;
  else endInput(cpu);
  cpu.alphaMode = !cpu.alphaMode;
  spoilQ(cpu);
}

/** The host's module has no lines to show, so PRGM mode goes back to the user's programs. */
function toggleProgramMode(cpu: Cpu): void {
  endInput(cpu);
  cpu.programMode = !cpu.programMode;
  cpu.alphaMode = false;
  cpu.inModule = null;
}

function act(cpu: Cpu, name: string): void {
  switch (name) {
    case 'SHIFT':
      cpu.shift = !cpu.shift;
      return;
    case 'USER':
      cpu.flags[FLAGS.user] = !flag(cpu, FLAGS.user);
      return;
    case 'ALPHA':
      return toggleAlpha(cpu);
    case 'PRGM':
      return toggleProgramMode(cpu);
    case 'APPEND':
      return typeAppend(cpu);
    case 'BACK':
      return erase(cpu);
    case 'R/S':
      if (cpu.programMode) return beginFunction(cpu, 'STOP');
      endInput(cpu);
      echoCommand(cpu, 'RUN');
      return resumeProgram(cpu);
    default:
      return beginFunction(cpu, name);
  }
}

/** Typing, the mode keys and clearing a message prolong a pause. Any other key ends the program. */
function keepsPause({ input, alpha, message }: Cpu, meaning: Meaning, key: KeyName): boolean {
  if (meaning.kind === 'label' || meaning.kind === 'assigned') return false;
  if (meaning.kind === 'named' && meaning.name !== 'BACK') return MODE_KEYS.includes(meaning.name);
  if (key !== 'BACK' || message !== null) return true;
  // Rubbing out the last digit counts as CLX.
  if (input.kind === 'text') return alpha !== '';
  if (input.kind !== 'number') return false;
  return input.exponent !== null || input.mantissa.replace('-', '').length > 1;
}

function obey(cpu: Cpu, key: KeyName): void {
  const meaning = interpret(cpu, key);
  if (cpu.activity === 'pausing' && !keepsPause(cpu, meaning, key)) {
    cpu.activity = 'stopped';
    if (meaning.kind === 'named' && meaning.name === 'R/S') return endInput(cpu);
  }
  switch (meaning.kind) {
    case 'number':
      return typeNumber(cpu, key);
    case 'character':
      return typeCharacter(cpu, meaning.character);
    case 'label':
      return submit(cpu, XEQ, meaning.operand);
    case 'assigned':
      return beginAssigned(cpu, meaning.name);
    case 'named':
      return act(cpu, meaning.name);
  }
}

function pressOn(cpu: Cpu): void {
  const { on, shift } = cpu;
  const runs = flag(cpu, FLAGS.autoRun);
  forgetTyped(cpu);
  if (on) switchOff(cpu);
  if (on && !shift) return;
  switchOn(cpu);
  // The clock runs no program, so flag 11 waits for the next switching on.
  if (shift) cpu.flags[FLAGS.autoRun] = runs;
  if (!on && cpu.timer.alarms.some(isPastDue)) chime(cpu);
  if (shift) showClock(cpu);
  else if (runs) resumeProgram(cpu);
}

function dispatch(cpu: Cpu, key: KeyName): void {
  if (cpu.input.kind === 'mode' && cpu.input.mode.press(cpu, key)) return;
  if (key === 'ON') return pressOn(cpu);
  const { input } = cpu;
  if (input.kind === 'prompt') answerPrompt(cpu, input, key);
  else if (input.kind === 'name') answerName(cpu, input, key);
  else if (input.kind === 'key') answerKey(cpu, input, key);
  else obey(cpu, key);
  noteTyping(cpu);
  const isFresh = cpu.input.kind === 'rest' && key !== 'SHIFT' && key !== 'USER';
  if (isFresh && !cpu.facts.some(({ kind }) => kind === 'scrolled')) scroll(cpu);
}

/** A running program heeds only R/S and ON, unless it waits for a key. */
export function press(calc: Calculator, key: KeyName, host: Host): Reply {
  const isBusy = calc.activity === 'running' && calc.input.kind !== 'mode';
  if (key === 'ON' || (calc.on && !isBusy)) {
    const { calculator, facts } = work(calc, host, (cpu) => dispatch(cpu, key));
    const isModeKey = calc.programMode && calc.input.kind !== 'name' && MODE_KEYS.includes(key);
    return { calculator: { ...calculator, lastModeKey: isModeKey ? key : null }, facts };
  }
  const stops = isBusy && key === 'R/S';
  return { calculator: stops ? { ...calc, activity: 'stopped' } : calc, facts: [] };
}

export type PrinterKey = 'PRINT' | 'ADVANCE';

/**
 * The printer's own keys stand for PRX, or PRA in ALPHA mode, and for ADV. While the calculator is
 * off or busy, ADVANCE still moves the paper.
 */
export function pressPrinterKey(calc: Calculator, key: PrinterKey, host: Host): Reply {
  const isFree = calc.on && calc.activity === 'stopped' && !takesKeys(calc);
  return work(calc, host, (cpu) => {
    if (!cpu.printer) return;
    if (key === 'ADVANCE' && !isFree) printBuffer(cpu, 'right');
    if (!isFree) return;
    // In NORM and TRACE, the echo of what was being typed is all that PRINT prints.
    if (key === 'PRINT' && cpu.printer.typed && !cpu.programMode) {
      endInput(cpu);
      return echoTyped(cpu);
    }
    beginAssigned(cpu, key === 'ADVANCE' ? 'ADV' : cpu.alphaMode ? 'PRA' : 'PRX');
  });
}
