/** Actions that may fail, and the words that the last one left. */
import { createSignal, type Accessor } from 'solid-js';
import { readText } from '../../formats/text.ts';
import type { Page } from '../state/page.ts';

export interface Attempts {
  readonly report: Accessor<{ readonly words: string; readonly failed: boolean }>;
  /** An action that answers with a string reports that as its success. */
  readonly attempt: (action: () => unknown) => Promise<void>;
  /** The same, for an action on a file's text. A failure names the file. */
  readonly attemptFile: (file: File, limit: number, action: FileAction) => Promise<void>;
}

export type FileAction = (content: string, name: string) => unknown;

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

  return {
    report,
    attempt: (action) => run(action, (cause) => cause),
    attemptFile: (file, limit, action) =>
      run(
        async () => action(await readText(file, limit), file.name),
        (cause) => page.text().controls.fileRefused(file.name, cause),
      ),
  };
}
