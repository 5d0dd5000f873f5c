/** Reads lines in the one spelling that the recorded rows use. */
import { characterOf } from '../../src/hp41/characters.ts';
import { xromLine } from '../../src/hp41/functions/decode.ts';
import { FUNCTIONS_BY_NAME } from '../../src/hp41/functions/table.ts';
import {
  functionLine,
  letterAddress,
  numberLine,
  textLine,
} from '../../src/hp41/program/instruction.ts';
import { loadPrograms } from '../../src/hp41/program/programs.ts';
import { CLEARED, type Instruction, type Operand } from '../../src/hp41/state.ts';

const unquoted = (text: string) =>
  text.slice(1, -1).replace(/\\x(..)/g, (_, hex) => characterOf(parseInt(hex, 16)));

function toOperand(text: string): Operand {
  if (!text) return { kind: 'none' };
  if (text.startsWith('"')) return { kind: 'name', name: unquoted(text) };
  const word = text.replace('IND ', '');
  return { kind: word === text ? 'direct' : 'indirect', address: letterAddress(word) ?? +word };
}

export function toInstruction(line: string): Instruction {
  if (line.startsWith('"')) return textLine(unquoted(line));
  const [name, ...rest] = line.split(' ');
  const definition = FUNCTIONS_BY_NAME.get(name);
  if (definition) return functionLine(definition, toOperand(rest.join(' ')));
  if (name === 'XROM') {
    const [module, number] = rest[0].split(',').map(Number);
    return xromLine(0xa000 + 64 * module + number);
  }
  if (!/^[-\d.E ]+$/.test(line)) throw new Error(`No such line: ${line}`);
  return numberLine(line.replace(' ', ''));
}

/** The lines are a list, or are parted by bars. */
export function withListing(listing: string | readonly string[], calc = CLEARED) {
  const lines = typeof listing === 'string' ? listing.split('|') : listing;
  const loaded = loadPrograms(calc, lines.map(toInstruction));
  if (!('calculator' in loaded)) throw new Error('The program does not fit');
  return loaded.calculator;
}
