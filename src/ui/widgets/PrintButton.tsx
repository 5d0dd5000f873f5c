import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { Button } from './Button.tsx';
import './printout.css';

/**
 * Opens the browser's print dialog, in which the children are all that is on the paper.
 *
 * No event says that the paper has been drawn: Chrome on Android fires `afterprint` first, and draws
 * again at each change in its dialog. So printing is over once the person uses the page again.
 */
function Printout(props: {
  readonly onDone: () => void;
  readonly children: JSX.Element;
}): JSX.Element {
  const listening = new AbortController();
  onCleanup(() => listening.abort());
  onMount(() => {
    for (const type of ['click', 'keydown']) {
      window.addEventListener(type, () => props.onDone(), {
        capture: true,
        signal: listening.signal,
      });
    }
    // The portal fills in an effect of its own, so printing waits until all effects have run.
    queueMicrotask(() => window.print());
  });
  return <Portal ref={(element) => element.classList.add('printout')}>{props.children}</Portal>;
}

/** Prints its `paper` in the place of the page. The paper is drawn only once the button is pressed. */
export function PrintButton(props: {
  readonly paper: JSX.Element;
  readonly children: JSX.Element;
}): JSX.Element {
  const [isPrinting, setPrinting] = createSignal(false);
  return (
    <>
      <Button onClick={() => setPrinting(true)}>{props.children}</Button>
      <Show when={isPrinting()}>
        <Printout onDone={() => setPrinting(false)}>{props.paper}</Printout>
      </Show>
    </>
  );
}
