import { promises as files } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { problems } from '../text/en/problems.ts';
import { printable, type Phrase } from '../text/problem.ts';

/** One line on standard error, whatever the message quotes. */
export const warn = (message: string): void => console.error(`hp41-yams: ${printable(message)}`);

/** Says why, and ends the command even if its input is still open. */
export function exitWith(message: string): void {
  warn(message);
  process.stdout.write('', () => process.exit(1));
}

/** "no such file or directory", without the code and the call that Node adds. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** To standard output if the name is "-". */
export async function writeFile(file: string, bytes: Uint8Array): Promise<void> {
  if (file === '-') return void process.stdout.write(bytes);
  try {
    await files.writeFile(file, bytes);
  } catch (cause) {
    throw new Error(`cannot write ${file}: ${causeOf(cause)}`, { cause });
  }
}

export const nameOfInput = (file: string): string => (file === '-' ? 'standard input' : file);

export const warnAbout = (file: string, warnings: readonly Phrase[]): void =>
  warnings.forEach((warning) => warn(`${nameOfInput(file)}: ${warning(problems)}`));
