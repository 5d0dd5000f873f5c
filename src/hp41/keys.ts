/** The keyboard: what is printed on each key, and what that key does in each mode. */

/** Name, gold legend, blue legend, shifted function, and what SHIFT gives in ALPHA mode. */
const FACE = [
  [
    ['SIGMA+', 'Σ−', 'A', 'Σ-', 'a'],
    ['1/X', 'yˣ', 'B', 'Y↑X', 'b'],
    ['SQRT', 'x²', 'C', 'X↑2', 'c'],
    ['LOG', '10ˣ', 'D', '10↑X', 'd'],
    ['LN', 'eˣ', 'E', 'E↑X', 'e'],
  ],
  [
    ['X<>Y', 'CLΣ', 'F', 'CLΣ', 'Σ'],
    ['RDN', '%', 'G', '%', '%'],
    ['SIN', 'SIN⁻¹', 'H', 'ASIN', '≠'],
    ['COS', 'COS⁻¹', 'I', 'ACOS', '<'],
    ['TAN', 'TAN⁻¹', 'J', 'ATAN', '>'],
  ],
  [
    ['SHIFT', null, null, null, null],
    ['XEQ', 'ASN', 'K', 'ASN', 'APPEND'],
    ['STO', 'LBL', 'L', 'LBL', 'ASTO'],
    ['RCL', 'GTO', 'M', 'GTO', 'ARCL'],
    ['SST', 'BST', null, 'BST', 'BST'],
  ],
  [
    ['ENTER', 'CATALOG', 'N', 'CAT', '↑'],
    ['CHS', 'ISG', 'O', 'ISG', '∠'],
    ['EEX', 'RTN', 'P', 'RTN', '$'],
    ['BACK', 'CLx/A', null, 'CLX', 'CLA'],
  ],
  [
    ['-', 'x=y?', 'Q', 'X=Y?', '-'],
    ['7', 'SF', 'R', 'SF', '7'],
    ['8', 'CF', 'S', 'CF', '8'],
    ['9', 'FS?', 'T', 'FS?', '9'],
  ],
  [
    ['+', 'x≤y?', 'U', 'X<=Y?', '+'],
    ['4', 'BEEP', 'V', 'BEEP', '4'],
    ['5', 'P→R', 'W', 'P-R', '5'],
    ['6', 'R→P', 'X', 'R-P', '6'],
  ],
  [
    ['*', 'x>y?', 'Y', 'X>Y?', '*'],
    ['1', 'FIX', 'Z', 'FIX', '1'],
    ['2', 'SCI', '=', 'SCI', '2'],
    ['3', 'ENG', '?', 'ENG', '3'],
  ],
  [
    ['/', 'x=0?', ':', 'X=0?', '/'],
    ['0', 'π', 'SPACE', 'PI', '0'],
    ['.', 'LASTx', ',', 'LASTX', '.'],
    ['R/S', 'VIEW', null, 'VIEW', 'AVIEW'],
  ],
] as const;

const SWITCHES = ['ON', 'USER', 'PRGM', 'ALPHA'] as const;

export type KeyName = (typeof FACE)[number][number][0] | (typeof SWITCHES)[number];

interface KeyCap {
  readonly name: KeyName;
  readonly gold: string | null;
  readonly blue: string | null;
  readonly shifted: string | null;
  readonly shiftedInAlpha: string | null;
  /** Row × 10 + position, as ASN shows it. */
  readonly code: number;
}

export const KEY_ROWS: readonly (readonly KeyCap[])[] = FACE.map((keys, row) =>
  keys.map(([name, gold, blue, shifted, shiftedInAlpha], column) => {
    return { name, gold, blue, shifted, shiftedInAlpha, code: row * 10 + column + 11 };
  }),
);

const KEYS = new Map(KEY_ROWS.flat().map((key) => [key.name, key]));

export const KEY_NAMES: readonly KeyName[] = [...KEYS.keys(), ...SWITCHES];

const SPELLED: Partial<Record<KeyName, string>> = { 'SIGMA+': 'Σ+', ENTER: 'ENTER↑' };

/** The name of what a key does with no assignment: a function, or else the key's own name. */
export function builtInMeaning(name: KeyName, shifted: boolean, alphaMode = false): string {
  const key = KEYS.get(name);
  const gold = alphaMode ? key?.shiftedInAlpha : key?.shifted;
  return (shifted ? gold : SPELLED[name]) ?? name;
}

/** Negative for a shifted key. SHIFT and the switches have none, since they cannot be assigned. */
export function keyCode(name: KeyName, shifted: boolean): number | undefined {
  const code = name === 'SHIFT' ? undefined : KEYS.get(name)?.code;
  return code && shifted ? -code : code;
}

/** What GETKEY calls a key. The four switches are 1 to 4. */
export const codeForGetKey = (name: KeyName): number =>
  KEYS.get(name)?.code ?? SWITCHES.findIndex((other) => other === name) + 1;

export const isKeyCode = (code: number): boolean =>
  KEY_NAMES.some((name) => keyCode(name, code < 0) === code);

export function alphaCharacter(name: KeyName, shifted: boolean): string | undefined {
  const legend = KEYS.get(name)?.[shifted ? 'shiftedInAlpha' : 'blue'];
  if (legend === 'SPACE') return ' ';
  return legend?.length === 1 ? legend : undefined;
}

const keyTyping = (character: string, shifted: boolean): KeyName | undefined =>
  KEY_NAMES.find((name) => alphaCharacter(name, shifted) === character);

export const keyForLetter = (letter: string): KeyName | undefined => keyTyping(letter, false);

/** The keys that type a character in ALPHA mode. */
export function keysForCharacter(character: string): KeyName[] | undefined {
  const plain = keyTyping(character, false);
  if (plain) return [plain];
  const shifted = keyTyping(character, true);
  return shifted && ['SHIFT', shifted];
}

export const isDigit = (name: KeyName): boolean => /^\d$/.test(name);
