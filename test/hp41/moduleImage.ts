/** Builds .ROM and .MOD files from programs of our own. No real module is in this project. */
import { byteOf } from '../../src/hp41/characters.ts';
import { encodeLines, toPackedLines } from '../../src/hp41/program/encode.ts';
import { labelOf } from '../../src/hp41/program/instruction.ts';
import { toInstruction } from './recordedLines.ts';

/**
 * The words of one page, or of two if `start` lies on the second. A program is its lines parted by
 * bars, and is private if it begins with `!`. The table has the title, every global label, and then
 * the machine code.
 */
export function wordsOf({
  xrom = 5,
  title = 'OUR PAC 1A',
  programs = [],
  machineCode = [],
  start = 0x100,
}) {
  const words = Array(start < 0x1000 ? 0x1000 : 0x2000).fill(0);
  const table = [];
  let next = start;
  const put = (...more) => more.forEach((word) => (words[next++] = word));
  const list = (bits) => table.push(bits | (next >> 8), next & 0xff);
  function putNamed(name, code) {
    const characters = [...name].map((character) => byteOf(character) & 0x3f).reverse();
    put(...characters.with(0, characters[0] | 0x80));
    list(0);
    put(code);
  }

  if (title) putNamed(title, 0x3e0);
  for (const program of programs) {
    put(0, program.startsWith('!') ? 0x300 : 0x200);
    for (const line of toPackedLines(
      `${program.replace(/^!/, '')}|END`.split('|').map(toInstruction),
    )) {
      if (labelOf(line.instruction).kind === 'name') list(0x200);
      put(...encodeLines([line]).map((byte, at) => (at <= line.nulls ? byte | 0x100 : byte)));
    }
    words[next - 1] |= 0x200;
  }
  for (const name of machineCode) putNamed(name, 0x04e);
  words.splice(0, 2 + table.length, xrom, table.length / 2, ...table);
  return words;
}

/** A page that begins with these words, in hexadecimal, and is zero after them. */
export function pageOf(hex) {
  const words = hex.split(' ').map((word) => parseInt(word, 16));
  return Array.from({ length: 0x1000 }, (_, at) => words[at] ?? 0);
}

export const romFile = (words) => Buffer.from(words.flatMap((word) => [word >> 8, word & 0xff]));

/** Each page is `{ words, position, bank }`. */
export function modFile(title, pages) {
  const header = Buffer.alloc(729);
  header.write(`MOD1\0${title}`, 'latin1');
  header[696] = pages.length;
  const records = pages.map(({ words, position = 0x1f, bank = 1 }) => {
    const record = Buffer.alloc(5188);
    [record[29], record[31]] = [position, bank];
    for (let group = 0; group < 1024; group++) {
      const four = words.slice(4 * group, 4 * group + 4);
      record.writeUIntLE(
        four.reduceRight((sum, word) => sum * 1024 + word, 0),
        36 + 5 * group,
        5,
      );
    }
    return record;
  });
  return Buffer.concat([header, ...records]);
}

/** XROM 05,01 to 05,06 are CUBE, TWICE, ASK, BACK, SECRET and the machine code PEEK. */
export const OUR_PAC = {
  programs: [
    'LBL "CUBE"|STO 00|X↑2|RCL 00|*|RTN|LBL "TWICE"|XROM 05,01|XEQ 01|RTN|LBL 01|2|*',
    'LBL "ASK"|"N?"|PROMPT|1|2|+|+|RTN|LBL A|100|+',
    'SIN|LBL "BACK"|XEQ IND 01|1|+',
    '!LBL "SECRET"|7|*',
  ],
  machineCode: ['PEEK'],
};

/** With the names and numbers of HP's printer module, as far as ACCOL, and any others after them. */
export const printerPacFile = (...others) =>
  romFile(
    wordsOf({ xrom: 29, title: '-PRINTER-', machineCode: ['ACA', 'ACCHR', 'ACCOL', ...others] }),
  );

export const ourPacFile = (title = 'Our Pac') => modFile(title, [{ words: wordsOf(OUR_PAC) }]);
