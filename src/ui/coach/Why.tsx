import { Show, type JSX } from 'solid-js';
import { partsInWords, reasonInWords } from '../../text/reasons.ts';
import { useFullText } from '../shell/fullText.ts';
import type { Explained } from './judging.ts';
import './coach.css';

/** The coach's reason for one move over another. */
export function Why(props: { readonly of: Explained | null | undefined }): JSX.Element {
  const text = useFullText();
  return (
    <Show when={props.of}>
      {(it) => (
        <p class="reason">
          {reasonInWords(it().rules, it().position, it().reason, text())}{' '}
          <small>{partsInWords(it().reason, text())}</small>
        </p>
      )}
    </Show>
  );
}
