/** Says what came of the last action. */
import { onMount, Show, type JSX } from 'solid-js';
import type { Attempts } from './attempts.ts';

/** A report appears below its buttons, which may be at the very edge of a dialog. */
export const bringIntoView = (element: HTMLElement): void =>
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
