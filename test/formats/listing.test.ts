import { describe, expect, test } from 'vitest';
import { makeListing, parseListing } from '../../src/formats/programs/listing.ts';
import { spellInstruction } from '../../src/formats/programs/quoting.ts';

/** The lines in our own spelling, with bars between and without the last END. */
const read = (text) => parseListing(text).slice(0, -1).map(spellInstruction).join('|');

describe('a line', () => {
  test.each([
    ['"⊢A"', ['>"A"', '├"A"', '⊢ "A"', '|-"A"', '"|-A"', '"~A"', '"`A"', '"├A"', '"\\7FA"']],
    ['"A B"', ['“A B”', "'A B'", '‘A B’', '^T A B', '^TA B ; note', 'ᵀA B', '"A\u00a0B"']],
    ['"A\\x0AB"', ['"A\\0AB"', '"A\\x0aB"']],
    ['"Σ↑≠∠"', ['"\\7E^≠∡"']],
    ['"AΣ"', ['"A~"']],
    ['"⊢Σ"', ['>"~"']],
    ['"A;B // #1"', ['"A;B // #1" ; "note"']],
    ['"5\\x22"', ['"5""']],
    ['">A"', []],
    ['""', ['“”']],
    ['LBL "AB"', ['LBL"AB"', 'LBL^T AB', 'LBLᵀAB', '*LBL "AB"', '♦LBL"AB"', '▸lbl "AB"', 'LBL AB']],
    ['LBL "A"', ['LBL"A"']],
    ['LBL F', ['lbl f']],
    ['LBL e', ['lbl e']],
    ['GTO 01', ['GTO 1', 'gto01']],
    ['Y↑X', ['Y^X', 'y^x', 'Y**X']],
    ['ENTER↑', ['ENTER', 'Enter^']],
    ['X≠0?', ['X#0?', 'x!=0?', 'X#0? # not zero']],
    ['Σ+', ['S+', 's+', 'SIGMA+']],
    ['CLΣ', ['CLS', 'CLs', 'CLSIGMA']],
    ['ΣREG 11', ['SREG 11', 'sigmareg 11']],
    ['LASTX', ['LAST X', 'LastX']],
    ['TONE 9', ['TONE 09']],
    ['TONE 89', []],
    ['*', ['×']],
    ['/', ['÷', '/ // divide']],
    ['-', ['−']],
    ['RDN', ['R↓']],
    ['INT', ['IP']],
    ['FRC', ['FP']],
    ['CHS', ['+/-']],
    ['FACT', ['N!']],
    ['X<=Y?', ['X≤Y?']],
    ['P-R', ['→REC', 'P->R']],
    ['ST* 01', ['STO* 01', 'STO× 01', 'STO * 01', 'ST*01']],
    ['RCL X', ['RCL ST X', 'rcl x']],
    ['STO IND Y', ['STO IND ST Y']],
    ['X<> Z', ['X<>Z']],
    ['X<>Y', ['x<>y']],
    ['RCL M', ['RCL [']],
    ['STO A', ['STO 102']],
    ['1 E3', ['1e3', '1ᴇ3', '1E+3']],
    ['-1.5 E-3', ['−1,5e−3']],
    ['29.53', ['29,53']],
    ['-E1', ['- E1']],
    ['E3', []],
    ['E', []],
    ['.', []],
    ['1.2345678 E-4', ['0.00012345678']],
    ['3.141592654', ['3.14159265359']],
    ['1.23456789 E13', ['123456789E5']],
    ['ALENG', ['XROM 25,01', 'xrom 25, 1']],
  ])('%s', (line, others) => {
    for (const written of [line, ...others]) {
      expect([written, read(written)]).toEqual([written, line]);
      expect([written, read(`01 CLX\n02 ${written}`)]).toEqual([written, `CLX|${line}`]);
    }
  });
});

describe('a layout', () => {
  const LINES = ['LBL "T"', '5', '1 E3', '*', 'E2', '"A 1"', 'STO 08', 'END'];
  const numbered = (write) => LINES.map((line, at) => write(at + 1, line));
  const CELLS = numbered((n, line) => `0${n}  ${line}`);
  const down = (height, between) =>
    CELLS.slice(0, height).map((_, row) =>
      CELLS.filter((_, at) => at % height === row).join(between),
    );

  test.each([
    ['no numbers', LINES],
    ['no END', LINES.slice(0, -1)],
    ['1', numbered((n, line) => `${n} ${line}`)],
    ['1.', numbered((n, line) => `${n}. ${line}`)],
    ['001 and a star', numbered((n, line) => `00${n}${n === 1 ? '*' : ' '}${line}`)],
    [
      'numbers repeated and skipped',
      numbered((n, line) => `${[1, 2, 2, 4, 7, 61, 9, 9][n - 1]}\t${line}`).with(4, '07 E2'),
    ],
    ['lines added without numbers', CELLS.with(1, '5').with(2, '1 E3')],
    ['one row', [CELLS.join(' ')]],
    ['cells with line breaks', [CELLS[0], CELLS[1], `${CELLS[2]}\t${CELLS[3]}`, ...CELLS.slice(4)]],
    ['rows that run across', [CELLS.slice(0, 4).join('\t'), CELLS.slice(4).join('\t')]],
    ['columns that run down', down(3, '\t')],
    ['columns padded by a web page', down(4, '\u00a0 \u00a0 ')],
    ['a table in Markdown', ['|---|---|', ...down(4, ' | ').map((row) => `| ${row} |`)]],
    ['a line for every cell', numbered((n, line) => `0${n}\n\t\n${line}`)],
    ['a BOM, CRLF and blank lines', ['\uFEFF', ...CELLS.map((cell) => ` ${cell} \r\n\r`)]],
    ['Free42’s first and last lines', ['00 { 16-Byte Prgm }', ...CELLS.with(7, '08 .END.')]],
    ['.END. after END', [...LINES, '.END. REG 216']],
    ['remarks', ['.import printer', '; it’s "T', '# note', ...CELLS, '( 154 bytes / SIZE 000 )']],
  ])('with %s', (_, rows) => {
    expect(parseListing(rows.join('\n')).map(spellInstruction)).toEqual(LINES);
  });

  test('of two programs numbers each from 01', () => {
    const text = '01 LBL "A1"\n02 END\n01 LBL "B1"\n02 E3\n03 END\n';
    expect(makeListing(parseListing(text))).toBe(text);
    expect(makeListing(parseListing(text.replaceAll('\n', ' ')))).toBe(text);
  });
});

test.each([
  [' \n; nothing\n', 'there is no program here'],
  ['CLX\n\nPRA', /^line 3: “PRA” is not a function of the HP-41CX.*plug-in module$/],
  ['01 CLX 02 FROB', /^line 1 \(program line 2\): “FROB”/],
  ['XROM "PRPLOT"', /^line 1: XROM "PRPLOT" belongs to a plug-in module/],
  ['XROM 32,01', 'XROM cannot take “32,01”'],
  ['SIZE 020', 'SIZE cannot be a program line'],
  ['STO', 'STO lacks its register'],
  ['STO 112', 'STO cannot take “112”'],
  ['STO "A"', 'STO cannot take “"A"”'],
  ['FIX 10', '“FIX 10” is a synthetic instruction'],
  ['SF X', '“SF X” is a synthetic instruction'],
  ['LBL IND 01', '“LBL IND 01” is a synthetic instruction'],
  ['LBL "ABCDEFGH"', 'must have 1 to 7 characters'],
  ['"ABCDEFGHIJKLMNOP"', 'longer than the 15 characters'],
  ['"OPEN', 'line 1: "OPEN lacks its closing quote'],
  ['"É"', 'the HP-41 has no “É”'],
  ['1E100', '“1E100” is not a number'],
  ['1,000.5', '“1,000.5” is not a number'],
  ['SIN\n2 *\nCOS', /^line 2: “\*” follows a whole instruction/],
  ['01 SIN the angle', '“the” follows a whole instruction'],
  ['01 SIN\n02\n03 COS', /^line 2: program line 2 has a number but no instruction/],
  ['01 SIN\t01 COS\n02 END\t02 END', 'side by side'],
  ['1 + '.repeat(5001), 'the limit is 10,000 words'],
  [' '.repeat(200_001), 'the limit is 200,000'],
])('is refused (%#)', (text, message) => {
  expect(() => parseListing(text)).toThrow(message);
});
