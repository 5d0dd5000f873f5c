/** Cases beyond the recorded rows. Their expected values were worked out, not read from the ROM. */
import { describe, expect, test } from 'vitest';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { KEY_ROWS } from '../../src/hp41/keys.ts';
import { plainNumber } from '../../src/hp41/numberText.ts';
import { french } from '../../src/text/french.ts';
import { english } from '../../src/text/english.ts';
import { readFixture } from '../fixtures/read.ts';
import { after, shown } from './run.ts';

describe('the result in X', () => {
  test.each([
    ['9 SIN COS TAN ATAN ACOS ASIN', '9.000417403'],
    ['1E99 SIN', '-0.984807753'],
    ['270 COS', '0'],
    ['270 TAN', '9.999999999E99'],
    ['GRAD 300 SIN', '-1'],
    ['RAD 1E-99 SIN', '1E-99'],
    ['.9999999999 ACOS', '0.0008102846845'],
    ['30 ENTER 3.000000001 P-R X<>Y', '1.5'],
    ['-1 ENTER -1 R-P X<>Y', '-135'],
    ['3E60 ENTER 4E60 R-P', '5E60'],
    ['.5 ENTER 15 Y^X', '0.00003051757812'],
    ['-1 ENTER 9999999999 Y^X', '-1'],
    ['-1 ENTER 1E99 Y^X', '1'],
    ['1.000000001 ENTER 1E9 Y^X', '2.718281827'],
    ['.5 ENTER 1E99 Y^X', '0'],
    ['-99 10^X', '1E-99'],
    ['1E99 LOG', '99'],
    ['1E-20 LN1+X', '1E-20'],
    ['-1E-20 E^X-1', '-1E-20'],
    ['SF 24 -9 ENTER 999 Y^X', '-9.999999999E99'],
    ['SF 24 1E99 FACT', '9.999999999E99'],
    ['1E99 ENTER 7E-99 MOD', '1E-99'],
    ['1073741823 OCT', '7777777777'],
    ['-777 DEC', '-511'],
    ['.5959 ENTER .0001 HMS+', '1'],
    ['1 ENTER .0001 HMS-', '0.5959'],
    ['.005 DSE ST X', '-1.005'],
    ['-7.00503 ISG ST X', '-4.00503'],
    ['"A" ASTO ST X SIGN', '0'],
    ['7 STO 03 -3.9 RCL IND ST X', '7'],
    ['ΣREG 20 5 Σ+ RCL 21', '25'],
    ['1.111111111 Σ+ LASTX Σ- RCL 12', '1.3E-11'],
    ['ΣREG 20 ΣREG?', '20'],
    ['30 PSIZE SIZE?', '30'],
    ['7 STO 50 SIZE 010 SIZE 100 RCL 50', '0'],
    ['SIZE 319 318 STO IND ST X CLX 318 RCL IND ST X', '318'],
    ['1 STO 01 2 STO 02 1.002002 REGMOVE RCL 03', '2'],
    ['1 STO 01 2 STO 05 1.005 REGSWAP RCL 01', '2'],
    ['7 STO 02 1.00502 CLRGX RCL 02', '7'],
    ['7 STO 03 1.00502 CLRGX RCL 03', '0'],
    ['"X=-1,234.5E2 M" ANUM', '-123450'],
    ['7 "NONE" ANUM', '7'],
    ['"1-2.3.4" ANUM', '-12.34'],
    ['"-E3" ANUM', '3'],
    ['"0E5" ANUM', '0'],
    ['"1E+123" ANUM', '1E12'],
    ['"Σ" ATOX', '126'],
    ['ATOX', '0'],
    ['"CD" ASTO ST X "ABCD" POSA', '2'],
    ['TIME', '15.040567'],
    ['DMY DATE', '25.122026'],
    ['3.011900 ENTER -1 DATE+', '2.2819'],
    ['1.012001 ENTER 1.012 DDAYS', '-366'],
    ['10.151582 DOW', '5'],
  ])('%s is %s', (script, x) => {
    const { stack, message } = after(script);
    expect(plainNumber(stack.X)).toBe(x);
    expect(message ?? '').not.toMatch(/ERROR|RANGE|NONEX|DATA/);
  });
});

describe('the display', () => {
  test.each([
    ['-1 LN1+X', 'DATA ERROR'],
    ['1073741824 OCT', 'DATA ERROR'],
    ['0 ENTER 5 %CH', 'DATA ERROR'],
    ['2 ENTER 1E99 Y^X', 'OUT OF RANGE'],
    ['256 X<>F', 'DATA ERROR'],
    ['2.302026 DOW', 'DATA ERROR'],
    ['10.141582 DOW', 'DATA ERROR'],
    ['1.012026 ENTER 1E9 DATE+', 'OUT OF RANGE'],
    ['SIZE 016 Σ+', 'NONEXISTENT'],
    ['2 STO 16 STO 11 SDEV', 'OUT OF RANGE'],
    ['CF 29 1234567890 ENTER', ' 1234567890.'],
    ['-.5 BACK', ' ._'],
    ['ΣREG 95', 'NONEXISTENT'],
    ['SIZE 320', 'TRY AGAIN'],
    ['320 PSIZE', 'TRY AGAIN'],
    ['31 PASN', 'KEYCODE ERR'],
    ['FC?C 30', 'NONEXISTENT'],
    ['FC?C 01', 'YES'],
    ['SF 05 FC?C 05 FS? 05', 'NO'],
    ['SF 25 SF 10 ON ON FS? 25', 'NO'],
    ['SF 25 SF 10 ON ON FS? 10', 'YES'],
    ['SCI 9 FS? 36', 'YES'],
    ['"A" FS? 23', 'YES'],
    ['"A" ASTO ST X 1 X≠Y?', 'YES'],
    ['5 STO 09 9 ENTER 5 X>=NN?', 'YES'],
    ['5 STO 09 9 ENTER 5 X>NN?', 'NO'],
    ['1 "Z" ASTO ST Y "B" ASTO ST X "A" ASTO ST Z X>NN?', 'YES'],
    ['999999999.5 FIX 0', ' 1,000,000,000.'],
    ['CF 28 -12345.678 ENG 4', '-12,346    03'],
    ['-1234.5 SCI 9 ALPHA ARCL ST X ALPHA AVIEW', '1.234500000E3'],
    ['3 STO 01 PI FIX IND 01', ' 3.142'],
    ['"ABC" -1 AROT AVIEW', 'CAB'],
    ['"ABC" 4 AROT AVIEW', 'BCA'],
    ['AON', ''],
    ['TIME', ' 3:04:05 PM'],
    ['CLK24 TIME', '15:04:05'],
    ['DATE', '12/25/2026:FR'],
    ['CLKTD CLOCK', ' 3:04PM 12/25'],
    ['FIX 2 -6.25 ATIME24 AVIEW', '18:25'],
    ['FIX 6 .050607 ATIME AVIEW', '12:05:06.07 AM'],
    ['FIX 6 1.022003 ADATE AVIEW', '01/02/2003'],
    ['DMY FIX 4 1.022003 ADATE AVIEW', '01.02.03'],
  ])('%s shows "%s"', (script, text) => {
    expect(shown(script)).toBe(text);
  });
});

describe('the table', () => {
  const names = FUNCTIONS.map(({ name }) => name);

  test('has each name once', () => {
    expect(new Set(names).size).toBe(names.length);
  });

  test("has the CX's 212 names, each with a line of help", () => {
    const { cat2, cat3 } = JSON.parse(readFixture('catalogs.json'));
    const recorded = [...Object.values(cat2).flat(), ...cat3].sort();
    for (const known of [names, Object.keys(english.functions), Object.keys(french.functions)]) {
      expect(known.toSorted()).toEqual(recorded);
    }
  });

  test('has every gold function', () => {
    const gold = KEY_ROWS.flat().flatMap(({ shifted }) => shifted ?? []);
    expect(names).toEqual(expect.arrayContaining(gold));
  });

  test.each(names)('%s can be assigned by name', (name) => {
    expect(after(`ASN "${name}" LN`).assignments).toEqual({ 15: name });
  });
});
