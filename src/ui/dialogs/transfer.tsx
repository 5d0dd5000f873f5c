/** Getting text into and out of the page: files, the clipboard, and what went wrong. */
import { createSignal, Show, type JSX } from 'solid-js';
import { readText } from '../../formats/text.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Attempts {
  /** Runs an action, and shows its words of success or its error. */
  readonly attempt: (action: () => unknown) => Promise<void>;
  readonly Outcome: () => JSX.Element;
}

export function createAttempts(): Attempts {
  const [outcome, setOutcome] = createSignal({ text: '', failed: false });
  return {
    async attempt(action) {
      try {
        const result = await action();
        setOutcome({ text: typeof result === 'string' ? result : '', failed: false });
      } catch (error) {
        setOutcome({ text: (error as Error).message, failed: true });
      }
    },
    Outcome: () => (
      <Show when={outcome().text}>
        <p role="alert" classList={{ problem: outcome().failed }}>
          {outcome().text}
        </p>
      </Show>
    ),
  };
}

export function FileButton(props: {
  readonly limit: number;
  readonly attempts: Attempts;
  readonly onText: (text: string, name: string) => unknown;
  readonly children: JSX.Element;
}): JSX.Element {
  const read = async (file: File): Promise<unknown> => {
    try {
      return await props.onText(await readText(file, props.limit), file.name);
    } catch (cause) {
      const message = `${file.name}: ${(cause as Error).message}`.replace(/\.?$/, '.');
      throw new Error(`${message} Nothing was changed.`, { cause });
    }
  };
  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) void props.attempts.attempt(() => read(file).finally(() => (input.value = '')));
  };
  return (
    <label class="button">
      {props.children}
      <input type="file" class="unseen" onChange={change} />
    </label>
  );
}

/** Shows the text as well, for browsers that keep the clipboard shut. */
export function CopyButton(props: {
  readonly text: () => string | Promise<string>;
  readonly children: string;
}): JSX.Element {
  const [text, setText] = createSignal('');
  const [copied, setCopied] = createSignal(false);
  const copy = async (): Promise<void> => {
    setText(await props.text());
    const written = navigator.clipboard?.writeText(text()).then(() => true);
    setCopied((await written?.catch(() => false)) ?? false);
  };
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        {props.children}
      </button>
      <Show when={text()}>
        <label class="copied">
          <small role="status">{copied() ? 'Copied:' : 'Copy this:'}</small>
          <textarea readOnly rows="2" value={text()} onFocus={(event) => event.target.select()} />
        </label>
      </Show>
    </>
  );
}
