import { createMemo, createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { sum } from '../../game/dice.ts';
import { clearRecords, readLog, readRecords } from '../storage/archive.ts';
import { makeCsv } from '../../formats/csv.ts';
import { scoresOf, statistics, topTen, type GameRecord, type Score } from '../../match/records.ts';
import { RULE_SETS, rulesById } from '../../variants/ruleSets.ts';
import { Chart } from '../Chart.tsx';
import { IconButton } from '../Icon.tsx';
import { watchGame } from '../replay/open.ts';
import { ask } from '../state/dialogs.ts';
import { reportDamage } from '../state/session.ts';
import { settings } from '../state/settings.ts';
import { setup } from '../state/view.ts';
import { Dialog } from './Dialog.tsx';
import { Section } from './fields.tsx';
import { createAttempts, download } from './transfer.tsx';
import './dialogs.css';

const CHARTED = 200;
const LATEST = 5;

const dated = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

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

async function watch(record: GameRecord): Promise<void> {
  const log = await readLog(record);
  if (!log) throw new Error('The keys of that game are damaged. Its score stands.');
  watchGame(`Game of ${dated(record.finishedAt)}`, log);
}

async function loadRecords(): Promise<GameRecord[]> {
  const { records, damaged } = await readRecords().catch(() => ({ records: [], damaged: [] }));
  if (damaged.length > 0) reportDamage();
  return records;
}

export default function Records(): JSX.Element {
  const { attempt, Outcome } = createAttempts();
  const [rules, setRules] = createSignal(setup().rules);
  const [records, { refetch }] = createResource(loadRecords, { initialValue: [] });
  const scores = createMemo(() => scoresOf(records(), rules()));
  const charted = createMemo(() =>
    scores()
      .slice(-CHARTED)
      .map(({ score }) => score),
  );

  const clear = async (): Promise<void> => {
    const text = `The top ten, statistics and past games of ${rules().name} will be deleted.`;
    if (!(await ask('Clear these records?', text, 'Clear records'))) return;
    await clearRecords(rules());
    await refetch();
  };

  const rowOf = ({ name, score, record }: Score, rank?: string): JSX.Element[] => [
    (rank ?? '') + name,
    <b>{score}</b>,
    dated(record.finishedAt),
    <IconButton
      icon="play"
      label={`Replay the ${score} of ${name}`}
      onClick={() => attempt(() => watch(record))}
    />,
  ];
  const headings = ['Player', 'Score', 'Date', 'Replay'];

  return (
    <Dialog title="Records">
      <select aria-label="Rules" onChange={({ target }) => setRules(rulesById(target.value))}>
        <For each={RULE_SETS}>
          {(it) => (
            <option value={it.id} selected={it === rules()}>
              {it.name}
            </option>
          )}
        </For>
      </select>
      <Show
        when={scores().length > 0}
        fallback={<p>No game of {rules().name} has been finished here yet.</p>}
      >
        <Section title="Top ten">
          <Show when={settings().topten} fallback={<p>The top ten is switched off in Settings.</p>}>
            <Show when={topTen(scores()).length > 0} fallback={<p>No score counts for it yet.</p>}>
              <Figures
                headings={headings}
                rows={topTen(scores()).map((it, at) => rowOf(it, `${at + 1}. `))}
              />
            </Show>
          </Show>
        </Section>
        <Section title="Players">
          <Figures
            headings={['Player', 'Games', 'Best', 'High', 'Low', 'Avg', 'Wins']}
            rows={statistics(scores()).map((it) => [
              it.name,
              it.games,
              it.best ?? '–',
              it.high,
              it.low,
              it.average.toFixed(1),
              it.wins,
            ])}
          />
          <p class="soft">
            Best is the personal best: the highest score that was made without help.
          </p>
        </Section>
        <Section title="Past scores">
          <Chart
            label={`Up to ${CHARTED} of the latest scores, oldest first.`}
            values={charted()}
            level={{ name: 'their average', value: sum(charted()) / charted().length }}
          />
          <Figures
            headings={headings}
            rows={scores()
              .slice(-LATEST)
              .reverse()
              .map((it) => rowOf(it))}
          />
        </Section>
      </Show>
      <Show when={records().length > 0}>
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => download('hp41-yams-scores.csv', makeCsv(scoresOf(records())))}
          >
            Export all as CSV
          </button>
          <button
            type="button"
            class="button"
            disabled={scores().length === 0}
            onClick={() => attempt(clear)}
          >
            Clear
          </button>
        </div>
      </Show>
      <Outcome />
    </Dialog>
  );
}
