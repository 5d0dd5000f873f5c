import { Show, type JSX } from 'solid-js';
import { dailyResult } from '../../text/daily.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { CopyButton } from '../widgets/CopyButton.tsx';
import { Section } from '../widgets/fields.tsx';
import { createDaily, type DailyState } from './daily.ts';

function describe(state: DailyState, text: Dictionary): string {
  if (state.kind === 'done') return text.daily.done(state.record.results[0]?.score ?? 0);
  return text.daily[state.kind];
}

const ACTIONS = {
  new: 'play',
  underWay: 'continue',
  done: 'playAgain',
  spent: 'playAgain',
} as const;

export function DailyGame(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const daily = createDaily(page);
  return (
    <Section title={text().daily.title}>
      <Show when={daily.state()} keyed>
        {(state) => (
          <div class="row entry">
            <span>{describe(state, text())}</span>
            {state.kind === 'done' && (
              <CopyButton content={dailyResult(state.record, text())}>
                {text().daily.copy}
              </CopyButton>
            )}
            <Button
              class={ACTIONS[state.kind] === 'playAgain' ? undefined : 'primary'}
              onClick={daily.play}
            >
              {text().daily[ACTIONS[state.kind]]}
            </Button>
          </div>
        )}
      </Show>
    </Section>
  );
}
