import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { LIMITS, refuseOver } from '../formats/limits.ts';
import { decodeText, encodingOf } from '../formats/text.ts';

/** The bytes of a file, or of standard input when there is no name or the name is "-". */
async function* chunksOf(file = '-'): AsyncIterable<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new Error(`cannot read ${file}: ${reason}`, { cause });
  }
}

export async function readWhole(file: string): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunksOf(file)) {
    bytes = Buffer.concat([bytes, chunk]);
    refuseOver(LIMITS.fileBytes, bytes.length, file);
  }
  return decodeText(bytes);
}

/** Each line as soon as it arrives, so that another program can hold a conversation with us. */
export async function* readLines(file?: string): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of chunksOf(file)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    for (const line of lines) refuseOver(LIMITS.fileBytes, line.length, 'a line', 'characters');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
