import { spawn } from 'node:child_process';
import open from 'open';
import { afterEach, expect, test, vi } from 'vitest';
import { openBrowser } from '../../src/cli/browser.ts';

vi.mock('open');
afterEach(() => vi.restoreAllMocks());

test.each([
  ['refuses at once', () => Promise.reject(new Error('no display')), 'no display'],
  ['is not there', async () => spawn('./no-such-browser'), 'no such file or directory'],
])('a browser that %s gives one line', async (_, launch, reason) => {
  vi.mocked(open).mockImplementation(launch);
  const line = new Promise((resolve) => vi.spyOn(console, 'error').mockImplementation(resolve));
  await openBrowser('http://127.0.0.1:4141/');
  expect(await line).toBe(
    `hp41-yams: cannot start a browser (${reason}): open the address yourself`,
  );
});
