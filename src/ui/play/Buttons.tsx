import { Match, Show, Switch, type JSX } from 'solid-js';
import {
  asksForFaces,
  asksForPoints,
  canStop,
  canThrow,
  mustChooseBox,
  pressStop,
  pressThrow,
  throwsByHand,
} from '../features/turn.ts';
import { restFocus } from '../input/cursor.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';
import { CorrectButton, FacePad } from './FacePad.tsx';

function TurnButtons(): JSX.Element {
  const page = usePage();
  const { text, copy, view } = page;
  return (
    <>
      <button
        type="button"
        class="button primary grow"
        data-stop="row"
        aria-disabled={!canThrow(page)}
        onClick={() => pressThrow(page)}
      >
        {text().play.throw} <kbd>ENTER↑</kbd>
      </button>
      <button
        type="button"
        class="button"
        classList={{ primary: asksForPoints(page) }}
        data-stop="row"
        aria-disabled={!canStop(page)}
        onClick={() => pressStop(page)}
      >
        {asksForPoints(page) ? text().play.confirm : text().play.stop} <kbd>R/S</kbd>
      </button>
      <Show when={throwsByHand(page) && mustChooseBox(page)}>
        <CorrectButton />
      </Show>
      <Show when={!copy.isPlayed()}>
        <button
          type="button"
          class="button"
          aria-pressed={view.hintIsOn()}
          onClick={() => page.actions.toggleHint()}
        >
          {text().play.hint}
        </button>
      </Show>
    </>
  );
}

/** The button that started the game is about to go, so the keyboard's focus needs a home. */
function andRestFocus(action: () => unknown): () => void {
  return () => {
    restFocus();
    action();
  };
}

export function Buttons(): JSX.Element {
  const page = usePage();
  const { text, dialogs, copy, view, actions } = page;
  return (
    <div class="actions">
      <Switch>
        <Match when={asksForFaces(page)}>
          <FacePad />
        </Match>
        <Match when={view.status() === 'running'}>
          <TurnButtons />
        </Match>
        <Match when={view.status() === 'suspended'}>
          <Button class="primary grow" onClick={andRestFocus(actions.resumeGame)}>
            {text().play.resume} <kbd>R/S</kbd>
          </Button>
        </Match>
        <Match when={copy.isPlayed()}>
          <Button class="primary grow" onClick={andRestFocus(() => copy.run('new'))}>
            {text().play.again}
          </Button>
        </Match>
        <Match when={true}>
          <Button class="primary grow" onClick={andRestFocus(actions.newGame)}>
            {view.status() === 'over' ? text().play.again : text().play.start}
          </Button>
          <Show when={view.status() === 'over'}>
            <Button onClick={() => dialogs.open('review')}>{text().play.review}</Button>
          </Show>
        </Match>
      </Switch>
    </div>
  );
}
