import { For, Match, Show, Switch, type JSX } from 'solid-js';
import type { Move } from '../../game/move.ts';
import { progressLine } from '../../text/guide.ts';
import { moveInWords } from '../../text/narration.ts';
import { createReview, isSerious, type Findings, type GradedMove } from '../features/review.ts';
import { playFrom } from '../features/watch.ts';
import { Chart } from '../widgets/Chart.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { usePage } from '../widgets/context.ts';
import { Choice, Section } from '../widgets/fields.tsx';
import '../widgets/dialogs.css';
import './coach.css';

function Sum(props: { readonly of: Findings['sum'] }): JSX.Element {
  const { text } = usePage();
  const terms = (): [string, string][] => {
    const words = text().review;
    return [
      [words.mean, words.points(props.of.mean)],
      [words.luck, words.signed(props.of.luck)],
      [words.skill, words.signed(props.of.skill)],
      [words.score, String(props.of.score)],
    ];
  };
  return (
    <dl class="sum">
      <For each={terms()}>
        {([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        )}
      </For>
    </dl>
  );
}

function MoveButton(props: { readonly graded: GradedMove }): JSX.Element {
  const page = usePage();
  const { text, view } = page;
  const described = (): string => {
    const { position, move, best, grade } = props.graded;
    const { rules } = view.setup();
    const inWords = (it: Move): string => moveInWords(rules, position, it, text());
    const made = inWords(move);
    return grade === 'best' ? made : text().review.withBetter(made, inWords(best));
  };
  return (
    <button
      type="button"
      class="move decision"
      data-grade={props.graded.grade}
      onClick={() => playFrom(page, props.graded.before)}
    >
      <kbd>{props.graded.position.dice.join(' ')}</kbd>
      <span>
        {described()}
        <small>{progressLine(props.graded.before, text())}</small>
      </span>
      <b>{text().review.grades[props.graded.grade](props.graded.cost)}</b>
    </button>
  );
}

function Found(props: { readonly findings: Findings }): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <Sum of={props.findings.sum} />
      <Chart
        label={text().review.chart}
        values={props.findings.course}
        level={{ name: text().review.chartLevel, value: props.findings.sum.mean }}
        flagged={(at) => isSerious(props.findings.moves[at - 1])}
      />
      <Section title={text().review.decisions}>
        <p class="soft">{text().review.tryAgain}</p>
        <div>
          <For each={props.findings.moves}>{(graded) => <MoveButton graded={graded} />}</For>
        </div>
      </Section>
    </>
  );
}

export default function Review(): JSX.Element {
  const page = usePage();
  const { text, view, solver } = page;
  const { seat, setSeat, isPossible, findings } = createReview(page);
  return (
    <Dialog title={text().review.title}>
      <Show when={view.setup().seats.length > 1}>
        <Choice
          label={text().review.player}
          value={seat()}
          choices={view
            .setup()
            .seats.map(({ name }, at) => [at, text().settings.seats.name(name)] as const)}
          onChange={setSeat}
        />
      </Show>
      <Switch>
        <Match when={!isPossible()}>
          <p>{text().review.impossible}</p>
        </Match>
        <Match when={findings.error}>
          <p class="problem">{text().review.failed(page.explain(findings.error))}</p>
        </Match>
        <Match when={findings.loading}>
          <p>{text().review.working}</p>
          <progress aria-label={text().play.solvingProgress} value={solver.progress() ?? 0} />
        </Match>
        <Match when={findings()}>{(found) => <Found findings={found()} />}</Match>
      </Switch>
    </Dialog>
  );
}
