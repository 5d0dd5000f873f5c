import { createMemo, For, Show, type Component, type JSX } from 'solid-js';
import { scoreAlike } from '../../game/likeness.ts';
import { statistics, topTen, type GameRecord, type Score } from '../../match/records.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts, type Attempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Chart } from '../widgets/Chart.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Choice, Section } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/Icon.tsx';
import { createRecordBook, type RecordBook } from './book.ts';
import { GameList } from './GameList.tsx';
import './records.css';

function Figures(props: {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly JSX.Element[])[];
}): JSX.Element {
  return (
    <table class="figures">
      <thead>
        <tr>
          <For each={props.headings}>{(heading) => <th scope="col">{heading}</th>}</For>
        </tr>
      </thead>
      <tbody>
        <For each={props.rows}>
          {(row) => (
            <tr>
              <For each={row}>{(cell) => <td>{cell}</td>}</For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

interface Props {
  /** The coach's part, on the mistakes of the chosen person. */
  readonly progress: Component<{ readonly book: RecordBook }>;
  /** The scorecard's part, which shows one game. */
  readonly pastGame: Component<{ readonly book: RecordBook; readonly record: GameRecord }>;
  /** The tally with each friend, which holds under any rules. */
  readonly duels: Component;
}

function Scores(
  props: Pick<Props, 'progress'> & { readonly book: RecordBook; readonly attempts: Attempts },
): JSX.Element {
  const { text, preferences } = usePage();
  const words = createMemo(() => text().records);
  const best = createMemo(() => topTen(props.book.scores()));
  const rowOf = ({ name, score, record }: Score, at: number): JSX.Element[] => [
    <>
      {at + 1}. {text().players.name(name)}{' '}
      {(record.dice === 'real' || record.dice === 'loaded') && (
        <small>({words().diceMarks[record.dice]})</small>
      )}
    </>,
    <b>{score}</b>,
    words().date(record.finishedAt),
    <IconButton
      icon="play"
      label={words().replay(name, score)}
      onClick={() => props.attempts.attempt(() => props.book.watch(record))}
    />,
  ];
  const players = createMemo(() => statistics(props.book.scores()));

  return (
    <>
      <Section title={words().topTen}>
        <Show when={preferences.settings().topten} fallback={<p>{words().topTenIsOff}</p>}>
          <Show when={best().length > 0} fallback={<p>{words().topTenIsEmpty}</p>}>
            <Figures headings={words().scoreHeadings} rows={best().map(rowOf)} />
          </Show>
        </Show>
      </Section>
      <Section title={words().players}>
        <Figures
          headings={words().playerHeadings}
          rows={players().map((it) => [
            text().players.name(it.name),
            it.games,
            it.best === it.high ? it.high : `${it.high}*`,
            it.low,
            words().average(it.average),
            it.wins,
          ])}
        />
        <Show when={players().some(({ best, high }) => best !== high)}>
          <p class="soft">{words().aboutBest}</p>
        </Show>
      </Section>
      <Show when={props.book.people().length > 0}>
        <Section title={text().progress.title}>
          <Show when={props.book.people().length > 1}>
            <Choice
              label={text().progress.player}
              value={props.book.person() ?? null}
              choices={props.book.people()}
              wordsOf={(name) => ({ label: text().players.name(name) })}
              onChange={props.book.setPerson}
            />
          </Show>
          <Show when={props.book.charted()}>
            {(charted) => (
              <Chart
                label={words().chart(props.book.person() ?? null, charted().points.length)}
                values={charted().points}
                level={{ name: words().chartLevel, value: charted().average }}
              />
            )}
          </Show>
          <props.progress book={props.book} />
        </Section>
      </Show>
    </>
  );
}

export default function Records(props: Props): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const book = createRecordBook(page);
  return (
    <Dialog title={text().menu.records}>
      <props.duels />
      <Show when={!book.isEmpty()}>
        <select
          aria-label={text().records.rules}
          onChange={({ target }) =>
            book.setRules(book.ruleSets()[target.selectedIndex] ?? book.rules())
          }
        >
          <For each={book.ruleSets()}>
            {(it) => (
              <option value={it.name ?? it.id} selected={scoreAlike(it, book.rules())}>
                {book.nameOf(it)}
              </option>
            )}
          </For>
        </select>
      </Show>
      <Show when={book.namesakes().length > 0}>
        <div class="row">
          <p class="soft">{text().records.otherScoring}</p>
          <For each={book.namesakes()}>
            {(it) => <Button onClick={() => book.setRules(it)}>{book.nameOf(it)}</Button>}
          </For>
        </div>
      </Show>
      <Show when={book.scores().length > 0}>
        <Scores progress={props.progress} book={book} attempts={attempts} />
      </Show>
      <Show when={!book.isEmpty()} fallback={<p role="status">{book.whyNone()}</p>}>
        <GameList book={book} />
        <div class="row">
          <Button onClick={book.exportAll}>{text().records.export}</Button>
          <Button onClick={() => attempts.attempt(book.clear)}>{text().records.clear}</Button>
        </div>
      </Show>
      <AttemptReport of={attempts} />
      <Show when={book.opened()}>
        {(record) => <props.pastGame book={book} record={record()} />}
      </Show>
    </Dialog>
  );
}
