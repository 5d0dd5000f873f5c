import { quantile, type Figure } from './figure.ts';
import { startTiming, timeKeys } from './inputs.ts';
import { inChromium, open } from './site.ts';

/** In the workbench, at line 100 of a program of one-byte lines. 2,200 nearly fill memory at SIZE 000. */
async function inProgram(site, length) {
  const { page } = await open(site);
  const body = Array.from({ length: length - 2 }, (_, at) => ['SIN', 'X<>Y', 'ABS', 'RDN'][at % 4]);
  await page.getByRole('button', { name: 'Workbench' }).click();
  await page.keyboard.type("k'size'000");
  await page.getByLabel('Open').setInputFiles({
    name: 'long.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(['LBL "LONG"', ...body, 'END'].join('\n')),
  });
  await page.locator('.listing li').first().waitFor();
  await page.keyboard.type(';m.100');
  await startTiming(page);
  return page;
}

/** Each kind of key is typed 40 times. `]` is PRGM, `>` is SST, and Backspace takes the + out again. */
const KEYS_IN_PROGRAM = [
  { name: 'A digit', keys: ['1', 'Backspace'] },
  { name: 'SST in PRGM mode', first: ']', keys: ['>'] },
  { name: 'Keying a line in or deleting it', keys: ['+', 'Backspace'] },
];

async function longProgram(site): Promise<Figure[]> {
  const pages = [await inProgram(site, 2200), await inProgram(site, 220)];
  const figures = [];
  for (const { name, first, keys } of KEYS_IN_PROGRAM) {
    const medians = [];
    for (const page of pages) {
      if (first) await timeKeys(page, first);
      const times = await timeKeys(
        page,
        Array(40 / keys.length)
          .fill(keys)
          .flat(),
      );
      medians.push(
        quantile(
          times.map(({ shown }) => shown),
          0.5,
        ).toFixed(0),
      );
    }
    figures.push({
      name: `${name}, to the end of its frame, in a program of 2,200 lines and of 220`,
      value: `median ${medians.join(' ms and ')} ms`,
    });
  }
  await Promise.all(pages.map((page) => page.close()));
  return figures;
}

export const benchWorkbench = inChromium(longProgram);
