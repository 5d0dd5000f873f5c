import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { LIMITS, refuseOver } from '../formats/limits.ts';
import { decoderFor, type Decode } from '../formats/text.ts';
import { reading } from '../text/problem.ts';
import { causeOf, nameOfInput } from './output.ts';

/** The bytes of a file, or of standard input when there is no name or the name is "-". */
async function* chunksOf(file = '-'): AsyncIterable<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${causeOf(cause)}`, { cause });
  }
}

/** Reads a whole file with `parse`, and names the file if it is refused. `limit` is that of its kind. */
export async function readFile<T>(
  file: string,
  limit: number,
  parse: (bytes: Uint8Array) => T,
): Promise<T> {
  const name = nameOfInput(file);
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunksOf(file)) {
    bytes = Buffer.concat([bytes, chunk]);
    reading(name, () => refuseOver(limit, bytes.length, 'file'));
  }
  return reading(name, () => parse(bytes));
}

/** Stops at a line that is too long, for whose end readline would wait without limit. */
async function* textOf(file?: string): AsyncIterable<string> {
  let decode: Decode | undefined;
  let lineLength = 0;
  for await (const chunk of chunksOf(file)) {
    decode ??= decoderFor(chunk);
    const text = decode(chunk, { stream: true });
    for (const [at, part] of text.split(/[\r\n]/).entries()) {
      lineLength = at === 0 ? lineLength + part.length : part.length;
      refuseOver(LIMITS.fileBytes, lineLength, 'line');
    }
    yield text;
  }
  yield decode?.() ?? '';
}

/** Answers each line as soon as it arrives, so that another program can hold a conversation. */
export async function forEachLine(
  file: string | undefined,
  answer: (line: string, number: number) => void,
): Promise<void> {
  let number = 0;
  const input = Readable.from(textOf(file));
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const at = ++number;
      reading(
        (say, why) => say.onLine(at, why),
        () => answer(line, at),
      );
    }
  } finally {
    input.destroy();
  }
}
