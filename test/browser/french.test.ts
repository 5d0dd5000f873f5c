import { expect } from 'vitest';
import { test, visit } from './harness.ts';

const FRENCH = /\/french-[^/]*\.js$/;

test('French is not fetched for an English visitor, until it is chosen', async () => {
  const fetched = [];
  const before = (page) => page.on('request', (request) => fetched.push(request.url()));
  const tab = await visit('', { before, locale: 'en-GB' });
  await tab.click('Settings');
  const choice = tab.page.getByText('Français');
  await choice.waitFor();
  expect(fetched.filter((url) => FRENCH.test(url))).toEqual([]);
  await choice.click();
  await tab.page.getByRole('dialog', { name: 'Réglages' }).waitFor();
  expect(fetched.some((url) => FRENCH.test(url))).toBe(true);
  expect(await tab.page.locator('html').getAttribute('lang')).toBe('fr');
});

test('if French does not load, the page says so in English, and a reload brings it', async () => {
  const before = (page) => page.route(FRENCH, (route) => route.abort(), { times: 1 });
  const tab = await visit('', { before, locale: 'fr-FR', excused: /Failed to load resource/ });
  await tab.sees('“Français” could not be downloaded');
  expect(await tab.page.locator('html').getAttribute('lang')).toBe('en');
  await tab.click('Reload');
  await tab.sees('Appuyez sur Jouer');
});
