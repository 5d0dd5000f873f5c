import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { Button } from './Button.tsx';
import './printout.css';

/** Opens the browser's print dialog, in which the children are all that is on the paper. */
function Printout(props: {
  readonly onDone: () => void;
  readonly children: JSX.Element;
}): JSX.Element {
  const listening = new AbortController();
  onCleanup(() => listening.abort());
  onMount(() => {
    window.addEventListener('afterprint', () => props.onDone(), listening);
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
  // Some browsers never say that printing is over, so each press is a new request.
  const [request, setRequest] = createSignal<object | null>(null);
  return (
    <>
      <Button onClick={() => setRequest({})}>{props.children}</Button>
      <Show when={request()} keyed>
        <Printout onDone={() => setRequest(null)}>{props.paper}</Printout>
      </Show>
    </>
  );
}
