/**
 * A text is a string with one character for each byte: the byte's code point, except for five
 * signs.
 */
export const APPEND = '⊢';

const SIGNS = new Map([
  [0x0d, '∠'],
  [0x1d, '≠'],
  [0x5e, '↑'],
  [0x7e, 'Σ'],
  [0x7f, APPEND],
]);

const SIGN_BYTES = new Map([...SIGNS].map(([byte, sign]) => [sign, byte]));

export const characterOf = (byte: number): string => SIGNS.get(byte) ?? String.fromCharCode(byte);

/** Above 255 for a character that the calculator does not have. */
export const byteOf = (character: string): number =>
  SIGN_BYTES.get(character) ?? character.charCodeAt(0);

export const bytesToText = (bytes: readonly number[]): string => bytes.map(characterOf).join('');

export const textToBytes = (text: string): number[] => [...text].map(byteOf);

export const bytesToHex = (bytes: readonly number[]): string =>
  bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join('');

export const hexToBytes = (hex: string): number[] =>
  (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));

/** Nulls pad a text on the left, so none can begin with one. */
export const withoutPadding = (text: string): string =>
  text.startsWith('\0') ? text.replace(/^\0+/, '') : text;
