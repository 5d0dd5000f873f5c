/** Why a listing or a .raw file is refused. */
import type { Rules } from '../../game/rules.ts';
import { rules } from './rules.ts';

const registers = (count: number): string => (count === 1 ? '1 register' : `${count} registers`);

export const programProblems = {
  /** A line of the text, and the number that the listing itself gives to the instruction. */
  onNumberedLine: (line: number, numbered: number, why: string) =>
    `line ${line} (program line ${numbered}): ${why}`,
  inLaterProgram: (line: number, program: number, why: string) =>
    `line ${line} of program ${program}: ${why}`,
  empty: 'there is no program here',
  unknown: (word: string) =>
    `“${word}” is not a function of the HP-41CX: it is mistyped, or belongs to a plug-in module`,
  fromModule: (line: string) => `${line} belongs to a plug-in module, and none is plugged in`,
  notProgrammable: (name: string) => `${name} cannot be a program line`,
  noOperand: (name: string) => `${name} lacks its register, label or number`,
  badOperand: (name: string, operand: string) => `${name} cannot take “${operand}”`,
  leftOver: (word: string) =>
    `“${word}” follows a whole instruction: give it a line of its own, or put ; before a comment`,
  onlyNumbered: (number: number) => `program line ${number} has a number but no instruction`,
  sideBySide: 'two programs stand side by side: bring in one at a time',
  badNumber: (word: string) => `“${word}” is not a number that a program line can hold`,
  unclosed: (text: string) => `${text} lacks its closing quote`,
  badCharacter: (character: string) =>
    `the HP-41 has no “${character}”; any byte can be written like \\x0C`,
  textTooLong: (text: string, limit: number) =>
    `${text} is longer than the ${limit} characters that a line can hold`,
  badName: (name: string, limit: number) => `the name ${name} must have 1 to ${limit} characters`,
  synthetic: (line: string) => `“${line}” is a synthetic instruction that this calculator lacks`,
  strangeByte: (hex: string) => `the byte ${hex} is no instruction of the HP-41CX`,
  cut: 'the file is cut short in the middle of this instruction',
  badChecksum: 'the file is damaged: its checksum does not agree',
  notRaw: 'this is a listing, not a .raw file: give it a name that ends in .txt',
  noListing: (wanted: Rules, others: readonly Rules[]) =>
    `the HP-41 program cannot play ${rules.name(wanted)}: ` +
    `its rule sets are ${others.map(({ id }) => id).join(', ')}`,
  noRoom: (short: number) =>
    `memory is full from here on, and ${registers(short)} short: lower SIZE, or clear a program`,
};
