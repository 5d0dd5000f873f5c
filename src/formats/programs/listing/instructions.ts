/** Reads one instruction from a listing's words. Each `take…` function removes the words it uses. */
import { xromLine } from '../../../hp41/functions/decode.ts';
import { PRINTED_NAMES } from '../../../hp41/modules/printer/lines.ts';
import { XROM_FUNCTIONS, XROM_MODULES, xromCode } from '../../../hp41/program/encode.ts';
import {
  END,
  functionLine,
  letterAddress,
  numberLine,
  TEXT_LINE_LENGTH,
  textLine,
} from '../../../hp41/program/instruction.ts';
import type { Address, Definition, Instruction, Operand } from '../../../hp41/state.ts';
import { excerpt, InputError, refuse } from '../../../text/problem.ts';
import { functionCalled, printerFunctionCalled } from '../../functionNames.ts';
import { fold } from '../../keyNames.ts';
import { peripheralFunctionCalled } from '../../peripherals.ts';
import { isExponent, isNumber, spellingOf } from '../numbers.ts';
import { parseCharacters, parseText } from '../spelling.ts';
import { wellFormed } from '../synthetic.ts';
import { withNameJoined, type Word } from './words.ts';

/** The highest address that can be written as a number. 111 is J, and 112 would be the stack's T. */
const LAST_NUMBERED = 111;

/** What the HP-41's printer puts for the synthetic registers, and two more spellings of ⊢. */
const PRINTED_REGISTERS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(PRINTED_NAMES).map(([name, printed]) => [printed, name])),
  '├': '⊢',
  '|-': '⊢',
};

/** No instruction has more words than `X < > IND ST X`. */
const MOST_WORDS = 6;

const NUMBER_LIKE = /^[-+]?[\d.,]+(E[-+]?\d*)?$/i;
const END_WORD = /^(END|\.END\.?)$/i;

/** Takes the next word if it is not a text and passes the test. */
function takeIf(words: Word[], test: (written: string) => boolean): string | undefined {
  const [next] = words;
  return next && next.text === undefined && test(next.written) ? words.shift()?.written : undefined;
}

const takeWord = (words: Word[], wanted: string): boolean =>
  takeIf(words, (written) => fold(written) === wanted) !== undefined;

/** Letter case matters only where both cases have a meaning: from a to e. */
function addressOf(written: string): Address | undefined {
  if (/^\d+$/.test(written)) return Number(written) <= LAST_NUMBERED ? Number(written) : undefined;
  return letterAddress(written) ?? letterAddress(PRINTED_REGISTERS[fold(written)] ?? fold(written));
}

function takeOperand({ name, prompt }: Definition, words: Word[]): Operand {
  const isIndirect = takeWord(words, 'IND');
  const isRegister = isIndirect || !prompt?.names;
  if (isRegister) takeWord(words, 'ST');
  const { written, text } = words.shift() ?? refuse((say) => say.program.noOperand(name));
  // Some put quotes round a register of the stack, as it is keyed with a letter.
  const isQuotedRegister = isIndirect && /^[XYZTL]$/.test(text ?? '');
  const address = text === undefined || isQuotedRegister ? addressOf(text ?? written) : undefined;
  if (address !== undefined) return { kind: isIndirect ? 'indirect' : 'direct', address };
  if (isRegister || (text === undefined && !/^\p{L}/u.test(written))) {
    refuse((say) => say.program.badOperand(name, excerpt(written)));
  }
  return { kind: 'name', name: parseCharacters(text ?? written) };
}

/** `25,01` is a function of the CX by its numbers. Other modules' numbers are kept as they are. */
function byNumbers(written: string): Instruction {
  const [, module = NaN, index = NaN] = /^(\d+)[,.] ?(\d+)$/.exec(written)?.map(Number) ?? [];
  if (module < XROM_MODULES && index < XROM_FUNCTIONS) return xromLine(xromCode(module, index));
  return refuse((say) => say.program.badOperand('XROM', excerpt(written)));
}

/** Finds a name in the printer, an XROM comment, a plugged module or a peripheral, in that order. */
function moduleFunction({ written, text = written, xrom, plugged }: Word): Instruction | undefined {
  const ofPrinter = printerFunctionCalled(text)?.code;
  if (ofPrinter) return xromLine(ofPrinter);
  if (xrom !== undefined) return byNumbers(xrom);
  const code = plugged ?? peripheralFunctionCalled(text)?.code;
  return code ? xromLine(code) : undefined;
}

function takeXrom(words: Word[]): Instruction {
  const first = words.shift() ?? refuse((say) => say.program.noOperand('XROM'));
  if (first.text === undefined && !first.plugged) {
    return byNumbers(first.written + (first.written.endsWith(',') ? words.shift()?.written : ''));
  }
  return (
    moduleFunction(first) ??
    refuse((say) => say.program.fromModule(`XROM ${excerpt(first.written)}`))
  );
}

/** `STO01` and `X<>Z`: a function, and the operand that touches it. */
function splitOperand(written: string): [Definition, string] | undefined {
  const [, name = '', operand = ''] = /^(\D{3,4}?)(\d+|(?<=\W)[a-z])$/i.exec(written) ?? [];
  const definition = functionCalled(name);
  return definition?.prompt ? [definition, operand] : undefined;
}

function takeFunction(first: Word, words: Word[]): Instruction {
  const called = functionCalled(first.written);
  const [definition, operand] = called ? [called] : (splitOperand(first.written) ?? []);
  if (!definition) {
    return moduleFunction(first) ?? refuse((say) => say.program.unknown(excerpt(first.written)));
  }
  if (operand) words.unshift({ ...first, written: operand });
  if (definition.code === null) refuse((say) => say.program.notProgrammable(definition.name));
  return functionLine(definition, definition.prompt ? takeOperand(definition, words) : undefined);
}

function textOf({ written, text = '', append }: Word): Instruction {
  const characters = parseText(text, append !== undefined);
  if (characters.length <= TEXT_LINE_LENGTH) return textLine(characters);
  return refuse((say) => say.program.textTooLong(excerpt(written), TEXT_LINE_LENGTH));
}

/** Reads the instruction that begins with `first`, and takes the rest of it off `words`. */
function takeInstruction(first: Word, words: Word[]): Instruction {
  if (first.text !== undefined) return textOf(first);
  const { written } = first;
  // The display leaves a gap before an exponent, even in `- E3`.
  const exponent = isNumber(`${written}E`) ? takeIf(words, isExponent) : undefined;
  const number = written + (exponent ?? '');
  if (isNumber(number)) return numberLine(spellingOf(number));
  if (NUMBER_LIKE.test(number)) refuse((say) => say.program.badNumber(excerpt(number)));
  const name = fold(written);
  if (name === 'XROM') return takeXrom(words);
  // The empty text does nothing, and so serves as the line that ISG may skip.
  if (name === 'NOP' || (name === 'TEXT' && takeIf(words, (next) => /^0+$/.test(next)))) {
    return textLine('');
  }
  if (!END_WORD.test(written)) return takeFunction(first, words);
  if (takeWord(words, 'REG')) words.shift();
  return END;
}

/** Whether the word is a text, a number or a function's name, whatever may follow it. */
export function beginsInstruction(word: Word): boolean {
  const { written, text, xrom } = word;
  if (text !== undefined || xrom !== undefined || isNumber(written)) return true;
  return (
    NUMBER_LIKE.test(written) ||
    END_WORD.test(written) ||
    /^(XROM|NOP|TEXT|LAST|ST)$/i.test(written) ||
    [functionCalled(written), splitOperand(written), moduleFunction(word)].some(Boolean)
  );
}

export const isOperand = ({ written, text }: Word): boolean =>
  text !== undefined || /^(IND|ST|[\d,.]+|\S)$/i.test(written);

/** The instruction that these words begin with. If there is none, they are refused with the cause. */
export function readInstruction(words: readonly Word[]): NonNullable<Word['begins']> {
  const [first, ...rest] = withNameJoined(words);
  if (!first) return refuse((say) => say.program.empty);
  const instruction = wellFormed(takeInstruction(first, rest));
  return { instruction, length: words.length - rest.length };
}

/** The instruction that begins at this index, if one can be read. */
export function tryInstruction(all: readonly Word[], at: number): Word['begins'] {
  const words = all.slice(at, at + MOST_WORDS);
  const [first] = withNameJoined(words);
  if (!first || !beginsInstruction(first)) return undefined;
  try {
    return readInstruction(words);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
