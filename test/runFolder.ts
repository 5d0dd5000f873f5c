import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the processes of one test run a folder to share, and removes it afterwards. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
  provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
