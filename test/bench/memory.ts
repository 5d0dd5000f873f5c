import type { Figure } from './figure.ts';
import { GAME } from './inputs.ts';
import { inChromium, open, play } from './site.ts';

async function memory(site): Promise<Figure> {
  const { page, devtools } = await open(site);
  await play(page);
  const megabytesAfter = async (games) => {
    await page.evaluate(
      async ([count, keys]) => {
        for (let game = 0; game < count; game++) {
          for (const key of keys.replaceAll('\n', '↵')) {
            const init = { key: key === '↵' ? 'Enter' : key, code: key };
            dispatchEvent(new KeyboardEvent('keydown', init));
            dispatchEvent(new KeyboardEvent('keyup', init));
            // Each game reaches the records before the next, so that no work is left to pile up.
            while (key === 's' && Object.keys(localStorage).join().includes('.finished.'))
              await new Promise(requestAnimationFrame);
          }
          await new Promise(requestAnimationFrame);
        }
        await new Promise((resolve) => setTimeout(resolve, 2000));
      },
      [games, GAME],
    );
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const [early, late] = [await megabytesAfter(100), await megabytesAfter(900)];
  await page.close();
  return {
    name: 'Heap after 100 and after 1,000 games in one tab',
    value: `${early.toFixed(1)} MB and ${late.toFixed(1)} MB`,
  };
}

export const benchMemory = inChromium(memory);
