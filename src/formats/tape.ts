/** The printer's paper as text. */
import { bytesToHex } from '../hp41/characters.ts';
import {
  CHARACTER_WIDTH,
  LINE_CHARACTERS,
  marksOf,
  placedMarks,
  type Mark,
  type PaperLine,
} from '../hp41/paper.ts';

/** The printer's characters below the blank, and those that differ from ASCII's above it. */
const FIRST_CHARACTERS = '◆ ₓ x̄ ← α β Γ ↓ Δ σ ♦ λ µ ∠ τ Φ θ Ω δ Ȧ ȧ Ä ä Ö ö Ü ü Æ æ ≠ £ ▒'.split(
  ' ',
);
const LATER_CHARACTERS: Readonly<Record<string, string>> = {
  '^': '↑',
  '`': 'ᵀ',
  '{': 'π',
  '}': '→',
  '~': 'Σ',
  '\x7F': '⊢',
};

const BLANK = 0x20;

export function printedCharacter(code: number): string {
  const ascii = String.fromCharCode(code);
  return FIRST_CHARACTERS[code] ?? LATER_CHARACTERS[ascii] ?? ascii;
}

function spellMark({ kind, value }: Mark): string {
  switch (kind) {
    case 'character':
      return printedCharacter(value);
    case 'wideCharacter':
      return `${printedCharacter(value)}·`;
    case 'dots':
      return `⟦${bytesToHex([value])}⟧`;
    case 'gap':
      return value > 0 ? `⟨${value}⟩` : '';
  }
}

/** Exactly: `W·` is a wide W, `⟨3⟩` three empty columns, and `⟦7F 41⟧` two columns of dots. */
export const spellLine = (line: PaperLine): string =>
  marksOf(line).map(spellMark).join('').replaceAll('⟧⟦', ' ');

/** For people: each character stands in the nearest of the 24 places, and `|` stands for dots. */
function plainLine(line: PaperLine): string {
  const places = Array<string>(LINE_CHARACTERS).fill(' ');
  for (const { kind, value, column } of placedMarks(line)) {
    if (kind === 'gap' || value === (kind === 'dots' ? 0 : BLANK)) continue;
    const place = (kind === 'dots' ? Math.floor : Math.round)(column / CHARACTER_WIDTH);
    places[place] = kind === 'dots' ? '|' : printedCharacter(value);
  }
  return places.join('').trimEnd();
}

export const plainTape = (lines: readonly PaperLine[]): string =>
  lines.map((line) => `${plainLine(line)}\n`).join('');
