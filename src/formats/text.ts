/** Bytes to text, for every file and for standard input: UTF-8, or UTF-16 with its mark. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../text/problem.ts';

/** Takes the next bytes of one file. With `stream`, more are to come. */
export type Decode = (bytes?: Uint8Array, options?: { stream: boolean }) => string;

/** A byte of some other encoding becomes U+FFFD. It is a fault only where a reader needs it. */
export function decoderFor(start: Uint8Array): Decode {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
  return (bytes, options) => {
    const text = decoder.decode(bytes, options);
    return text.includes('\0') ? refuse((say) => say.file.notText) : text;
  };
}

export const hasUndecodedByte = (text: string): boolean => text.includes('\uFFFD');

export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes)(bytes);
