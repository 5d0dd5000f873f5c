/** In Past scores: what a person's choices cost them, and the kinds of mistake to practise. */
import { createMemo, createSignal, Index, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import type { MistakeKind } from '../../match/losses.ts';
import { usePage } from '../context.ts';
import type { RecordBook } from '../records/book.ts';
import { Button } from '../widgets/Button.tsx';
import type { Exercise } from './practice.ts';
import { Practice } from './Practice.tsx';
import { createProgress } from './progress.ts';
import './coach.css';

export default function Progress(props: { readonly book: RecordBook }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const words = createMemo(() => text().progress);
  const progress = createProgress(
    page,
    untrack(() => props.book),
  );
  const [lesson, setLesson] = createSignal<readonly Exercise[]>();
  const practise = (kind?: MistakeKind): Promise<unknown> => progress.lesson(kind).then(setLesson);

  return (
    <>
      <Show when={progress.lossPerGame().length > 0}>
        <p>
          {words().average(
            props.book.person() ?? null,
            progress.average(),
            progress.lossPerGame().length,
          )}{' '}
          <Show when={progress.trend()}>
            {(trend) => <>{words().trend(trend().games, trend().lately, trend().before)}</>}
          </Show>
        </p>
      </Show>
      <Index each={progress.kinds()}>
        {(it) => (
          <div class="mistake-kind">
            <p>
              {words().kinds[it().kind]} <small>{words().aboutKind(it().count, it().points)}</small>
            </p>
            <Button aria-description={words().kinds[it().kind]} onClick={() => practise(it().kind)}>
              {words().practiseKind}
            </Button>
          </div>
        )}
      </Index>
      <Show when={progress.mistakes().all > 0}>
        <div class="row">
          <Button class="primary" onClick={practise}>
            {words().practise}
          </Button>
          <span class="soft">
            {words().learned(progress.mistakes().learned, progress.mistakes().all)}
          </span>
        </div>
      </Show>
      <Switch>
        <Match when={progress.failure()}>
          {(cause) => <p class="problem">{words().failed(cause()(text()))}</p>}
        </Match>
        <Match when={progress.gamesToGrade()}>
          {(games) => <p class="soft">{words().grading(games())}</p>}
        </Match>
        <Match when={progress.gamesToGrade() === 0 && progress.lossPerGame().length === 0}>
          <p class="soft">{words().none}</p>
        </Match>
      </Switch>
      <Show when={lesson()} keyed>
        {(begun) => <Practice exercises={begun} onClose={() => setLesson()} />}
      </Show>
    </>
  );
}
