import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import { upperTotal, type Card } from '../../game/card.ts';
import type { Move } from '../../game/move.ts';
import { hasBonus, type Rules } from '../../game/rules.ts';
import { isRight } from '../../match/grading.ts';
import { moveInWords } from '../../text/narration.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { Cube } from '../widgets/Die.tsx';
import { createAnswer } from './coaches.ts';
import type { JudgedMove } from './judging.ts';
import type { GameReview } from './review.ts';
import { seenAnswersOf } from './seenAnswers.ts';
import { Why } from './Why.tsx';
import './review.css';

function CardAsItStood(props: { readonly rules: Rules; readonly card: Card }): JSX.Element {
  const { text } = usePage();
  return (
    <dl class="boxes">
      <For each={props.rules.boxes}>
        {(box) => (
          <div classList={{ filled: box.id in props.card.scores }}>
            <dt>{text().rules.boxName(box)}</dt>
            <dd>{props.card.scores[box.id] ?? text().review.open}</dd>
          </div>
        )}
      </For>
      <Show when={hasBonus(props.rules)}>
        <div class="filled">
          <dt>{text().scorecard.bonus}</dt>
          <dd>
            {upperTotal(props.card)}/{props.rules.bonus.from}
          </dd>
        </div>
      </Show>
    </dl>
  );
}

/** One move of a review. A better move is named only on request, so that it can be tried first. */
export function ReviewedPosition(props: {
  readonly review: GameReview;
  readonly graded: JudgedMove;
  readonly onRetry: () => void;
}): JSX.Element {
  const { text } = usePage();
  const seenAnswers = seenAnswersOf(usePage());
  const [wasAsked, setWasAsked] = createSignal(false);
  const isAnswered = createMemo(() => wasAsked() || isRight(props.graded));
  const why = createAnswer(
    () => (isAnswered() ? props.graded : null),
    (graded) => untrack(() => props.review).explain(graded),
  );
  const inWords = (move: Move): string =>
    moveInWords(props.review.rules, props.graded.position, move, text());

  function showAnswer(): void {
    seenAnswers.note(props.graded.position);
    setWasAsked(true);
  }

  return (
    <div class="position stack">
      <div class="felt" role="group" aria-label={text().play.dice}>
        <Index each={props.graded.position.dice}>
          {(face, place) => <Cube dieNumber={place + 1} face={face()} />}
        </Index>
      </div>
      <CardAsItStood rules={props.review.rules} card={props.graded.position.card} />
      <p>{text().review.chose(props.review.name(), inWords(props.graded.move))}</p>
      <div class="row">
        <Button onClick={props.onRetry}>{text().review.tryAgain}</Button>
        <Show when={!isRight(props.graded)}>
          <Button aria-expanded={wasAsked()} onClick={showAnswer}>
            {text().review.showAnswer}
          </Button>
        </Show>
      </div>
      <div role="status">
        <Show when={wasAsked()}>
          <b>{text().practice.shown(inWords(props.graded.best))}</b>
        </Show>
        <Why of={why.value()} />
      </div>
    </div>
  );
}
