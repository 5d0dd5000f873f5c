import { For, type JSX } from 'solid-js';

/** A sentence in which [a key] stands in brackets, and *bold words* between stars. */
export function Marked(props: { readonly text: string }): JSX.Element {
  return (
    <For each={props.text.split(/(\[.+?\]|\*.+?\*)/)}>
      {(part) => {
        if (part.startsWith('[')) return <kbd>{part.slice(1, -1)}</kbd>;
        return part.startsWith('*') ? <b>{part.slice(1, -1)}</b> : part;
      }}
    </For>
  );
}
