/** Every finished game under the chosen rules, a page at a time. */
import { For, Index, Show, type JSX } from 'solid-js';
import type { GameRecord } from '../../match/records.ts';
import { usePage } from '../context.ts';
import { Section } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/Icon.tsx';
import type { RecordBook } from './book.ts';
import { remarksOn } from './remarks.ts';

interface Props {
  readonly book: RecordBook;
}

function Row(props: Props & { readonly record: GameRecord }): JSX.Element {
  const { text } = usePage();
  const remarks = (): string => remarksOn(props.record, text()).join(' ');
  return (
    <li>
      <button type="button" onClick={() => props.book.openGame(props.record)}>
        <span>
          <For each={props.record.results}>
            {({ name, level = null, score }) => (
              <span>
                {text().players.withLevel({ name, level })} <b>{score}</b>{' '}
              </span>
            )}
          </For>
        </span>
        <small>
          {text().records.date(props.record.finishedAt)} <span aria-hidden="true">›</span>
        </small>
        <Show when={remarks()}>
          <small class="remark">* {remarks()}</small>
        </Show>
      </button>
    </li>
  );
}

function Pager(props: Props): JSX.Element {
  const { text } = usePage();
  const turn = (by: number): void => {
    const index = props.book.pageIndex() + by;
    if (props.book.pages()[index]) props.book.setPageIndex(index);
  };
  return (
    <div class="pager">
      <IconButton icon="previous" label={text().records.newer} onClick={() => turn(-1)} />
      <select
        aria-label={text().records.page}
        onChange={({ target }) => props.book.setPageIndex(target.selectedIndex)}
      >
        <Index each={props.book.pages()}>
          {(games, at) => (
            <option selected={at === props.book.pageIndex()}>
              {text().records.pageFrom(at + 1, games()[0]?.finishedAt ?? 0)}
            </option>
          )}
        </Index>
      </select>
      <IconButton icon="next" label={text().records.older} onClick={() => turn(1)} />
    </div>
  );
}

export function GameList(props: Props): JSX.Element {
  const { text } = usePage();
  return (
    <Section title={text().records.allGames(props.book.games().length)}>
      <Show when={props.book.pages().length > 1}>
        <Pager book={props.book} />
      </Show>
      <ol class="game-list">
        <For each={props.book.pages()[props.book.pageIndex()]}>
          {(record) => <Row book={props.book} record={record} />}
        </For>
      </ol>
    </Section>
  );
}
