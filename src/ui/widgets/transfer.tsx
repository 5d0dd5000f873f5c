/** Getting text into and out of the page: files, the clipboard, and what went wrong. */
import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { Attempts, FileAction } from '../features/attempts.ts';
import { Button } from './Button.tsx';
import { usePage } from './context.ts';

/** It appears below its buttons, which may be at the very edge of a dialog. */
const bringIntoView = (element: HTMLElement): void =>
  onMount(() => element.scrollIntoView({ block: 'nearest' }));

export function AttemptReport(props: { readonly of: Pick<Attempts, 'report'> }): JSX.Element {
  return (
    <Show when={props.of.report().words !== '' && props.of.report()} keyed>
      {({ words, failed }) => (
        <p ref={bringIntoView} role="alert" class="report" classList={{ problem: failed }}>
          {words}
        </p>
      )}
    </Show>
  );
}

export function FilePicker(props: {
  readonly onFile: (file: File) => Promise<void>;
  readonly children: JSX.Element;
}): JSX.Element {
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await props.onFile(file);
    input.value = '';
  }
  return (
    <label class="button">
      {props.children}
      <input type="file" class="unseen" onChange={({ target }) => read(target)} />
    </label>
  );
}

export function FileButton(props: {
  readonly limit: number;
  readonly attempts: Attempts;
  readonly onText: FileAction;
  readonly children: JSX.Element;
}): JSX.Element {
  const read = (file: File): Promise<void> =>
    props.attempts.attemptFile(file, props.limit, props.onText);
  return <FilePicker onFile={read}>{props.children}</FilePicker>;
}

/** Shows the text as well, for browsers that keep the clipboard shut. */
export function CopyButton(props: {
  /** Made beforehand, since WebKit lets nothing be awaited between a click and its copy. */
  readonly content: string | undefined;
  readonly children: string;
}): JSX.Element {
  const { ports, text } = usePage();
  const [content, setContent] = createSignal('');
  const [copied, setCopied] = createSignal(false);
  const copy = async (): Promise<void> => {
    setContent(props.content ?? '');
    setCopied(await ports.exports.copy(content()));
  };
  return (
    <>
      <Button disabled={props.content === undefined} onClick={copy}>
        {props.children}
      </Button>
      <Show when={content()}>
        <label class="copied">
          <small role="status">
            {copied() ? text().controls.copied : text().controls.copyByHand}
          </small>
          <textarea
            readOnly
            rows="2"
            value={content()}
            onFocus={(event) => event.target.select()}
          />
        </label>
      </Show>
    </>
  );
}
