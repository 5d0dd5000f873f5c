import { createMemo, createResource, createSignal, For, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Review as Findings } from '../../solver/review.ts';
import { progressLine } from '../../match/guide.ts';
import { chaptersOf, movesToReview, recordingOf, type Chapter } from '../../match/history.ts';
import { moveInWords } from '../../match/narration.ts';
import { Chart } from '../Chart.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Choice, Section } from '../dialogs/fields.tsx';
import { playFrom } from '../replay/open.ts';
import { table } from '../state/session.ts';
import { setup, solverProgress, viewing } from '../state/view.ts';
import { coachFor } from './current.ts';
import '../dialogs/dialogs.css';
import './coach.css';

/** The least that a move of each grade gives away. Below all of them it is as good as the best. */
const GRADES = [
  { name: 'Blunder', from: 5 },
  { name: 'Mistake', from: 1 },
  { name: 'Slip', from: 0.005 },
];

const gradeOf = (cost: number): string => GRADES.find(({ from }) => cost >= from)?.name ?? 'Best';

const signed = (tenths: number): string =>
  `${tenths < 0 ? '−' : '+'}${Math.abs(tenths / 10).toFixed(1)}`;

function Sum(props: { readonly findings: Findings }): JSX.Element {
  // Luck takes the rounding, so that the figures add up as they are shown.
  const terms = (): [string, string][] => {
    const { score, mean, skill } = props.findings;
    const [meanTenths, skillTenths] = [Math.round(mean * 10), Math.round(skill * 10)];
    return [
      ['Perfect mean', (meanTenths / 10).toFixed(1)],
      ['Luck', signed(score * 10 - meanTenths - skillTenths)],
      ['Skill', signed(skillTenths)],
      ['Score', String(score)],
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

function Decision(props: {
  readonly chapter?: Chapter;
  readonly step: Findings['steps'][number];
}): JSX.Element {
  const grade = (): string => gradeOf(props.step.cost);
  return (
    <Show when={props.chapter?.decision && props.chapter}>
      {(chapter) => (
        <button
          type="button"
          class="move decision"
          data-grade={grade()}
          onClick={() => playFrom(chapter().before)}
        >
          <kbd>{chapter().decision?.position.dice.join(' ')}</kbd>
          <span>
            {moveInWords(setup().rules, chapter().decision?.move ?? props.step.best)}
            <Show when={grade() !== 'Best'}>
              ; better: {moveInWords(setup().rules, props.step.best)}
            </Show>
            <small>{progressLine(chapter().before)}</small>
          </span>
          <b>
            {grade()} {grade() !== 'Best' && `−${props.step.cost.toFixed(2)}`}
          </b>
        </button>
      )}
    </Show>
  );
}

export default function Review(): JSX.Element {
  const log = table().game?.log;
  const recording = viewing()?.recording ?? (log && recordingOf(log));
  const chapters = recording ? chaptersOf(recording) : [];
  const [seat, setSeat] = createSignal(
    Math.max(
      0,
      setup().seats.findIndex(({ level }) => !level),
    ),
  );
  const moves = createMemo(() => movesToReview(chapters, seat()));
  const [findings] = createResource(moves, async (reviewed) =>
    (await coachFor(setup().rules)).review(reviewed.flatMap(({ decision }) => decision ?? [])),
  );

  return (
    <Dialog title="Review">
      <Show when={setup().seats.length > 1}>
        <Choice
          label="Player"
          value={seat()}
          choices={setup().seats.map(({ name }, at) => [at, name] as const)}
          onChange={setSeat}
        />
      </Show>
      <Switch>
        <Match when={!moves()}>
          <p>
            This card cannot be reviewed: its registers were edited, or its points are not the
            dice’s.
          </p>
        </Match>
        <Match when={findings.error}>
          <p class="problem">No review: {(findings.error as Error).message}</p>
        </Match>
        <Match when={findings.loading}>
          <p>Working out perfect play. This is done once for each rule set.</p>
          <progress aria-label="Solving the game" value={solverProgress() ?? 0} />
        </Match>
        <Match when={findings()}>
          {(found) => (
            <>
              <Sum findings={found()} />
              <Chart
                label="The expected total after each decision. Rings are mistakes."
                values={[found().mean, ...found().steps.map(({ after }) => after)]}
                level={{ name: 'the mean of perfect play', value: found().mean }}
                flagged={(at) => (found().steps[at - 1]?.cost ?? 0) >= 1}
              />
              <Section title="Decisions">
                <p class="soft">Choose one to return to that position and try again.</p>
                <div>
                  <For each={found().steps}>
                    {(step, at) => <Decision chapter={moves()?.[at()]} step={step} />}
                  </For>
                </div>
              </Section>
            </>
          )}
        </Match>
      </Switch>
    </Dialog>
  );
}
