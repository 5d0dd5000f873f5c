import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { inProgress } from '../../match/desk.ts';
import { seedIsStuck } from '../features/seed.ts';
import { Button } from '../widgets/Button.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import { usePage } from '../widgets/context.ts';
import { lazyPiece } from '../widgets/lazyPiece.tsx';
import { Clipboard } from './Clipboard.tsx';
import { Seed, StuckSeed } from './Seed.tsx';
import './tools.css';

const Hint = lazyPiece(
  () => import('../coach/Hint.tsx'),
  ({ view }) => {
    view.setHintIsOn(false);
    return () => view.setHintIsOn(true);
  },
);
const CopyNote = lazyPiece(() => import('./CopyNote.tsx'));
const Registers = lazyPiece(() => import('./Registers.tsx'));

/** On a phone, these tools lie below the fold and the dice above it. */
const showDice = (): void => scrollTo(0, 0);

function GameTools(): JSX.Element {
  const page = usePage();
  const { text, session, copy, view, actions } = page;
  return (
    <>
      <Show when={seedIsStuck(page)}>
        <StuckSeed />
      </Show>
      <Show when={view.hintIsOn() && view.status() === 'running'}>
        <Hint />
      </Show>
      <Show when={copy.exists()}>
        <CopyNote />
      </Show>
      <Show when={session.current().game}>
        <div class="row">
          <Show
            when={view.position() || !inProgress(session.current())}
            fallback={
              <Button onClick={actions.restoreRegisters}>{text().tools.restoreRegisters}</Button>
            }
          >
            <Button class="take-back" onClick={actions.takeBackMove}>
              {text().tools.takeBack}
            </Button>
          </Show>
          <Show when={inProgress(session.current())}>
            <Button onClick={actions.newGame}>{text().tools.newGame}</Button>
          </Show>
        </div>
      </Show>
    </>
  );
}

export function Tools(): JSX.Element {
  const { text, dialogs, preferences, session, view } = usePage();
  const [registersAreOpen, setRegistersAreOpen] = createSignal(false);
  const gameId = createMemo(() => session.current().game?.id);
  createEffect(on(gameId, showDice));

  return (
    <section class="tools stack" aria-label={text().tools.label}>
      <Show when={!view.viewing()}>
        <GameTools />
      </Show>
      <div class="drawer">
        <div class="setting">
          <span>{text().tools.rulesAndPlayers}</span>
          <Button onClick={() => dialogs.open('settings')}>
            <span class="unseen">{text().tools.changeRules} </span>
            {text().rules.name(view.setup().rules)}
          </Button>
        </div>
        <Seed />
        <Toggle
          {...text().tools.timers}
          on={preferences.settings().timers}
          onChange={(timers) => preferences.remember({ timers })}
        />
        <details onToggle={(event) => setRegistersAreOpen(event.currentTarget.open)}>
          <summary>
            {text().tools.registers} <Icon name="more" />
          </summary>
          <Show when={registersAreOpen()}>
            <Clipboard />
            <Registers />
          </Show>
        </details>
        <button
          type="button"
          class="button quiet opener"
          aria-expanded={view.programsAreOut()}
          onClick={() => {
            dialogs.setCardIsOut(false);
            view.setProgramsAreOut(!view.programsAreOut());
          }}
        >
          {text().tools.programs} <Icon name="programs" />
        </button>
      </div>
    </section>
  );
}
