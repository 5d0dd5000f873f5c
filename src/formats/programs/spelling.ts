/** How instructions and their texts are spelled in a listing, in which any byte can be written. */
import { APPEND, byteOf, bytesToHex, characterOf } from '../../hp41/characters.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { EMPTY_SLOTS, functionWithCode, type Slots } from '../../hp41/module.ts';
import { instructionText } from '../../hp41/program/instruction.ts';
import type { Definition, Instruction } from '../../hp41/state.ts';
import { refuse } from '../../text/problem.ts';
import { moduleFunctionCalled } from '../functionNames.ts';

/** What printers and other calculators put for a character of the HP-41. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '├': APPEND,
  '∑': 'Σ',
  '∡': '∠',
  µ: '\x0C',
  μ: '\x0C',
  '−': '-',
  '–': '-',
  '’': "'",
};

/** Printable ASCII, and the signs that the HP-41 has beyond it. */
const PLAIN = /^[ -~∠≠↑Σ⊢]$/;

/** What some listing or other puts at the start of a text to mean append. */
const APPEND_MARK = /^(\|-|[~`])/;

/** Characters that must be escaped at the start of a text, or they would be read as append. */
const MISREAD_AT_START = /^[|~`]/;

const asEscape = (character: string): string => `\\x${bytesToHex([byteOf(character)])}`;

/** With `\x00` for a byte that has no sign, or whose sign would be misread. */
export const spellText = (text: string): string =>
  Array.from(text, (one) => (PLAIN.test(one) && one !== '\\' ? one : asEscape(one))).join('');

export const quote = (text: string): string =>
  `"${spellText(text).replaceAll('"', asEscape).replace(MISREAD_AT_START, asEscape)}"`;

/**
 * Whether a function's name reads back as that function: it needs no escape, and no module hides
 * it.
 */
const isKnownByName = (slots: Slots, found: Definition): boolean =>
  quote(found.name) === `"${found.name}"` && moduleFunctionCalled(slots, found.name) === found;

/** A line of a listing, without its number. The functions of the modules in `slots` have their names. */
export function spellInstruction(instruction: Instruction, slots = EMPTY_SLOTS): string {
  const found = instruction.kind === 'xrom' && functionWithCode(slots, instruction.code);
  if (!found || !isKnownByName(slots, found)) return instructionText(instruction, quote);
  return found.kind === 'native' ? found.name : `XROM ${quote(found.name)}`;
}

function characterFor(written: string, hex: string | undefined): string {
  if (hex) return characterOf(parseInt(hex, 16));
  if (written === '\\\\') return '\\';
  const character = LOOKALIKES[written] ?? written;
  if (character === written && !PLAIN.test(written)) {
    refuse((say) => say.program.badCharacter(written));
  }
  // By way of its byte, ^ becomes ↑ and ~ becomes Σ.
  return characterOf(byteOf(character));
}

/** The characters that stand between a name's quotes. */
export const parseCharacters = (written: string): string =>
  written.replace(/\\x?([\da-f]{2})|\\\\|./gisu, characterFor);

export const parseText = (written: string, isAppended: boolean): string =>
  isAppended
    ? APPEND + parseCharacters(written)
    : parseCharacters(written.replace(APPEND_MARK, APPEND));

/** A whole listing, in our one dialect. Each program is numbered from 01. */
export function makeListing(instructions: readonly Instruction[], slots = EMPTY_SLOTS): string {
  let number = 0;
  const lines = instructions.map((instruction) => {
    const line = `${twoDigits(++number)} ${spellInstruction(instruction, slots)}\n`;
    if (instruction.kind === 'end') number = 0;
    return line;
  });
  return lines.join('');
}
