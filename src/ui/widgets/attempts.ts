/** Actions that may fail, and the words that the last one left. */
import { createSignal } from 'solid-js';
import { refuseOver } from '../../formats/limits.ts';
import { explain } from '../../text/problem.ts';
import type { Page } from '../context.ts';

/** An action that returns a string reports that as its success. */
export type FileAction<Content> = (content: Content, name: string) => unknown;

/** A file that is too large is refused before it is read. */
export async function bytesIn(file: File, limit: number): Promise<Uint8Array> {
  refuseOver(limit, file.size, 'file');
  return new Uint8Array(await file.arrayBuffer());
}

export type Attempts = ReturnType<typeof createAttempts>;

export function createAttempts({ text }: Page) {
  const [report, setReport] = createSignal({ words: '', failed: false });

  async function attempt(
    action: () => unknown,
    blame = (cause: string): string => cause,
  ): Promise<void> {
    try {
      const answer = await action();
      setReport({ words: typeof answer === 'string' ? answer : '', failed: false });
    } catch (error) {
      setReport({ words: blame(explain(error, text())), failed: true });
    }
  }

  /** A failure names the file. */
  function attemptFile(file: File, limit: number, action: FileAction<Uint8Array>): Promise<void> {
    const read = async (): Promise<unknown> => action(await bytesIn(file, limit), file.name);
    return attempt(read, (cause) => text().controls.fileRefused(file.name, cause));
  }

  return { report, attempt, attemptFile };
}
