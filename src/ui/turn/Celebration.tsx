/** A ribbon over the dice, and a burst of sparks where motion is welcome. */
import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Celebration } from './celebrations.ts';
import './celebration.css';

const SPARKS = Array.from({ length: 18 }, (_, index) => index);

export function Ribbon(props: { readonly celebration: Celebration | undefined }): JSX.Element {
  const words = createMemo(() => props.celebration?.words);
  return (
    <div class="celebration" role="status" data-celebration={props.celebration?.kind}>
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
