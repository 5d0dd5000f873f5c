/** A ribbon over the dice, and a burst of sparks where motion is welcome. */
import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Moment } from '../features/moments.ts';
import './cheer.css';

const SPARKS = Array.from({ length: 18 }, (_, index) => index);

export function Cheer(props: { readonly moment: Moment | undefined }): JSX.Element {
  const words = createMemo(() => props.moment?.words);
  return (
    <div class="cheer" role="status" data-moment={props.moment?.kind}>
      <Show when={words()} keyed>
        {(said) => (
          <>
            <For each={SPARKS}>
              {(spark) => <i data-seat={spark % 6} style={{ '--spark': spark }} />}
            </For>
            <p>{said}</p>
          </>
        )}
      </Show>
    </div>
  );
}
