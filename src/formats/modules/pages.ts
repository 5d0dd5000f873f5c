/** A .MOD or .ROM file as the pages of ten-bit words that it would put into a calculator's ports. */
import { printable, refuse } from '../../text/problem.ts';
import { LIMITS, refuseOver } from '../limits.ts';

export const PAGE_WORDS = 0x1000;

/** The word at an address, if the image has that page. */
export type ReadWord = (address: number) => number | undefined;

interface Pages {
  /** From the header of a .MOD file. A .ROM file has none. */
  readonly title: string;
  /** By their numbers in the calculator, so that neighbours there are neighbours here. */
  readonly pages: ReadonlyMap<number, Uint16Array>;
}

/** Where things are in a .MOD file's header, and in the record of each of its pages. */
const HEADER = { title: 5, titleEnd: 55, pageCount: 696, size: 729 };
const RECORD = { position: 29, bank: 31, image: 36, size: 5188 };

/** The lower page of port 1. */
const FIRST_PORT_PAGE = 8;
/** Positions from here on name no page, but only a kind of page. */
const FIRST_FREE_POSITION = 0x10;
const ODD_POSITIONS = [0x3f, 0x5f];
const EVEN_POSITIONS = [0x2f, 0x4f];

const WORD_BITS = 10;
const LARGEST_WORD = 2 ** WORD_BITS - 1;

function expectSize(bytes: Uint8Array, size: number): void {
  if (bytes.length < size) refuse((say) => say.module.cut(bytes.length, size));
  if (bytes.length > size) refuse((say) => say.module.tooLong(bytes.length, size));
}

/** The words follow one another without gaps, lowest bit first. */
const unpack = (image: Uint8Array): Uint16Array =>
  Uint16Array.from({ length: PAGE_WORDS }, (_, index) => {
    const [byte, bit] = [(index * WORD_BITS) >> 3, (index * WORD_BITS) % 8];
    return (((image[byte] ?? 0) | ((image[byte + 1] ?? 0) << 8)) >> bit) & LARGEST_WORD;
  });

/** The first page that is free, and of the kind that the position asks for. */
function pageFor(position: number, taken: Pages['pages']): number {
  if (position < FIRST_FREE_POSITION) return position;
  const fits = (page: number): boolean =>
    !taken.has(page) && !(page % 2 === 0 ? ODD_POSITIONS : EVEN_POSITIONS).includes(position);
  let page = FIRST_PORT_PAGE;
  while (!fits(page)) page++;
  return page;
}

function parseMod(bytes: Uint8Array): Pages {
  const count = bytes[HEADER.pageCount] ?? 0;
  expectSize(bytes, HEADER.size + count * RECORD.size);
  const pages = new Map<number, Uint16Array>();
  for (let index = 0; index < count; index++) {
    const record = bytes.subarray(HEADER.size + index * RECORD.size);
    // Only machine code can switch to another bank.
    if ((record[RECORD.bank] ?? 0) > 1) continue;
    pages.set(pageFor(record[RECORD.position] ?? 0, pages), unpack(record.subarray(RECORD.image)));
  }
  const padded = new TextDecoder('latin1').decode(bytes.subarray(HEADER.title, HEADER.titleEnd));
  return { title: printable(padded.replace(/\0.*/s, '')).trim(), pages };
}

/** One page with no header, each word in two bytes, the high one first. */
function parseRom(bytes: Uint8Array): Pages {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const words = Uint16Array.from({ length: bytes.length / 2 }, (_, at) => view.getUint16(2 * at));
  if (words.some((word) => word > LARGEST_WORD)) refuse((say) => say.module.notModule);
  expectSize(bytes, 2 * PAGE_WORDS);
  return { title: '', pages: new Map([[FIRST_PORT_PAGE, words]]) };
}

/** The file's first bytes tell its format, whatever it is called. */
export function parsePages(bytes: Uint8Array): Pages {
  refuseOver(LIMITS.moduleBytes, bytes.length, 'file');
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === 'MOD2') refuse((say) => say.module.mod2);
  if (bytes.length === 0) refuse((say) => say.module.empty);
  return signature === 'MOD1' ? parseMod(bytes) : parseRom(bytes);
}
