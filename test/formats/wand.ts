import { expect } from 'vitest';

/** Reads the rectangles of one drawn row as a wand would, by their widths, and gives its bytes in hex. */
export function scan(svg: string) {
  const bars = [...svg.matchAll(/<rect[^>]*>/g)].map(([rect]) => {
    const [x, width] = [/ x="(.*?)"/, / width="(.*?)"/].map((it) => Number(it.exec(rect)[1]));
    return { x, width };
  });
  const gaps = bars.slice(1).map(({ x }, at) => (x - bars[at].x - bars[at].width).toFixed(2));
  const bits = bars.map(({ width }) => [1.14, 2.39].indexOf(width)).join('');
  expect(new Set(gaps)).toEqual(new Set(['1.39']));
  expect(bits).toMatch(/^00([01]{8})+10$/);
  const bytes = bits
    .slice(2, -2)
    .match(/.{8}/g)
    .map((byte) => parseInt(byte, 2));
  return Buffer.from(bytes).toString('hex').toUpperCase();
}
