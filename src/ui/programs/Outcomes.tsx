/** What came of the last listing or files: what went in, what to know of it, and what was skipped. */
import { For, Show, type JSX } from 'solid-js';
import type { ParsedProgramFile, Skipped } from '../../formats/programs/lines.ts';
import { capital } from '../../text/capital.ts';
import { excerpt, explain, printable, type Phrase } from '../../text/problem.ts';
import { usePage } from '../context.ts';
import { bringIntoView } from '../widgets/AttemptReport.tsx';
import type { Outcome } from './loading.ts';

/** The list is cut short, since a whole web page may have been pasted. */
const MOST_SKIPPED_SHOWN = 200;

function SkippedText(props: { readonly skipped: readonly Skipped[] }): JSX.Element {
  const { text } = usePage();
  return (
    <details class="skipped">
      <summary>{text().programs.skipped(new Set(props.skipped.map((it) => it.line)).size)}</summary>
      <ol>
        <For each={props.skipped.slice(0, MOST_SKIPPED_SHOWN)}>
          {(skipped) => <li value={skipped.line}>{excerpt(skipped.text, 200)}</li>}
        </For>
      </ol>
    </details>
  );
}

function Report(props: { readonly outcome: Outcome }): JSX.Element {
  const { text } = usePage();
  const file = (): ParsedProgramFile | undefined =>
    props.outcome.kind === 'loaded' ? props.outcome.file : undefined;
  const skipped = (): readonly Skipped[] => file()?.skipped ?? [];
  /** Any doubts were accepted in the editor. */
  const warnings = (): readonly Phrase[] | undefined =>
    file()?.warnings.filter((warning) => !file()?.doubts.some(({ why }) => why === warning));

  function summary(outcome: Outcome): string {
    if (outcome.kind === 'refused') return explain(outcome.error, text());
    if (outcome.kind === 'declined') return text().programs.notLoaded;
    if (outcome.kind === 'waiting') return text().programs.waiting;
    return text().programs.loaded(outcome.file.instructions.length, outcome.label);
  }

  return (
    <div ref={bringIntoView} role="alert" class="outcome">
      <p class="report" classList={{ problem: props.outcome.kind === 'refused' }}>
        {props.outcome.fileName
          ? text().problems.at(props.outcome.fileName, summary(props.outcome))
          : capital(summary(props.outcome))}
      </p>
      <For each={warnings()}>
        {(warning) => <p class="warning">{capital(printable(warning(text().problems)))}.</p>}
      </For>
      <Show when={skipped().length > 0}>
        <SkippedText skipped={skipped()} />
      </Show>
    </div>
  );
}

export function Outcomes(props: { readonly outcomes: readonly Outcome[] }): JSX.Element {
  return <For each={props.outcomes}>{(outcome) => <Report outcome={outcome} />}</For>;
}
