import { refuseOver } from './limits.ts';

/** Windows editors save UTF-16, with or without a byte order mark; our formats begin in ASCII. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Notepad calls ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readText(file: File, limit: number): Promise<string> {
  refuseOver(limit, file.size, 'the file');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
