import { Show, type JSX } from 'solid-js';
import { useFullText } from '../shell/fullText.ts';
import type { Daily, DailyState } from './daily.ts';

/** Where today's game stands, and the streak. */
export function DailyStatus(props: { readonly daily: Daily }): JSX.Element {
  const text = useFullText();
  const describe = (state: DailyState): string =>
    state.kind === 'done'
      ? text().daily.done(state.record.results[0]?.score ?? 0)
      : text().daily[state.kind];
  return (
    <Show when={props.daily.state()}>
      {(state) => (
        <p>
          {describe(state())}{' '}
          <Show when={props.daily.streak()}>{(days) => <b>{text().daily.streak(days())}</b>}</Show>
        </p>
      )}
    </Show>
  );
}
