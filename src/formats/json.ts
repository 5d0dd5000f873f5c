/** JSON that a person may have typed or edited, with errors that name the line. */
import { visit } from 'jsonc-parser';
import { InputError, refuse } from '../text/problem.ts';
import { hasUndecodedByte } from './text.ts';

const STRING_OR_BLANK = /("[^"\\]*(?:\\.[^"\\]*)*"?)|\u00a0/gs;

/** Text copied from a web page is indented with no-break spaces. In a string they are data. */
const withPlainBlanks = (text: string): string =>
  text.replace(STRING_OR_BLANK, (_, string) => string ?? ' ');

function lineOfFault(text: string): number | undefined {
  let fault: number | undefined;
  const onError = (_code: number, _offset: number, _length: number, line: number): void => {
    fault ??= line + 1;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Thousands of open brackets overflow the visitor's stack.
  }
  return fault;
}

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

const refuseEncoding = (line: number): never => refuse((say) => say.onLine(line, say.file.notUtf8));

export function parseJson(text: string): unknown {
  const clean = withPlainBlanks(text.replace(/^\uFEFF/, '')).trimEnd();
  if (!clean) refuse((say) => say.file.empty);
  try {
    return JSON.parse(clean);
  } catch (cause) {
    const line = lineOfFault(clean);
    if (line && hasUndecodedByte(linesOf(clean)[line - 1] ?? '')) refuseEncoding(line);
    throw new InputError((say) => (line ? say.file.notJsonOnLine(line) : say.file.notJson), {
      cause,
    });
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
  return refuseEncoding(linesOf(text).findIndex(hasUndecodedByte) + 1);
}
