import { createMemo, Show, type JSX } from 'solid-js';
import { reasonInWords } from '../../text/reasons.ts';
import { usePage } from '../context.ts';
import type { Explained } from './judging.ts';
import './coach.css';

/** The coach's reason for one move over another. */
export function Why(props: { readonly of: Explained | null | undefined }): JSX.Element {
  const { text } = usePage();
  const words = createMemo(
    () => props.of && reasonInWords(props.of.rules, props.of.position, props.of.reason, text()),
  );
  return (
    <Show when={words()}>
      {(it) => (
        <p class="reason">
          {it().why} <small>{it().outcome}</small>
        </p>
      )}
    </Show>
  );
}
