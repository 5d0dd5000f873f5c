import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { runsProgram } from '../../hp41/calculator.ts';
import { stopProgram } from '../../match/manage.ts';
import { runStopReachesGame } from '../../match/step.ts';
import { hintOf } from '../coach/hint.ts';
import { usePage, type Page } from '../context.ts';
import { resumeGame } from '../games/resume.ts';
import { newGame } from '../games/start.ts';
import { Button } from '../widgets/Button.tsx';
import { restFocus } from '../widgets/focus.ts';
import { CorrectButton, FacePad } from './FacePad.tsx';
import {
  asksForFaces,
  asksForPoints,
  canStop,
  canThrow,
  mustChooseBox,
  pressStop,
  pressThrow,
  throwsByHand,
} from './turn.ts';

function TurnButtons(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const hint = hintOf(page);
  return (
    <>
      <Button
        class="primary grow"
        data-stop="row"
        aria-disabled={!canThrow(page)}
        onClick={() => pressThrow(page)}
      >
        {text().play.throw} <kbd>ENTER↑</kbd>
      </Button>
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
      <Show when={screen.allows().gameFeatures}>
        <Button aria-pressed={hint.isOn()} onClick={() => hint.toggle()}>
          {text().play.hint}
        </Button>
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

function playAgain(page: Page): void {
  const shown = page.screen.shown();
  if (shown.playAgain) shown.playAgain();
  else void newGame(page);
}

export function Buttons(): JSX.Element {
  const page = usePage();
  const { text, dialogs, session, screen } = page;
  const programRuns = createMemo(() => runsProgram(screen.board().calculator));
  return (
    <div class="actions">
      <Switch>
        <Match when={asksForFaces(page)}>
          <FacePad />
        </Match>
        <Match when={screen.status() === 'running'}>
          <TurnButtons />
        </Match>

        <Match when={screen.status() === 'suspended'}>
          <Button class="primary grow" onClick={andRestFocus(() => resumeGame(page))}>
            {text().play.resume}{' '}
            <Show when={runStopReachesGame(screen.board())}>
              <kbd>R/S</kbd>
            </Show>
          </Button>
        </Match>
        <Match when={true}>
          <Button class="primary grow" onClick={andRestFocus(() => playAgain(page))}>
            {screen.status() === 'over' ? text().play.again : text().play.start}
          </Button>
          <Show when={screen.status() === 'over' && screen.allows().gameFeatures}>
            <Button onClick={() => dialogs.open('review')}>{text().play.review}</Button>
          </Show>
        </Match>
      </Switch>
      <Show when={programRuns() && screen.status() !== 'running'}>
        <Button onClick={andRestFocus(() => session.change(stopProgram))}>
          {text().play.stopProgram}
        </Button>
      </Show>
    </div>
  );
}
