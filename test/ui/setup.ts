/** Runs before each file of this folder, whereas the harness is loaded once for all of them. */
import { afterEach, beforeEach, vi } from 'vitest';
import { closeBrowsers } from './harness.ts';

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 11, 25, 12) });
});

afterEach(() => {
  closeBrowsers();
  vi.restoreAllMocks();
  vi.useRealTimers();
});
