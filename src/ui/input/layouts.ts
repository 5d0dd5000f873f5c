/** What a key stands for when the keyboard's layout has put something else on it. */

export type Stroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'
> & {
  /** AltGr. Windows adds Ctrl and Alt to it, and Firefox on a Mac takes Option for it. */
  readonly altGraph: boolean;
};

const US_SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** From 0 to 9. */
const AZERTY_TOP_ROW = 'à&é"\'(-è_ç';

const LETTER_OF_ANOTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

export const isAscii = (key: string): boolean => /^[\x20-\x7e]$/.test(key);

/** What the key in this place types on a US keyboard. */
export const usCharacter = (code: string): string | undefined =>
  US_SIGNS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();

/** A quote that waits for the next key, to put an accent on it. */
export const isDeadQuote = ({ key, code }: Pick<Stroke, 'key' | 'code'>): boolean =>
  key === 'Dead' && (code === 'Quote' || code === 'Backquote');

/** The digit of a key in the top row that would need Shift to type it. */
export function unshiftedDigit({ key, code, shiftKey, altKey, altGraph }: Stroke): string | null {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return digit && key !== digit && !shiftKey && !altKey && !altGraph ? digit : null;
}

export function isAzertyDigit(stroke: Stroke): boolean {
  const digit = unshiftedDigit(stroke);
  return digit !== null && AZERTY_TOP_ROW[Number(digit)] === stroke.key;
}

/** The character to try when the one typed means nothing. */
export function standIn(stroke: Stroke): string | undefined {
  const { key, code } = stroke;
  if (stroke.altKey || stroke.altGraph) return undefined;
  const isAccented = code.startsWith('Key') && /^\p{L}$/u.test(key) && !isAscii(key);
  const goesByPlace = isAccented || isDeadQuote(stroke) || LETTER_OF_ANOTHER_SCRIPT.test(key);
  return unshiftedDigit(stroke) ?? (goesByPlace ? usCharacter(code) : undefined);
}
