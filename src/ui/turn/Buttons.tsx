import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { shortcutFor } from '../../formats/keymap.ts';
import { runsProgram } from '../../hp41/calculator.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { inProgress } from '../../match/desk.ts';
import { restoreRegisters, stopProgram } from '../../match/manage.ts';
import { runStopReachesGame } from '../../match/step.ts';
import { printedName } from '../../text/legends.ts';
import { hintOf } from '../coach/hint.ts';
import { usePage } from '../context.ts';
import { resumeGame } from '../games/resume.ts';
import { NewGameButton, StartButtons } from '../games/StartButtons.tsx';
import { inputStyleOf } from '../shell/inputStyle.ts';
import { Button } from '../widgets/Button.tsx';
import { andRestFocus } from '../widgets/focus.ts';
import { FacePad, ThrowPicker } from './FacePad.tsx';
import { PointsPad } from './PointsPad.tsx';
import { showsFacePad } from './realDice.ts';
import { canTakeBack, takeBackMove } from './takeBack.ts';
import { boxAsked, canMark, canThrow, pressStop, pressThrow } from './turn.ts';

/** The key that does what a button does: the calculator's, or for one who types, their keyboard's. */
function KeyBadge(props: { readonly name: KeyName }): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  return (
    <Show when={inputStyleOf(page).hasTyped()} fallback={<kbd>{printedName(props.name)}</kbd>}>
      <kbd class="typed">
        {shortcutFor(props.name, preferences.keymap(), text().keypad.spaceBar)}
      </kbd>
    </Show>
  );
}

export function HintButton(props: { readonly class?: string }): JSX.Element {
  const page = usePage();
  const hint = hintOf(page);
  return (
    <Show when={page.screen.showsOwnGame()}>
      <Button class={props.class} aria-pressed={hint.isOn()} onClick={() => hint.toggle()}>
        {page.text().play.hint}
      </Button>
    </Show>
  );
}

function TurnButtons(): JSX.Element {
  const page = usePage();
  const { text } = page;
  return (
    <>
      <Button
        class="primary grow"
        data-stop="row"
        aria-disabled={!canThrow(page)}
        onClick={() => pressThrow(page)}
      >
        {text().play.throw} <KeyBadge name="ENTER" />
      </Button>
      <Button
        class="stop"
        data-stop="row"
        aria-disabled={!canMark(page)}
        onClick={() => pressStop(page)}
      >
        {text().play.stop} <KeyBadge name="R/S" />
      </Button>
      <Show when={!showsFacePad(page)}>
        <HintButton />
      </Show>
    </>
  );
}

function ResumeButtons(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  return (
    <>
      <Button class="primary grow" onClick={andRestFocus(() => resumeGame(page))}>
        {text().play.resume}{' '}
        <Show when={runStopReachesGame(screen.board())}>
          <KeyBadge name="R/S" />
        </Show>
      </Button>
      <Show when={!screen.position()}>
        <Button onClick={() => session.takeRegisters(restoreRegisters)}>
          {text().play.restoreRegisters}
        </Button>
      </Show>
    </>
  );
}

export function Buttons(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  const programRuns = createMemo(() => runsProgram(screen.board().calculator));
  const hasFacePad = createMemo(() => showsFacePad(page));
  const isUnderWay = createMemo(() => inProgress(screen.board()));
  return (
    <>
      <Show when={boxAsked(page)}>{(box) => <PointsPad box={box()} />}</Show>
      <div class="actions" classList={{ starting: !isUnderWay() }}>
        <Switch fallback={<StartButtons />}>
          <Match when={hasFacePad()}>
            <FacePad />
          </Match>
          <Match when={screen.status() === 'running'}>
            <TurnButtons />
          </Match>
          <Match when={screen.status() === 'paused'}>
            <ResumeButtons />
          </Match>
        </Switch>
        <Show when={programRuns() && screen.status() !== 'running'}>
          <Button onClick={andRestFocus(() => session.change(stopProgram))}>
            {text().play.stopProgram}
          </Button>
        </Show>
      </div>
      <Show when={hasFacePad() && hintOf(page).isShown()}>
        <div class="actions for-hint">
          <ThrowPicker />
          <TurnButtons />
        </div>
      </Show>
      <Show when={isUnderWay()}>
        <div class="actions second-row">
          <Show when={hasFacePad()}>
            <HintButton class="lesser" />
          </Show>
          <Show when={canTakeBack(page)}>
            <Button class="lesser" onClick={() => takeBackMove(page)}>
              {text().play.takeBack}
            </Button>
          </Show>
          <NewGameButton />
        </div>
      </Show>
    </>
  );
}
