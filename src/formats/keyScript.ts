/**
 * Key sequences as people write them: `41 STO 00 XEQ "YAMS"`.
 * A key's name is always that one key. Any other word is text where a name or text is expected,
 * and otherwise a number, a legend, or a function, which is reached by XEQ if it has no key.
 */
import { APPEND } from '../hp41/characters.ts';
import { FUNCTIONS } from '../hp41/functions/table.ts';
import { builtInMeaning, KEY_ROWS, keysForCharacter, type KeyName } from '../hp41/keys.ts';
import { PRINTER } from '../hp41/modules/printer/module.ts';
import { keysForNumber, keysForSpelling } from '../hp41/numberText.ts';
import type { Definition } from '../hp41/state.ts';
import { excerpt, refuse, type Problems } from '../text/problem.ts';
import { functionCalled, printerFunctionCalled } from './functionNames.ts';
import { fold, keyCalled } from './keyNames.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { parseNumber } from './number.ts';
import { hasUndecodedByte } from './text.ts';

type Keys = readonly KeyName[];
type WordKeys = readonly [word: string, keys: Keys];

const MAX_QUOTED = 30;

/** A comment, a quotation (closed or not), the GTO of `GTO.005`, or a word. */
const TOKEN = /#.*|["“”„«'‘’]([^"“”»'‘’]*)(["“”»'‘’]?)|GTO(?=\.)|[^\s"“”„«'‘’]+/gis;
const NUMBER = /^[-+]?(\d+(?:\.\d*)?|\.\d+)(E[-+]?\d+)?$/;

const TAKES_NAME = new Set(
  [...FUNCTIONS, ...PRINTER.functions]
    .filter(({ prompt }) => prompt?.names)
    .map(({ name }) => name),
);
/** In ALPHA mode digits are text, unless they answer the prompt that one of these has opened. */
const TAKES_ADDRESS = new Set(['ASTO', 'ARCL', 'STO', 'RCL', 'IND', 'SHIFT']);

type Fault = (say: Problems['script'], word: string, line?: number) => string;

/** What is wrong with a word, thrown to the loop that knows the word and its line. */
class WordError extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

function reject(fault: Fault): never {
  throw new WordError(fault);
}

const byFoldedWord = (entries: readonly WordKeys[]): Map<string, Keys> =>
  new Map(entries.map(([word, keys]) => [fold(word), keys]));

const FACE = KEY_ROWS.flat();

const OPERAND_WORDS = byFoldedWord([
  ['IND', ['SHIFT']],
  ['ST', ['.']],
  ['..', ['.', '.']],
]);

/** The functions that two keys reach. */
const SHORTCUTS = byFoldedWord([
  ...FACE.flatMap(({ name, gold }): WordKeys[] =>
    gold ? [gold, builtInMeaning(name, true)].map((word) => [word, ['SHIFT', name]]) : [],
  ),
  ...(['+', '-', '*', '/'] as const).map((operator): WordKeys => [
    `ST${operator}`,
    ['STO', operator],
  ]),
]);

const ALPHA_WORDS = byFoldedWord([
  ...FACE.flatMap(({ name, shiftedInAlpha: word }): WordKeys[] =>
    word && word.length > 1 ? [[word, ['SHIFT', name]]] : [],
  ),
  [APPEND, ['SHIFT', 'XEQ']],
]);

const spell = (text: string): KeyName[] =>
  [...text].flatMap(
    (character) =>
      keysForCharacter(character) ??
      ALPHA_WORDS.get(character) ??
      reject((say, ...word) => say.untypable(character, ...word)),
  );

const quote = (text: string): KeyName[] => ['ALPHA', ...spell(text), 'ALPHA'];

const knownFunction = (word: string): Definition | undefined =>
  functionCalled(word) ?? printerFunctionCalled(word);

/** XEQ "SIGMAREG" means ΣREG. But XEQ "IP" could be a program's label, so it does not mean INT. */
const nameFor = (word: string): string =>
  (/SIGMA|[#≤≥]|!=/.test(word) && knownFunction(word)?.name) || word;

/** What the words so far lead us to expect. */
interface Expectation {
  readonly alphaMode: boolean;
  readonly programMode: boolean;
  /** The open ALPHA is that of XEQ or its like, so that even AVIEW is only a name. */
  readonly naming: boolean;
  readonly previous: string;
}

const AT_REST: Expectation = { alphaMode: false, programMode: false, naming: false, previous: '' };

function numberKeys(word: string): Keys | undefined {
  const [matched, mantissa = '', exponent] = NUMBER.exec(word) ?? [];
  if (matched === undefined) return undefined;
  if (exponent === undefined) return keysForSpelling(word);
  // Typed as written, 0E5 would be 1E5, and 123456789E5 or 1000E-99 would go astray.
  const isTypable = /^[1-9](\.\d{0,9})?$/.test(mantissa) && /^E[-+]?\d\d?$/.test(exponent);
  if (isTypable) return keysForSpelling(word);
  try {
    return keysForNumber(parseNumber(word));
  } catch {
    return reject((say, ...word) => say.outOfRange(...word));
  }
}

const operandKeys = (word: string): Keys | undefined => OPERAND_WORDS.get(word) ?? numberKeys(word);

function functionKeys(word: string): Keys {
  const { name } = knownFunction(word) ?? reject((say, ...word) => say.unknown(...word));
  const key = keyCalled(name);
  return key ? [key] : (SHORTCUTS.get(name) ?? ['XEQ', ...quote(name)]);
}

function wordKeys(word: string, { alphaMode, naming, previous }: Expectation): Keys {
  const key = keyCalled(word);
  if (key) return [key];
  if (naming) return spell(word);
  if (alphaMode) {
    const address = TAKES_ADDRESS.has(previous) ? operandKeys(word) : undefined;
    return address ?? ALPHA_WORDS.get(word) ?? spell(word);
  }
  const operand = operandKeys(word);
  if (operand) return operand;
  if (TAKES_NAME.has(previous)) return quote(nameFor(word));
  return SHORTCUTS.get(word) ?? functionKeys(word);
}

/** Letter case is ignored, except where the word as typed is a label in memory that keys can spell. */
function labelKeys(
  typed: string,
  expecting: Expectation,
  labels: readonly string[],
): Keys | undefined {
  const isName = expecting.naming || TAKES_NAME.has(expecting.previous);
  const isLabel = typed !== fold(typed) && labels.includes(typed) && (isName || typed.length > 1);
  if (!isLabel || ![...typed].every(keysForCharacter)) return undefined;
  return expecting.alphaMode ? spell(typed) : quote(typed);
}

function tokenKeys(
  [token, quoted, closing]: RegExpExecArray,
  expecting: Expectation,
  labels: readonly string[],
): Keys {
  // Without quotes, a lone letter is the key that bears it.
  const isBareName = TAKES_NAME.has(expecting.previous) && token.length > 1;
  const label =
    (quoted === undefined ? isBareName : closing) && labelKeys(quoted ?? token, expecting, labels);
  if (label) return label;
  if (quoted === undefined) return wordKeys(fold(token), expecting);
  if (!closing) reject((say, ...word) => say.unclosed(...word));
  const text = fold(quoted).replace(/\s/g, ' ');
  if (expecting.alphaMode) return spell(text);
  return quote(TAKES_NAME.has(expecting.previous) ? nameFor(text) : text);
}

function after(
  word: string,
  { alphaMode, programMode, naming, previous }: Expectation,
): Expectation {
  const expecting = { alphaMode, programMode, naming, previous: word };
  const isOperand = TAKES_NAME.has(previous) && !alphaMode;
  if (word === 'ON') return AT_REST;
  if (word === 'PRGM' && !naming) return { ...AT_REST, programMode: !programMode };
  if (word === 'ALPHA') return { ...expecting, alphaMode: !alphaMode, naming: isOperand };
  // ← cancels a name that is still empty.
  if (naming && previous === 'ALPHA' && keyCalled(word) === 'BACK') {
    return { ...AT_REST, programMode };
  }
  if (isOperand) return { ...expecting, previous: '' };
  return { ...expecting, alphaMode: alphaMode || (word === 'AON' && !programMode) };
}

/**
 * `extras` are words that the caller gives a meaning of its own, and that pass through as they are.
 * `labels` are the names in program memory.
 */
export function parseScript<Extra extends string = never>(
  text: string,
  extras: readonly Extra[] = [],
  labels: readonly string[] = [],
): (KeyName | NoInfer<Extra>)[] {
  refuseOver(LIMITS.fileBytes, text.length, 'script');
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const steps: (KeyName | Extra)[] = [];
  let expecting = AT_REST;
  lines.forEach((line, index) => {
    for (const match of line.matchAll(TOKEN)) {
      const [token] = match;
      if (token.startsWith('#')) break;
      const number = lines.length > 1 ? index + 1 : undefined;
      if (hasUndecodedByte(token))
        refuse((say) => (number ? say.onLine(number, say.file.notUtf8) : say.file.notUtf8));
      const word = fold(token);
      const extra = extras.find((known) => known === word);
      try {
        for (const step of extra ? [extra] : tokenKeys(match, expecting, labels)) steps.push(step);
      } catch (error) {
        if (!(error instanceof WordError)) throw error;
        refuse((say) => error.fault(say.script, excerpt(token, MAX_QUOTED), number));
      }
      expecting = after(word, expecting);
    }
  });
  return steps;
}
