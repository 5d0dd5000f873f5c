/** Reads one instruction from the words of a listing. Each function takes the words that it uses. */
import { xromLine } from '../../hp41/functions/decode.ts';
import { xromCode } from '../../hp41/program/encode.ts';
import {
  END,
  functionLine,
  letterAddress,
  numberLine,
  TEXT_LINE_LENGTH,
  textLine,
} from '../../hp41/program/instruction.ts';
import type { Address, Definition, Instruction, Operand } from '../../hp41/state.ts';
import { excerpt, refuse } from '../../text/problem.ts';
import { functionCalled } from '../functionNames.ts';
import { fold } from '../keyNames.ts';
import { isExponent, isNumber, spellingOf } from './numbers.ts';
import { parseCharacters, parseText } from './quoting.ts';
import type { Word } from './words.ts';

/** The register after J would be the stack's T. */
const LAST_NUMBERED = 111;

/** What the HP-41's printer puts for the synthetic registers. */
const PRINTED_REGISTERS: Readonly<Record<string, string>> = {
  '[': 'M',
  '\\': 'N',
  ']': 'O',
  '↑': 'P',
  _: 'Q',
  '`': '⊢',
  '├': '⊢',
  '|-': '⊢',
};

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
  const address = text === undefined ? addressOf(written) : undefined;
  if (address !== undefined) return { kind: isIndirect ? 'indirect' : 'direct', address };
  if (isRegister || (text === undefined && !/^\p{L}/u.test(written))) {
    refuse((say) => say.program.badOperand(name, excerpt(written)));
  }
  return { kind: 'name', name: parseCharacters(text ?? written) };
}

/** `XROM 25,01` is a function of the CX by its numbers. Other modules' numbers are kept as they are. */
function takeXrom(words: Word[]): Instruction {
  const first = words.shift() ?? refuse((say) => say.program.noOperand('XROM'));
  if (first.text !== undefined) {
    refuse((say) => say.program.fromModule(`XROM ${excerpt(first.written)}`));
  }
  const written = first.written + (first.written.endsWith(',') ? words.shift()?.written : '');
  const [module = NaN, index = NaN] =
    /^\d+[,.]\d+$/.exec(written)?.[0].split(/[,.]/).map(Number) ?? [];
  if (!(module < 32 && index < 64))
    refuse((say) => say.program.badOperand('XROM', excerpt(written)));
  return xromLine(xromCode(module, index));
}

/** `STO01` and `X<>Z`: gives the function, and puts the operand back as a word of its own. */
function splitOperand(written: string, words: Word[]): Definition | undefined {
  const [, name = '', operand = ''] = /^(\D{3,4}?)(\d+|(?<=\W)[a-z])$/i.exec(written) ?? [];
  const definition = functionCalled(name);
  if (!definition?.prompt) return undefined;
  words.unshift({ written: operand });
  return definition;
}

function takeFunction(written: string, words: Word[]): Instruction {
  // LAST X and STO + are one name in two words.
  const isHalf = /^(LAST|STO?)$/i.test(written);
  const rest = isHalf ? takeIf(words, (next) => !!functionCalled(written + next)) : undefined;
  const definition =
    functionCalled(written + (rest ?? '')) ??
    splitOperand(written, words) ??
    refuse((say) => say.program.unknown(excerpt(written)));
  if (definition.code === null) refuse((say) => say.program.notProgrammable(definition.name));
  return functionLine(definition, definition.prompt ? takeOperand(definition, words) : undefined);
}

function textOf({ written, text = '', isAppended = false }: Word): Instruction {
  const characters = parseText(text, isAppended);
  if (characters.length <= TEXT_LINE_LENGTH) return textLine(characters);
  return refuse((say) => say.program.textTooLong(excerpt(written), TEXT_LINE_LENGTH));
}

/** Reads the instruction that begins with `first`, and takes the rest of it off `words`. */
export function takeInstruction(first: Word, words: Word[]): Instruction {
  if (first.text !== undefined) return textOf(first);
  const { written } = first;
  // The display leaves a gap before an exponent, even in `- E3`.
  const exponent = isNumber(`${written}E`) ? takeIf(words, isExponent) : undefined;
  const number = written + (exponent ?? '');
  if (isNumber(number)) return numberLine(spellingOf(number));
  if (/^[-+]?[\d.,]+(E[-+]?\d*)?$/i.test(number))
    refuse((say) => say.program.badNumber(excerpt(number)));
  if (fold(written) === 'XROM') return takeXrom(words);
  if (!/^(END|\.END\.?)$/i.test(written)) return takeFunction(written, words);
  if (takeWord(words, 'REG')) words.shift();
  return END;
}
