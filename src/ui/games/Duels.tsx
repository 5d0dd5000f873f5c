/** Every duel, under the tally with its friend. */
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { byFriend, scoreOf, tallyWith, type Duel } from '../../match/duel.ts';
import { usePage } from '../context.ts';
import { duelsOf } from '../records/records.ts';
import { Section } from '../widgets/fields.tsx';
import { DuelDialog } from './Duel.tsx';

export default function Duels(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const friends = createMemo(() => byFriend(duelsOf(page).all().toReversed()));
  const [opened, setOpened] = createSignal<Duel>();
  const scores = ({ terms, own, friend }: Duel): string =>
    text().duel.scores(scoreOf(terms, own), scoreOf(terms, friend));
  return (
    <Show when={friends().length > 0}>
      <Section title={text().duel.list}>
        <For each={friends()}>
          {({ name, duels }) => (
            <details>
              <summary>{text().standings.tallyWith(name, tallyWith(duels, name))}</summary>
              <ol class="game-list">
                <For each={duels}>
                  {(duel) => (
                    <li>
                      <button type="button" onClick={() => setOpened(duel)}>
                        <span>
                          {text().rules.name(duel.terms.rules)} <b>{scores(duel)}</b>
                        </span>
                        <small>
                          {text().records.date(duel.finishedAt)} <span aria-hidden="true">›</span>
                        </small>
                      </button>
                    </li>
                  )}
                </For>
              </ol>
            </details>
          )}
        </For>
      </Section>
      <Show when={opened()} keyed>
        {(duel) => <DuelDialog duel={duel} onClose={() => setOpened()} />}
      </Show>
    </Show>
  );
}
