import { createEffect, For, Index, on, Show, untrack, type JSX } from 'solid-js';
import { openBoxes, total, upperTotal } from '../../game/card.ts';
import { hasBonus, isLower, isUpper, type Box } from '../../game/rules.ts';
import { moveInWords } from '../../text/narration.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Cube } from '../widgets/Die.tsx';
import { createDrill, type Drill, type Exercise } from './practice.ts';
import { Why } from './Why.tsx';
import './practice.css';

interface Deal {
  readonly exercise: Exercise;
  readonly drill: Drill;
}

function Situation(props: Deal): JSX.Element {
  const { text } = usePage();
  const rivals = (): string =>
    text().practice.rivals(
      props.exercise.rivals.map(({ name, card }) => ({
        name: text().players.name(name),
        total: total(props.exercise.rules, card),
        open: openBoxes(props.exercise.rules, card).length,
      })),
    );
  return (
    <p>
      {text().practice.situation(
        props.exercise.position.throwsLeft,
        total(props.exercise.rules, props.exercise.position.card),
      )}{' '}
      {props.exercise.rivals.length > 0 && rivals()}
    </p>
  );
}

function Dice(props: Deal): JSX.Element {
  const { text } = usePage();
  return (
    <div class="felt" role="group" aria-label={text().play.dice}>
      <Index each={props.exercise.position.dice}>
        {(face, place) => (
          <button
            type="button"
            aria-pressed={props.drill.isPicked(place)}
            aria-disabled={!props.drill.canPick()}
            onClick={() => props.drill.pick(place)}
          >
            <Cube dieNumber={place + 1} face={face()} />
            <Show when={props.exercise.position.throwsLeft > 0}>
              {text().play.fates[props.drill.isThrown(place) ? 'throw' : 'keep']}
            </Show>
          </button>
        )}
      </Index>
    </div>
  );
}

function Boxes(props: Deal): JSX.Element {
  const { text } = usePage();
  const row = (box: Box): JSX.Element => {
    const offer = (): number | undefined => props.drill.offerIn(box);
    return (
      <button
        type="button"
        disabled={offer() === undefined}
        aria-disabled={props.drill.isOver()}
        onClick={() => props.drill.choose(box)}
      >
        {text().rules.boxName(box)}
        <b>{offer() === undefined ? props.exercise.position.card.scores[box.id] : `+${offer()}`}</b>
      </button>
    );
  };
  return (
    <div class="boxes">
      <div>
        <For each={props.exercise.rules.boxes.filter(isUpper)}>{row}</For>
        <Show when={hasBonus(props.exercise.rules)}>
          <p>
            {text().scorecard.bonus}
            <span>
              {upperTotal(props.exercise.position.card)}/{props.exercise.rules.bonus.from}
            </span>
          </p>
        </Show>
      </div>
      <div>
        <For each={props.exercise.rules.boxes.filter(isLower)}>{row}</For>
      </div>
    </div>
  );
}

function Answer(props: Deal): JSX.Element {
  const { text } = usePage();
  const played = (): string =>
    moveInWords(props.exercise.rules, props.exercise.position, props.exercise.move, text());
  // One button for both, so that the keyboard's focus stays on it.
  return (
    <>
      <div class="row">
        <Button
          class="primary grow"
          aria-disabled={!props.drill.isOver() && !props.drill.canThrow()}
          onClick={() => (props.drill.isOver() ? props.drill.next() : props.drill.throwDice())}
        >
          {props.drill.isOver() ? text().practice.next : text().play.throw}
        </Button>
        <Button aria-disabled={props.drill.isOver()} onClick={() => props.drill.reveal()}>
          {text().practice.show}
        </Button>
      </div>
      <p class="feedback" role="status" data-outcome={props.drill.outcome()}>
        <b>{props.drill.feedback()}</b>{' '}
        <Show when={props.drill.isOver()}>
          {text().review.chose(props.exercise.name, played())} {props.drill.sequel()}
        </Show>
      </p>
    </>
  );
}

/** It lies over the dialog that it came from, which is there again, as it was, afterwards. */
export function Practice(props: {
  readonly exercises: readonly Exercise[];
  readonly onClose: () => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const exercises = untrack(() => props.exercises);
  const drill = createDrill(page, exercises);
  const isDone = (): boolean => drill.waiting().length === 0;
  // With only one position, the dialog closes without a closing message.
  createEffect(on(isDone, (done) => done && exercises.length <= 1 && props.onClose()));
  return (
    <Dialog title={text().practice.title} narrow class="practice-dialog" onClose={props.onClose}>
      <div class="practice stack">
        <Show when={drill.waiting()[0]} fallback={<p role="status">{text().practice.done}</p>}>
          {(exercise) => (
            <>
              <Situation exercise={exercise()} drill={drill} />
              <Dice exercise={exercise()} drill={drill} />
              <Answer exercise={exercise()} drill={drill} />
              <Show when={drill.isOver()} fallback={<Boxes exercise={exercise()} drill={drill} />}>
                <Why of={drill.why()} />
              </Show>
            </>
          )}
        </Show>
        <div class="row">
          <Button onClick={props.onClose}>{text().practice.back}</Button>
          <Show when={exercises.length > 1 && !isDone()}>
            <span class="soft">{text().practice.left(drill.waiting().length)}</span>
          </Show>
        </div>
        <p class="soft">{text().practice.neverCounts}</p>
      </div>
    </Dialog>
  );
}
