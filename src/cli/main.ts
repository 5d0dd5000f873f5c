#!/usr/bin/env node
import { fail, reasonFor, warn } from './output.ts';
import { USAGE } from './usage.ts';

type Command = (args: string[]) => Promise<void>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['press', async () => (await import('./press.ts')).press],
  ['convert', async () => (await import('./convert.ts')).convert],
  ['export', async () => (await import('./export.ts')).exportYams],
  ['replay', async () => (await import('./replay.ts')).replay],
  ['solve', async () => (await import('./solve.ts')).solve],
  ['advise', async () => (await import('./advise.ts')).advise],
  ['simulate', async () => (await import('./simulate.ts')).simulate],
]);

async function main(args: string[]): Promise<void> {
  const [name = '-', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (name.startsWith('-')) return (await import('./serve.ts')).serve(args);
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`unknown command "${name}": use ${[...COMMANDS.keys()].join(', ')}`);
  return (await load())(rest);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === 'EPIPE') process.exit(0);
  warn(`cannot write the output: ${reasonFor(error)}`);
  process.exit(1);
});

main(process.argv.slice(2)).catch((error: Error) => fail(error.message));
