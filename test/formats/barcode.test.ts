/** The reference rows were each read back by the wand's ROM. */
import { expect, test } from 'vitest';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { makeProgramFile } from '../../src/formats/programs/load.ts';
import { parseRaw } from '../../src/formats/programs/raw.ts';
import { yamsProgram } from '../../src/formats/programs/yams.ts';
import { YAMS_FAMILY } from '../../src/game/yams.ts';
import { readRows } from '../fixtures/read.ts';
import { scan } from './wand.ts';

const written = (name, instructions) =>
  new TextDecoder().decode(makeProgramFile(name, instructions));
const rowsIn = (wnd) => wnd.split('\r\n').filter((line) => /^[\dA-F]{8,}$/.test(line));
const rowsDrawn = (svg) =>
  svg
    .split('\n')
    .filter((line) => line.includes('<rect'))
    .map(scan);

test.each(readRows('barcode.jsonl'))('$name, as text and as bars', ({ raw, rows }) => {
  const { instructions } = parseRaw(Buffer.from(raw, 'hex'));
  expect(rowsIn(written('a.wnd', instructions))).toEqual(rows);
  expect(rowsDrawn(written('a.SVG', instructions))).toEqual(rows);
});

test.each(YAMS_FAMILY)("the bars of $id hold the program, and fit a sheet's width", (rules) => {
  const program = yamsProgram({ rules, letters: {} });
  const svg = written('yams.svg', program);
  const rows = rowsDrawn(svg);
  expect(rows).toHaveLength(39);
  expect(
    parseRaw(Buffer.from(rows.map((row) => row.slice(6)).join(''), 'hex')).instructions,
  ).toEqual(program);
  expect(svg).toMatch(/^<svg [^>]*width="523pt" height="1600pt" viewBox="0 0 523 1600"/);
});

test('each program has its own title, registers and rows, and a label stays text', () => {
  const { instructions } = parseListing('LBL "<Σ&>"\nR-P\nX<>Y\nRDN\nABS\nEND\nSIN\nEND');
  expect(
    written('a.wnd', instructions)
      .replace(/^[\dA-F]{8,}/gm, 'HEX')
      .split('\r\n'),
  ).toEqual([
    ...[
      '<?&>',
      '',
      'Program Registers Needed: 3',
      '',
      'Row 1 (1 - 6)',
      'HEX',
      'Row 2 (6 - 6)',
      'HEX',
      '',
    ],
    ...['', 'Program Registers Needed: 1', '', 'Row 1 (1 - 2)', 'HEX', ''],
  ]);
  expect(written('a.svg', instructions)).toContain('>&#60;Σ&#38;&#62;<');
});
