import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Where a part of the build is. Without it, a test would wait for an answer that never comes. */
export function built(part) {
  // Not from this file's place: the benchmark runs it from a bundle.
  const path = resolve('dist', part);
  if (!existsSync(path)) throw new Error(`dist/${part} is missing: run "npm run build" first`);
  return path;
}
