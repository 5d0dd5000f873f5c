/** JSON that a person may have typed or edited: it may have comments and trailing commas. */
import { getNodeValue, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { excerpt, InputError, refuse, type Phrase, type Problems } from '../text/problem.ts';
import { hasUndecodedByte } from './text.ts';

const STRING_COMMENT_OR_BLANK =
  /("[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\r\n]*|\/\*.*?(?:\*\/|$))|\u00a0/gs;

/** Text copied from a web page is indented with no-break spaces. In a string they are data. */
const withPlainBlanks = (text: string): string =>
  text.replace(STRING_COMMENT_OR_BLANK, (_, kept) => kept ?? ' ');

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, keyof Problems['json']>> = {
  PropertyNameExpected: 'noName',
  ColonExpected: 'noColon',
  ValueExpected: 'noValue',
  CommaExpected: 'noComma',
  EndOfFileExpected: 'afterEnd',
  UnexpectedEndOfString: 'openQuote',
  UnexpectedEndOfComment: 'openComment',
  InvalidEscapeCharacter: 'backslash',
  InvalidUnicode: 'backslash',
  InvalidCharacter: 'controlCharacter',
  InvalidSymbol: 'unquoted',
};

function causeOf(text: string, { error, offset, length }: ParseError): Phrase {
  const found = text.slice(offset, offset + length);
  if (!found) return (say) => say.file.cutShort;
  if (hasUndecodedByte(found)) return (say) => say.file.notUtf8;
  return (say) => say.json[CAUSES[printParseErrorCode(error)] ?? 'unexpected'](excerpt(found));
}

/** Undefined if the text has only blanks and comments. */
function valueOf(text: string, faults: ParseError[]): unknown {
  try {
    const tree = parseTree(text, faults, { allowTrailingComma: true, allowEmptyContent: true });
    // The library's objects have no prototype, and their clones are ordinary ones.
    return tree && structuredClone(getNodeValue(tree));
  } catch (cause) {
    // Thousands of open brackets overflow the library's stack.
    throw new InputError((say) => say.file.notJson, { cause });
  }
}

/** Sets the cause of a fault into a sentence that says where it is. */
type Placing = (say: Problems, line: number, why: string) => string;

function parseLoosely(text: string, place: Placing): unknown {
  const faults: ParseError[] = [];
  const value = valueOf(text, faults);
  const [fault] = faults;
  if (fault) {
    const line = linesOf(text.slice(0, fault.offset)).length;
    refuse((say) => place(say, line, causeOf(text, fault)(say)));
  }
  return value === undefined ? refuse((say) => say.file.empty) : value;
}

export function parseJson(
  text: string,
  place: Placing = (say, line, why) => say.onLine(line, why),
): unknown {
  try {
    // A backup may be long, and this is many times quicker.
    return JSON.parse(text);
  } catch {
    return parseLoosely(withPlainBlanks(text.replace(/^\uFEFF/, '')).trimEnd(), place);
  }
}

/**
 * Reads a file that a person wrote. A byte that could not be decoded is refused only if it got into
 * what `read` returns, or into its complaint.
 */
export function readJson<T>(text: string, read: (json: unknown) => T): T {
  const json = parseJson(text);
  try {
    const value = read(json);
    if (!hasUndecodedByte(JSON.stringify(value))) return value;
  } catch (error) {
    if (!(error instanceof InputError && hasUndecodedByte(error.message) && hasUndecodedByte(text)))
      throw error;
  }
  const line = linesOf(text).findIndex(hasUndecodedByte) + 1;
  return refuse((say) => say.onLine(line, say.file.notUtf8));
}
