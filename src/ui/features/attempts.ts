/** Actions that may fail, and the words that the last one left. */
import { createSignal, type Accessor } from 'solid-js';
import { refuseOver } from '../../formats/limits.ts';
import { decodeText } from '../../formats/text.ts';
import type { Page } from '../state/page.ts';

export interface Attempts {
  readonly report: Accessor<{ readonly words: string; readonly failed: boolean }>;
  /** An action that answers with a string reports that as its success. */
  readonly attempt: (action: () => unknown) => Promise<void>;
  /** The same, for an action on a file's text. A failure names the file. */
  readonly attemptFile: (file: File, limit: number, action: FileAction) => Promise<void>;
  readonly attemptBytes: (
    file: File,
    limit: number,
    action: (bytes: Uint8Array) => unknown,
  ) => Promise<void>;
}

export type FileAction = (content: string, name: string) => unknown;

async function readBytes(file: File, limit: number): Promise<Uint8Array> {
  refuseOver(limit, file.size, 'file');
  return new Uint8Array(await file.arrayBuffer());
}

export function createAttempts(page: Page): Attempts {
  const [report, setReport] = createSignal({ words: '', failed: false });

  async function run(action: () => unknown, blame: (cause: string) => string): Promise<void> {
    try {
      const answer = await action();
      setReport({ words: typeof answer === 'string' ? answer : '', failed: false });
    } catch (error) {
      setReport({ words: blame(page.explain(error)), failed: true });
    }
  }

  const attemptBytes: Attempts['attemptBytes'] = (file, limit, action) =>
    run(
      async () => action(await readBytes(file, limit)),
      (cause) => page.text().controls.fileRefused(file.name, cause),
    );

  return {
    report,
    attempt: (action) => run(action, (cause) => cause),
    attemptFile: (file, limit, action) =>
      attemptBytes(file, limit, (bytes) => action(decodeText(bytes), file.name)),
    attemptBytes,
  };
}
