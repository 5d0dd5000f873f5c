/** ED, the text editor, and its keyboard. Every key changes the working file at once. */
import { APPEND } from '../../characters.ts';
import { numberCharacter } from '../../display/format.ts';
import { closeMode, endInput, openMode, sound } from '../../draft.ts';
import { CalculatorError } from '../../errors.ts';
import type { TextFile } from '../../fileState.ts';
import { flag, FLAGS } from '../../flags.ts';
import { alphaCharacter, isDigit, type KeyName } from '../../keys.ts';
import type { Cpu, Flow } from '../../state.ts';
import { namedOrWorkingFile, updateFile } from './directory.ts';
import {
  deleteCharacter,
  deleteRecord,
  goToRecord,
  inRecord,
  openRecord,
  stepRecord,
  withCursorMoved,
  withTyped,
} from './editing.ts';
import { recordText } from './editorDisplay.ts';

interface Editor {
  readonly file: TextFile;
  /** The keys type their ALPHA characters, and not just numbers. */
  readonly letters: boolean;
  /** A character goes in before the one at the cursor, and not in its place. */
  readonly inserts: boolean;
  /** The digits after GTO, while it waits for a record's number. */
  readonly target: string | null;
}

const BLINK_MS = 610;
/** Left alone for two and a half minutes, the editor closes. */
const IDLE_BLINKS = 242;
const TARGET_DIGITS = 3;
const LEAP = 12;
const REFUSAL_PITCH = 7;

function characterOn(cpu: Cpu, key: KeyName, letters: boolean): string | undefined {
  if (!letters) return numberCharacter(cpu, key);
  return key === 'XEQ' && cpu.shift ? APPEND : alphaCharacter(key, cpu.shift);
}

function afterKey(cpu: Cpu, editor: Editor, key: KeyName): Editor {
  const { file, letters, inserts } = editor;
  const { shift } = cpu;
  const character = characterOn(cpu, key, letters);
  if (character) return { ...editor, file: withTyped(file, character, inserts) };
  switch (key) {
    case 'ALPHA':
      return { ...editor, letters: !letters };
    case 'USER':
      return { ...editor, file: withCursorMoved(file, shift ? -LEAP : -1) };
    case 'PRGM':
      return { ...editor, file: withCursorMoved(file, shift ? LEAP : 1) };
    case 'SST':
      return { ...editor, file: stepRecord(file, shift ? -1 : 1) };
    case 'BACK':
      if (!shift) return { ...editor, file: deleteCharacter(file) };
      return { ...editor, file: deleteRecord(file), inserts: inserts && file.records.length > 1 };
    case 'R/S':
      return { ...editor, file: openRecord(file, file.record + (shift ? 0 : 1)), inserts: false };
    case 'STO':
      return shift ? { ...editor, inserts: !inserts } : editor;
    case 'RCL':
      return shift ? { ...editor, target: '' } : editor;
    default:
      return editor;
  }
}

function afterTargetKey(editor: Editor, digits: string, key: KeyName): Editor {
  if (key === 'BACK') return { ...editor, target: digits ? digits.slice(0, -1) : null };
  const target = isDigit(key) ? digits + key : digits;
  if (target.length < TARGET_DIGITS) return { ...editor, target };
  return { ...editor, file: goToRecord(editor.file, Number(target)), target: null };
}

/** Applies a key. A full file only refuses it, but any other error ends ED. */
function attempt(cpu: Cpu, editor: Editor, key: KeyName): Editor {
  try {
    return afterKey(cpu, editor, key);
  } catch (error) {
    if (!(error instanceof CalculatorError)) throw error;
    if (error.message !== 'END OF FL') {
      (flag(cpu, FLAGS.ignoreError) ? closeMode : endInput)(cpu);
      throw error;
    }
    cpu.facts.push({ kind: 'flashed', text: 'NO ROOM' });
    sound(cpu, REFUSAL_PITCH);
    return editor;
  }
}

function close(cpu: Cpu): void {
  closeMode(cpu);
  cpu.lift = true;
}

function press(cpu: Cpu, editor: Editor, key: KeyName): void {
  if (editor.target !== null) show(cpu, afterTargetKey(editor, editor.target, key));
  else if (key === 'ON') close(cpu);
  else {
    show(cpu, attempt(cpu, editor, key));
    cpu.shift = key === 'SHIFT' && !cpu.shift;
  }
}

const textOf = ({ file, target }: Editor, showsCursor: boolean): string =>
  target === null ? recordText(file, showsCursor) : `GTO ${target.padEnd(TARGET_DIGITS, '_')}`;

function show(cpu: Cpu, editor: Editor, blinks = 0): Flow {
  const { file, letters, inserts, target } = editor;
  if (blinks === 0) updateFile(cpu, file);
  return openMode(cpu, {
    name: 'editor',
    wait: { kind: 'tick', ms: BLINK_MS },
    lamps: [...(inserts ? ['1'] : []), ...(letters ? ['ALPHA'] : [])],
    isTyping: letters && target === null,
    text: () => textOf(editor, blinks % 2 === 1),
    steadyText: textOf(editor, false),
    press: (next, key) => {
      press(next, editor, key);
      return true;
    },
    elapse: (next) => (blinks < IDLE_BLINKS ? show(next, editor, blinks + 1) : close(next)),
  });
}

/** ED starts by typing letters, except when a program calls it outside ALPHA mode. */
export function edit(cpu: Cpu): Flow {
  const file = inRecord(namedOrWorkingFile(cpu, 'text'));
  cpu.message = null;
  return show(cpu, {
    file,
    letters: cpu.alphaMode || !cpu.inProgram,
    inserts: false,
    target: null,
  });
}
