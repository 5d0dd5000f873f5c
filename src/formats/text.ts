/** Bytes to text, for every file and for standard input: UTF-8, or UTF-16 with its mark. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../text/problem.ts';

/** Takes the next bytes of one file. With `stream`, more are to come. */
export type Decode = (bytes?: Uint8Array, options?: { stream: boolean }) => string;

export function decoderFor(start: Uint8Array): Decode {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  return (bytes, options) => {
    try {
      const text = decoder.decode(bytes, options);
      // No text holds a null, but UTF-16 without its mark is full of them.
      if (!text.includes('\0')) return text;
    } catch {
      // The bytes are in some other encoding, or in none.
    }
    return refuse((say) => say.file.notText);
  };
}

export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes)(bytes);
