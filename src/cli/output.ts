import { getSystemErrorMap } from 'node:util';
import { printable } from '../text/problem.ts';

/** One line on standard error, whatever the message quotes. */
export const warn = (message: string): void => console.error(`hp41-yams: ${printable(message)}`);

/** Says why, and ends the command even if its input is still open. */
export function fail(message: string): void {
  warn(message);
  process.stdout.write('', () => process.exit(1));
}

/** "no such file or directory", without the code and the call that Node adds. */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
