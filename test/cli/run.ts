import { spawnSync } from 'node:child_process';
import { built } from '../built.ts';

export const MAIN = built('cli/main.js');

/** Runs the built command, with its arguments as a list or as one string of words. */
export const run = (args, input = '') =>
  spawnSync(process.execPath, [MAIN, ...(Array.isArray(args) ? args : args.split(' '))], {
    input,
    encoding: 'utf8',
  });
