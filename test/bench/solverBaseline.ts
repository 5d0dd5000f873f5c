/** An earlier solver to measure against, built from this repository's history. */
import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { runAlone } from './solverRun.ts';

export const BASELINE = '222e491';

/** Its `runAlone`, or null where git does not have the commit. */
export type Baseline = typeof runAlone | null;

/** Builds the commit's own benchmark in an empty folder. */
export async function buildBaseline(folder: string): Promise<Baseline> {
  if (spawnSync('git', ['cat-file', '-e', `${BASELINE}^{commit}`]).status !== 0) return null;
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const build = 'node_modules/vite/bin/vite.js build --ssr --mode bench --outDir built';
  execFileSync(process.execPath, build.split(' '), { cwd: folder });
  const built = await import(pathToFileURL(join(folder, 'built', 'solverRun.js')).href);
  return built.runAlone;
}
