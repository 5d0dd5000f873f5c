import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Match,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import { THROWS_PER_TURN } from '../../game/dice.ts';
import type { UngradedTurn } from '../../game/move.ts';
import { boxById, type Rules } from '../../game/rules.ts';
import { nameAt, type Game } from '../../match/game.ts';
import { isSerious } from '../../match/grading.ts';
import type { Dictionary } from '../../text/english.ts';
import { moveInWords } from '../../text/narration.ts';
import { usePage } from '../context.ts';
import { ChanceChart, Chart } from '../widgets/Chart.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Choice, Section } from '../widgets/fields.tsx';
import { coachesOf } from './coaches.ts';
import type { JudgedMove } from './judging.ts';
import type { Exercise } from './practice.ts';
import { Practice } from './Practice.tsx';
import { createReview, isGraded, type Findings, type GameReview } from './review.ts';
import { ReviewedPosition } from './ReviewedPosition.tsx';
import './coach.css';
import './review.css';

type Term = [name: string, value: string];

function Sum(props: { readonly of: Findings }): JSX.Element {
  const { text } = usePage();
  const terms = (): Term[] => {
    const words = text().review;
    const { sum, steps, moves } = props.of;
    const graded: Term[] = [
      [words.luck, words.signed(sum.luck)],
      [words.skill, words.signed(sum.skill)],
    ];
    const ungraded: Term[] = [[words.ungradedTurns, words.signed(sum.ungraded)]];
    return [
      [words.mean, words.points(sum.mean)],
      ...(moves.length > 0 ? graded : []),
      ...(moves.length < steps.length ? ungraded : []),
      [words.score, String(sum.score)],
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

interface Props {
  readonly review: GameReview;
  readonly onRetry: (move: JudgedMove) => void;
}

function Verdict(props: { readonly of: JudgedMove }): JSX.Element {
  const { text } = usePage();
  const loss = (): number => (props.of.grade === 'unwise' ? props.of.chanceLost : props.of.cost);
  return <b data-grade={props.of.grade}>{text().review.grades[props.of.grade](loss())}</b>;
}

const whenPlayed = ({ position }: JudgedMove, text: Dictionary): string =>
  text.review.when(
    Object.keys(position.card.scores).length + 1,
    THROWS_PER_TURN - position.throwsLeft,
  );

function CostliestMoves(props: Props & { readonly moves: readonly JudgedMove[] }): JSX.Element {
  const { text } = usePage();
  return (
    <Section title={text().review.costliest(props.moves.length)}>
      <For each={props.moves}>
        {(graded) => (
          <div class="costly">
            <h4>
              {whenPlayed(graded, text())} <Verdict of={graded} />
            </h4>
            <ReviewedPosition
              review={props.review}
              graded={graded}
              onRetry={() => props.onRetry(graded)}
            />
          </div>
        )}
      </For>
    </Section>
  );
}

/** One line of the full list, which opens into its position. */
function Decision(
  props: Props & {
    readonly graded: JudgedMove;
    readonly isOpen: boolean;
    readonly onToggle: (isOpen: boolean) => void;
  },
): JSX.Element {
  const { text } = usePage();
  const bringIntoView = (row: HTMLElement): void =>
    createEffect(() => props.isOpen && row.scrollIntoView({ block: 'nearest' }));
  return (
    <details
      ref={bringIntoView}
      class="decision"
      open={props.isOpen}
      onToggle={({ currentTarget }) => props.onToggle(currentTarget.open)}
    >
      <summary class="move">
        <kbd>{props.graded.position.dice.join(' ')}</kbd>
        <span>
          {moveInWords(props.review.rules, props.graded.position, props.graded.move, text())}
          <small>{whenPlayed(props.graded, text())}</small>
        </span>
        <Verdict of={props.graded} />
      </summary>
      <Show when={props.isOpen}>
        <ReviewedPosition
          review={props.review}
          graded={props.graded}
          onRetry={() => props.onRetry(props.graded)}
        />
      </Show>
    </details>
  );
}

function Ungraded(props: { readonly rules: Rules; readonly turn: UngradedTurn }): JSX.Element {
  const { text } = usePage();
  return (
    <div class="move">
      <kbd aria-hidden="true">? ? ? ? ?</kbd>
      <span>
        {text().review.entered(
          props.turn.cardAfter.scores[props.turn.box] ?? 0,
          boxById(props.rules, props.turn.box),
        )}
        <small>{text().review.turn(Object.keys(props.turn.cardAfter.scores).length)}</small>
      </span>
      <small>{text().review.notGraded}</small>
    </div>
  );
}

/** What the graded moves come to. */
function Summary(props: { readonly findings: Findings }): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().review);
  const count = (grade: JudgedMove['grade']): number =>
    props.findings.moves.filter((it) => it.grade === grade).length;
  return (
    <>
      <p>
        <b>{words().counts(count('slip'), count('mistake'), count('blunder'))}</b>{' '}
        {count('unwise') > 0 && words().unwiseCount(count('unwise'))}
        <br />
        <small>{words().aboutGrades}</small>
      </p>
      <p>
        {words().aboutLuck(props.findings.sum.luck)} {words().aboutSkill(props.findings.sum.skill)}{' '}
        {props.findings.gambled >= 0.05 && words().aboutGambles(props.findings.gambled)}
      </p>
    </>
  );
}

function Found(props: Props & { readonly findings: Findings }): JSX.Element {
  const { text, preferences } = usePage();
  const words = createMemo(() => text().review);
  const [opened, setOpened] = createSignal<JudgedMove>();
  /** The chart's first point is the start of the game, and an ungraded turn has no move. */
  const movesAt = (point: number): JudgedMove[] =>
    props.findings.steps.slice(point - 1, point).filter(isGraded);
  const ungraded = (): number => props.findings.steps.length - props.findings.moves.length;
  const hasGrades = (): boolean => props.findings.moves.length > 0;

  return (
    <>
      <Sum of={props.findings} />
      <Show when={ungraded() > 0}>
        <p>{words().ungraded(ungraded(), hasGrades())}</p>
      </Show>
      <Switch>
        <Match when={props.findings.costliest.length > 0}>
          <CostliestMoves {...props} moves={props.findings.costliest} />
        </Match>
        <Match when={hasGrades()}>
          <p>{ungraded() > 0 ? words().othersFlawless : words().flawless}</p>
        </Match>
      </Switch>
      <Section title={words().wholeGame}>
        <Show when={hasGrades()}>
          <Summary findings={props.findings} />
        </Show>
        <Chart
          label={words().chart}
          values={props.findings.expectedTotals}
          level={{ name: words().chartLevel, value: props.findings.sum.mean }}
          flagged={(point) => movesAt(point).some(isSerious)}
          onPick={(point) => setOpened(movesAt(point)[0])}
        />
        <Show when={props.review.chances()}>
          {(chances) => (
            <ChanceChart
              label={words().chancesChart}
              lines={props.review.setup.seats.map(({ name }, seat) => ({
                name: text().players.name(name),
                colour: preferences.coloursFor(props.review.setup.seats)[seat] ?? 0,
                chances: chances()[seat] ?? [],
              }))}
            />
          )}
        </Show>
      </Section>
      <Section title={words().decisions}>
        <div>
          <For each={props.findings.steps}>
            {(step) =>
              isGraded(step) ? (
                <Decision
                  {...props}
                  graded={step}
                  isOpen={opened() === step}
                  onToggle={(isOpen) =>
                    isOpen ? setOpened(step) : opened() === step && setOpened()
                  }
                />
              ) : (
                <Ungraded rules={props.review.rules} turn={step} />
              )
            }
          </For>
        </div>
      </Section>
    </>
  );
}

export default function Review(props: {
  readonly game?: Game;
  readonly onClose?: () => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const review = createReview(
    page,
    untrack(() => props.game),
  );
  const { setup, seat, setSeat, isPossible, findings, retry } = review;
  const [lesson, setLesson] = createSignal<readonly Exercise[]>();
  return (
    <Dialog title={text().review.title} onClose={props.onClose}>
      <Show when={setup.seats.length > 1}>
        <Choice
          label={text().review.player}
          value={seat()}
          choices={[...setup.seats.keys()]}
          wordsOf={(at) => ({ label: text().players.name(nameAt(setup, at)) })}
          onChange={setSeat}
        />
      </Show>
      <Switch>
        <Match when={!isPossible()}>
          <p>{text().review.impossible}</p>
        </Match>
        <Match when={findings.failure()}>
          {(cause) => <p class="problem">{text().review.failed(cause()(text()))}</p>}
        </Match>
        <Match when={findings.isPending()}>
          <p>{text().review.working}</p>
          <progress
            aria-label={text().play.solvingProgress}
            value={coachesOf(page).progress() ?? 0}
          />
        </Match>
        <Match when={findings.value()}>
          {(found) => (
            <Found review={review} findings={found()} onRetry={(move) => setLesson(retry(move))} />
          )}
        </Match>
      </Switch>
      <Show when={lesson()} keyed>
        {(begun) => <Practice exercises={begun} onClose={() => setLesson()} />}
      </Show>
    </Dialog>
  );
}
