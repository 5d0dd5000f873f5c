/** Typing a number into X and text into ALPHA, or either into a program line. */
import { APPEND } from '../characters.ts';
import { appendAlpha, endInput, enter, setAlpha, sound } from '../draft.ts';
import { FLAGS } from '../flags.ts';
import type { KeyName } from '../keys.ts';
import { echoCommand, echoNumberInX, echoTyped, forgetTyped } from '../modules/printer/echo.ts';
import { traceX } from '../modules/printer/trace.ts';
import { toValue } from '../number/value.ts';
import { editEntry, entryNumber, isZero, NOTHING_TYPED } from '../numberEntry.ts';
import { deleteLines, deletePresentLine, insertLine, replaceLine } from '../program/editing.ts';
import { numberLine, TEXT_LINE_LENGTH, textLine } from '../program/instruction.ts';
import { instructionAt, stepBack } from '../program/memory.ts';
import { spoilQ } from '../scratchRegisters.ts';
import { ALPHA_LENGTH, type Calculator, type Cpu, type NumberEntry } from '../state.ts';
import { fromNumber } from '../value.ts';

const ALPHA_FULL_PITCH = 7;

/** From the keyboard, zero takes no sign. */
function edit(entry: NumberEntry, key: KeyName): NumberEntry {
  const edited = editEntry(entry, key);
  const { mantissa } = edited;
  return isZero(mantissa) ? { ...edited, mantissa: mantissa.replace('-', '') } : edited;
}

const spellingOf = ({ mantissa, exponent }: NumberEntry): string =>
  exponent === null ? mantissa : `${mantissa}E${exponent}`;

/** CHS and ← belong to a number only while one is being typed. */
export const isNumberKey = ({ input, alphaMode }: Calculator, meaning: string): boolean =>
  /^(\d|\.|EEX)$/.test(meaning) ||
  (input.kind === 'number' && !alphaMode && /^(CHS|BACK)$/.test(meaning));

/** Deletes a number line whose last digit was erased, and steps back as BST does. */
function dropNumberLine(cpu: Cpu): void {
  forgetTyped(cpu);
  deleteLines(cpu, cpu.pointer, 1);
  stepBack(cpu);
}

function typeIntoLine(cpu: Cpu, entry: NumberEntry, isNew: boolean): void {
  if (entry.mantissa === '') return dropNumberLine(cpu);
  (isNew ? insertLine : replaceLine)(cpu, numberLine(spellingOf(entry)));
  cpu.input = entry;
}

/** X is updated at every key. If the number goes out of range, its entry ends. */
function typeIntoX(cpu: Cpu, entry: NumberEntry, isNew: boolean): void {
  const typed = entryNumber(entry);
  if (isNew) enter(cpu, 0);
  cpu.stack.X = fromNumber(typed);
  cpu.flags[FLAGS.numberTyped] = true;
  spoilQ(cpu);
  if (entry.mantissa === '') {
    cpu.lift = false;
    echoCommand(cpu, 'CLX');
    traceX(cpu);
  } else if (toValue(typed) === typed) cpu.input = entry;
  else echoNumberInX(cpu);
}

export function typeNumber(cpu: Cpu, key: KeyName): void {
  const typed = cpu.input.kind === 'number' ? cpu.input : null;
  if (!typed) echoTyped(cpu);
  endInput(cpu);
  (cpu.programMode ? typeIntoLine : typeIntoX)(cpu, edit(typed ?? NOTHING_TYPED, key), !typed);
}

/** What has been typed so far, in ALPHA or in the present line. */
function typedText(calc: Calculator): string {
  if (calc.input.kind !== 'text') return '';
  const line = instructionAt(calc, calc.pointer);
  return calc.programMode && line.kind === 'text' ? line.text : calc.alpha;
}

/** The first character replaces ALPHA or begins a line. The one that fills ALPHA sounds a warning. */
export function typeCharacter(cpu: Cpu, character: string): void {
  const typed = typedText(cpu);
  if (cpu.programMode && typed.length === TEXT_LINE_LENGTH) return void (cpu.shift = false);
  const isFirst = cpu.input.kind !== 'text';
  if (isFirst) echoTyped(cpu);
  endInput(cpu);
  if (cpu.programMode) (typed ? replaceLine : insertLine)(cpu, textLine(typed + character));
  else {
    if (isFirst) setAlpha(cpu, '');
    appendAlpha(cpu, character);
    cpu.flags[FLAGS.textTyped] ||= isFirst;
    if (cpu.alpha.length === ALPHA_LENGTH) sound(cpu, ALPHA_FULL_PITCH);
  }
  cpu.input = { kind: 'text' };
}

/** Puts the cursor after the text in ALPHA, or begins a line that will add to it. */
export function typeAppend(cpu: Cpu): void {
  const startsLine = cpu.programMode && cpu.input.kind !== 'text';
  if (startsLine) echoTyped(cpu);
  endInput(cpu);
  if (startsLine) insertLine(cpu, textLine(APPEND));
  if (!cpu.programMode) cpu.flags[FLAGS.textTyped] = true;
  cpu.input = { kind: 'text', isAfterAppend: true };
}

/**
 * ← in a text. Gives false if none is being typed. In ALPHA, a blank and its punctuation go
 * together.
 */
export function eraseCharacter(cpu: Cpu): boolean {
  const typed = typedText(cpu);
  if (!typed) return false;
  if (!cpu.programMode) cpu.alpha = typed.replace(/( [.,:]|.)$/s, '');
  else if (typed.length > 1) replaceLine(cpu, textLine(typed.slice(0, -1)));
  else {
    endInput(cpu);
    forgetTyped(cpu);
    deletePresentLine(cpu);
  }
  return true;
}
