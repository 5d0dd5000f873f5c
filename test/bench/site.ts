/** The built page in Chromium, for the parts that measure it. */
import { executablePath, launch, NO_BROWSER, servePage } from '../browser/chromium.ts';
import type { Figure } from './figure.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export async function open({ browser, url, device = DESKTOP }, before) {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await before?.(page);
  await page.goto(url);
  await page.locator('[data-display]').waitFor();
  return { page, devtools: await page.context().newCDPSession(page) };
}

export const play = (page) => page.getByRole('button', { name: 'Play', exact: true }).click();

export const inChromium = (...measures) =>
  async function* (): AsyncIterable<Figure> {
    if (!executablePath) throw new Error(NO_BROWSER);
    const [browser, server] = await Promise.all([launch(), servePage()]);
    try {
      for (const measure of measures) yield* [await measure({ browser, url: server.url })].flat();
    } finally {
      await browser.close();
      server.close();
    }
  };
