import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Where a part of the build is. Without it, a test would wait for an answer that never comes. */
export function built(part) {
  const path = fileURLToPath(new URL(`../dist/${part}`, import.meta.url));
  if (!existsSync(path)) throw new Error(`dist/${part} is missing: run "npm run build" first`);
  return path;
}
