import { expect, test } from 'vitest';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import { CLEARED } from '../../src/hp41/state.ts';
import { KEY_NAMES, KEY_ROWS } from '../../src/hp41/keys.ts';
import { parseScript } from '../../src/formats/keyScript.ts';

const YAMS = 'XEQ ALPHA * SIGMA+ RCL 8 ALPHA';

test.each([
  ['', ''],
  ['41 STO 00 XEQ "YAMS"', `4 1 STO 0 0 ${YAMS}`],
  ['xeq"yams"', YAMS],
  ['XEQ YAMS', YAMS],
  ['XEQ “YAMS”', YAMS],
  ["XEQ 'YAMS'", YAMS],
  ['XEQ ALPHA YAMS ALPHA 12', `${YAMS} 1 2`],
  ['XEQ ALPHA Y A M S ALPHA', YAMS],
  ['XEQ ALPHA BACK 12', 'XEQ ALPHA BACK 1 2'],
  ['XEQ SIN PI', 'XEQ SIN SHIFT 0'],
  ['XEQ 01', 'XEQ 0 1'],
  ['134 enter 1 ENTER^ ENTER↑', '1 3 4 ENTER 1 ENTER ENTER'],
  ['R/S f', 'R/S X<>Y'],
  ['.5 -7 −8 1E-5', '. 5 7 CHS 8 CHS 1 EEX 5 CHS'],
  ['0E5', '0'],
  ['123456789E5', '1 . 2 3 4 5 6 7 8 9 EEX 1 3'],
  ['× ÷ − ← √x x⇄y R↓ Σ+', '* / - BACK SQRT X<>Y RDN SIGMA+'],
  ['FIX 2 SF 01 PI lastx', 'SHIFT 1 2 SHIFT 7 0 1 SHIFT 0 SHIFT .'],
  ['y^x SIGMA- x≤y? X<=Y?', 'SHIFT 1/X SHIFT SIGMA+ SHIFT + SHIFT +'],
  ['STO IND 01 ST+ ST Y', 'STO SHIFT 0 1 STO + . *'],
  ['GTO .005 GTO.. gto."B"', 'SHIFT RCL . 0 0 5 SHIFT RCL . . SHIFT RCL . ALPHA 1/X ALPHA'],
  ['CLP AB', 'XEQ ALPHA SQRT STO EEX ALPHA ALPHA SIGMA+ 1/X ALPHA'],
  ['"⊢A"', 'ALPHA SHIFT XEQ SIGMA+ ALPHA'],
  ['AON 12', 'XEQ ALPHA SIGMA+ CHS ENTER ALPHA SHIFT 1 SHIFT 2'],
  ['PRGM AON 12', 'PRGM XEQ ALPHA SIGMA+ CHS ENTER ALPHA 1 2'],
  ['ALPHA PRGM 12', 'ALPHA PRGM 1 2'],
  ['STO+ 01 +/- XEQ "IP"', 'STO + 0 1 CHS XEQ ALPHA COS EEX ALPHA'],
  ['MOD', 'XEQ ALPHA RCL CHS LOG ALPHA'],
  ['X#0?', 'XEQ ALPHA 6 SHIFT SIN SHIFT 0 3 ALPHA'],
  ['"A 1"', 'ALPHA SIGMA+ 0 SHIFT 1 ALPHA'],
  ['ALPHA 12 ASTO 01 ALPHA', 'ALPHA SHIFT 1 SHIFT 2 SHIFT STO 0 1 ALPHA'],
  ['\uFEFF1\t2\u00A03 # it\'s "four\r\n4\r\n', '1 2 3 4'],
])('%j is %s', (script, keys) => {
  expect(parseScript(script).join(' ')).toBe(keys);
});

test('a key name is that one key after any other', () => {
  for (const first of KEY_NAMES) {
    for (const key of KEY_NAMES) {
      expect(parseScript(`${first} ${key} ALPHA ${key}`)).toEqual([first, key, 'ALPHA', key]);
    }
  }
});

test('the name of any function keys in that function', () => {
  const host = { now: 0 };
  expect(FUNCTIONS).toHaveLength(212);
  for (const { name, prompt } of FUNCTIONS.filter(({ code, prompt }) => code !== null || prompt)) {
    for (const script of [name, `XEQ "${name}"`]) {
      const keys = parseScript(`PRGM ${script}`);
      const { input, lines } = keys.reduce(
        (calc, key) => press(calc, key, host).calculator,
        CLEARED,
      );
      const begun = prompt ? input : lines[0].instruction;
      expect([script, begun.definition?.name ?? begun.kind.toUpperCase()]).toEqual([script, name]);
    }
  }
});

test('a gold legend is SHIFT and its key', () => {
  for (const { name, gold } of KEY_ROWS.flat()) {
    if (gold) expect(parseScript(gold)).toEqual(['SHIFT', name]);
  }
});

test.each([
  ['1 FROB', '“FROB” is not a key, a number or a function.'],
  ['1\n\n2 frob', '“frob” on line 3 is not a key, a number or a function.'],
  ['constructor', '“constructor” is not a key, a number or a function.'],
  ['XEQ "YAMS', '“"YAMS” lacks its closing quote.'],
  ['"A&B"', '“"A&B"” has “&”, which no key types.'],
  ['1E100', '“1E100” is a number that the calculator cannot hold.'],
  ['\u001B[0m', '“�[0m” is not a key, a number or a function.'],
])('%j is refused', (script, message) => {
  expect(() => parseScript(script)).toThrow(expect.objectContaining({ message }));
});

test('the longest script is read, and a longer one is not', () => {
  expect(parseScript('1'.repeat(1_000_000))).toHaveLength(1_000_000);
  expect(() => parseScript(`${'1'.repeat(999_999)}x`)).toThrow(/^“1{30}…” is not/);
  expect(() => parseScript(' '.repeat(1_000_001))).toThrow('longer than 1,000,000');
});
