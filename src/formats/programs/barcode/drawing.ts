/** The wand's rows as bars. All lengths are in points, so a drawing prints at its true size. */
import type { Instruction } from '../../../hp41/state.ts';
import { barcodesOf, registersNeeded, rowTitle, type Barcode, type BarcodeRow } from './rows.ts';

const NARROW = 1.14;
const WIDE = 2.39;
const GAP = 1.39;
export const BAR_HEIGHT = 25;

/** The wand is put down on blank paper before the first bar. */
const MARGIN = 12;
/** The longest row, if all its bars were wide, with its margins. It fits A4 and Letter. */
export const ROW_WIDTH = 523;

const TEXT_SIZE = 9;
const ROW_PITCH = 40;

interface Bar {
  readonly x: number;
  readonly width: number;
}

/** A narrow bar is 0 and a wide one 1, highest bit first. Two bars at each end tell the direction. */
export function barsOf({ bytes }: BarcodeRow): Bar[] {
  const bits = `00${bytes.map((byte) => byte.toString(2).padStart(8, '0')).join('')}10`;
  let next = MARGIN;
  return Array.from(bits, (bit) => {
    const bar = { x: Number(next.toFixed(2)), width: bit === '1' ? WIDE : NARROW };
    next += bar.width + GAP;
    return bar;
  });
}

/** A label may hold any character. */
const text = (words: string, y: number): string =>
  `<text x="${MARGIN}" y="${y}">${words.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`;

const drawRow = (row: BarcodeRow, top: number): string =>
  text(rowTitle(row), top + TEXT_SIZE) +
  barsOf(row)
    .map(
      ({ x, width }) =>
        `<rect x="${x}" y="${top + TEXT_SIZE + 3}" width="${width}" height="${BAR_HEIGHT}"/>`,
    )
    .join('');

const drawTitle = (barcode: Barcode, top: number): string =>
  text(barcode.name, top + 2 * TEXT_SIZE) + text(registersNeeded(barcode), top + 3.5 * TEXT_SIZE);

/** One tall drawing, with a title above each program's rows. */
export function makeBarcodeSvg(instructions: readonly Instruction[]): string {
  const strips = barcodesOf(instructions).flatMap((barcode) => [
    (top: number) => drawTitle(barcode, top),
    ...barcode.rows.map((row) => (top: number) => drawRow(row, top)),
  ]);
  const height = strips.length * ROW_PITCH;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${ROW_WIDTH}pt" height="${height}pt" ` +
      `viewBox="0 0 ${ROW_WIDTH} ${height}" font-family="sans-serif" font-size="${TEXT_SIZE}">`,
    ...strips.map((draw, index) => `<g>${draw(index * ROW_PITCH)}</g>`),
    '</svg>\n',
  ].join('\n');
}
