import { Show, type JSX } from 'solid-js';
import { sentences } from '../../text/result.ts';
import { usePage } from '../context.ts';
import { calendarOf } from './calendar.ts';
import type { Daily, DailyState } from './daily.ts';

/** Where today's game stands, and the streak. */
export function DailyStatus(props: { readonly daily: Daily }): JSX.Element {
  const page = usePage();
  const { text } = page;
  function describe(state: DailyState): string {
    const say = text().daily;
    if (state.kind !== 'done') return say[state.kind];
    const score = state.record.results[0]?.score ?? 0;
    return sentences(say.done(score), say.next(calendarOf(page).minutesLeft()));
  }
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
