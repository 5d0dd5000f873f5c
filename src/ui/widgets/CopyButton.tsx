import { createSignal, Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Button } from './Button.tsx';

/** Shows the text as well, for browsers that keep the clipboard shut. */
export function CopyButton(props: {
  /** Made beforehand, since WebKit lets nothing be awaited between a click and its copy. */
  readonly content: string | undefined;
  readonly children: string;
}): JSX.Element {
  const { platform, text } = usePage();
  const [content, setContent] = createSignal('');
  const [copied, setCopied] = createSignal(false);
  const copy = async (): Promise<void> => {
    setContent(props.content ?? '');
    setCopied(await platform.copyToClipboard(content()));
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
