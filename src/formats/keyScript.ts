/**
 * Key sequences as people write them: `41 STO 00 XEQ "YAMS"`.
 * A key's name is always that one key. Any other word is text where a name or text is expected,
 * and otherwise a number, a legend, or a function, which is reached by XEQ if it has no key.
 */
import { FUNCTIONS } from '../hp41/functions/table.ts';
import { KEY_ROWS, keysForCharacter, meaningOf, type KeyName } from '../hp41/keys.ts';
import { keysForNumber, keysForSpelling } from '../hp41/numberText.ts';
import { excerpt, refuse, type Problems } from '../text/problem.ts';
import { fold, keyCalled } from './keyNames.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { parseNumber } from './number.ts';

type Keys = readonly KeyName[];
type Entry = readonly [word: string, keys: Keys];

const MAX_QUOTED = 30;

/** A comment, a quotation (closed or not), or a word. */
const TOKEN = /#.*|["“”„«'‘’]([^"“”»'‘’]*)(["“”»'‘’]?)|[^\s"“”„«'‘’]+/gs;
const NUMBER = /^[-+]?(\d+(?:\.\d*)?|\.\d+)(E[-+]?\d+)?$/;

const TAKES_NAME = new Set(['XEQ', 'GTO', 'LBL', 'ASN']);
/** In ALPHA mode digits are text, unless they answer the prompt that one of these has opened. */
const TAKES_ADDRESS = new Set(['ASTO', 'ARCL', 'STO', 'RCL', 'IND', 'SHIFT']);

/** The spellings of a name for keyboards that lack its symbols. */
const spellings = (name: string): string[] => [
  name,
  name.replace('Σ', 'SIGMA'),
  name.replace('<=', '≤').replace('>=', '≥'),
  ...['!=', '#'].map((sign) => name.replace('≠', sign)),
];

function spell(text: string): KeyName[] {
  return [...text].flatMap(
    (character) =>
      keysForCharacter(character) ?? reject((say, ...word) => say.untypable(character, ...word)),
  );
}

const quote = (text: string): KeyName[] => ['ALPHA', ...spell(text), 'ALPHA'];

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

/** A later entry wins over an earlier one. */
const dictionary = (entries: readonly Entry[]): Map<string, Keys> =>
  new Map(entries.flatMap(([word, keys]) => spellings(word).map((one) => [fold(one), keys])));

const FACE = KEY_ROWS.flat();

const OPERAND_WORDS = dictionary([
  ['IND', ['SHIFT']],
  ['ST', ['.']],
]);

const FUNCTION_WORDS = dictionary([
  ...FUNCTIONS.map(({ name }): Entry => [name, ['XEQ', ...quote(name)]]),
  ...FACE.flatMap(({ name, gold }): Entry[] =>
    gold ? [gold, meaningOf(name, true)].map((word) => [word, ['SHIFT', name]]) : [],
  ),
  ...(['+', '-', '*', '/'] as const).flatMap((operator) =>
    ['ST', 'STO'].map((store): Entry => [store + operator, ['STO', operator]]),
  ),
]);

const ALPHA_WORDS = dictionary([
  ...FACE.flatMap(({ name, shiftedInAlpha: word }): Entry[] =>
    word && word.length > 1 ? [[word, ['SHIFT', name]]] : [],
  ),
  ['⊢', ['SHIFT', 'XEQ']],
]);

const NAMES = new Map(FUNCTIONS.flatMap(({ name }) => spellings(name).map((one) => [one, name])));

/** XEQ "SIGMAREG" means ΣREG. */
const nameFor = (word: string): string => NAMES.get(word) ?? word;

/** What the words so far lead us to expect. */
interface Reading {
  alphaMode: boolean;
  /** The open ALPHA is that of XEQ or its like, so that even AVIEW is only a name. */
  naming: boolean;
  previous: string;
}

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

function wordKeys(word: string, { alphaMode, naming, previous }: Reading): Keys {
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
  return FUNCTION_WORDS.get(word) ?? reject((say, ...word) => say.unknown(...word));
}

function tokenKeys([token, quoted, closing]: RegExpExecArray, reading: Reading): Keys {
  if (quoted === undefined) return wordKeys(fold(token), reading);
  if (!closing) reject((say, ...word) => say.unclosed(...word));
  const text = fold(quoted).replace(/\s/g, ' ');
  if (reading.alphaMode) return spell(text);
  return quote(TAKES_NAME.has(reading.previous) ? nameFor(text) : text);
}

function after(word: string, { alphaMode, naming, previous }: Reading): Reading {
  if (word === 'ALPHA') {
    return {
      alphaMode: !alphaMode,
      naming: !alphaMode && TAKES_NAME.has(previous),
      previous: word,
    };
  }
  // ← cancels a name that is still empty.
  if (word === 'ON' || (naming && previous === 'ALPHA' && keyCalled(word) === 'BACK')) {
    return { alphaMode: false, naming: false, previous: word };
  }
  const isOperand = TAKES_NAME.has(previous) && !alphaMode;
  return {
    alphaMode: alphaMode || (word === 'AON' && !isOperand),
    naming,
    previous: isOperand ? '' : word,
  };
}

export function parseScript(text: string): KeyName[] {
  refuseOver(LIMITS.fileBytes, text.length, 'script');
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const keys: KeyName[] = [];
  let reading: Reading = { alphaMode: false, naming: false, previous: '' };
  lines.forEach((line, index) => {
    for (const match of line.matchAll(TOKEN)) {
      const [token] = match;
      if (token.startsWith('#')) break;
      try {
        for (const key of tokenKeys(match, reading)) keys.push(key);
      } catch (error) {
        if (!(error instanceof WordError)) throw error;
        const number = lines.length > 1 ? index + 1 : undefined;
        refuse((say) => error.fault(say.script, excerpt(token, MAX_QUOTED), number));
      }
      reading = after(fold(token), reading);
    }
  });
  return keys;
}
