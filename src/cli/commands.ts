import { exitWith, causeOf, warn } from './output.ts';
import { USAGE } from './usage.ts';

type Subcommand = (args: string[]) => Promise<void>;

const COMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['press', async () => (await import('./press.ts')).pressCommand],
  ['convert', async () => (await import('./convert.ts')).convertCommand],
  ['export', async () => (await import('./export.ts')).exportCommand],
  ['replay', async () => (await import('./replay.ts')).replayCommand],
  ['solve', async () => (await import('./solve.ts')).solveCommand],
  ['advise', async () => (await import('./advise.ts')).adviseCommand],
  ['simulate', async () => (await import('./simulate.ts')).simulateCommand],
]);

async function dispatch(args: string[]): Promise<void> {
  const [name = '-', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (name.startsWith('-')) return (await import('./serve.ts')).serveCommand(args);
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`unknown command "${name}": use ${[...COMMANDS.keys()].join(', ')}`);
  return (await load())(rest);
}

function stopWriting(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is no fault. Windows calls that EOF.
  if (error.code === 'EPIPE' || error.code === 'EOF') process.exit(0);
  warn(`cannot write the output: ${causeOf(error)}`);
  process.exit(1);
}

export function run(args: string[]): void {
  process.stdout.on('error', stopWriting);
  dispatch(args).catch((error: Error) => exitWith(error.message));
}
