/** JSON in and out, with errors that name the line or the field. */
import * as v from 'valibot';

export const VERSION = 1;

/** Rules are values with functions in them, so they are stored by id. */
export const makeJson = (value: object, indent?: number): string =>
  JSON.stringify(value, (key, field) => (key === 'rules' ? (field.id ?? field) : field), indent);

export function parseJson(text: string): unknown {
  const clean = text.replace(/^\uFEFF/, '').replaceAll('\u00a0', ' ');
  if (!clean.trim()) throw new SyntaxError('the file is empty');
  try {
    return JSON.parse(clean);
  } catch (cause) {
    const line = lineOfFault(clean, (cause as Error).message);
    throw new SyntaxError(`line ${line} is not valid JSON`, { cause });
  }
}

/** Engines report a position, a line, a quotation of the text round the fault, or nothing. */
function lineOfFault(text: string, message: string): number {
  const [, line] = /line (\d+)/.exec(message) ?? [];
  if (line) return Number(line);
  const [, position] = /position (\d+)/.exec(message) ?? [];
  const [, token = '', cut, quoted] = /token '(.)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  const near = quoted ? text.indexOf(quoted) + quoted.indexOf(token, cut ? 10 : 0) : undefined;
  return text.slice(0, position ? Number(position) : (near ?? text.trimEnd().length)).split('\n')
    .length;
}

/** Puts the line or field that was being read in front of any error. */
export function reading<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new SyntaxError(`${place}: ${(cause as Error).message}`, { cause });
  }
}

export function check<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = issue.received === 'undefined' ? 'missing' : issue.message;
  throw new SyntaxError(`${v.getDotPath(issue) ?? 'the content'}: ${problem}`.slice(0, 300));
}

/** The first field of every stored format. Migrations from older versions will start here. */
export const VersionSchema = v.literal(VERSION, ({ input }) =>
  Number(input) > VERSION ? `${input} comes from a newer release` : `must be the number ${VERSION}`,
);
