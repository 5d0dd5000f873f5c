/** The column beside the game: what bears on the game in hand, and a drawer for all else. */
import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { inProgress } from '../match/desk.ts';
import { restoreRegisters } from '../match/manage.ts';
import { hintOf } from './coach/hint.ts';
import { usePage } from './context.ts';
import { Seed, StuckSeed } from './games/Seed.tsx';
import { newGame } from './games/start.ts';
import { ClipboardButtons } from './programs/ClipboardButtons.tsx';
import { GameRegisters } from './programs/GameRegisters.tsx';
import { ListingNote } from './programs/ListingNote.tsx';
import { programsPanelOf } from './programs/panel.ts';
import { lazyComponent } from './shell/lazy.tsx';
import { takeBackMove } from './turn/takeBack.ts';
import { Button } from './widgets/Button.tsx';
import { Toggle } from './widgets/fields.tsx';
import { Icon } from './widgets/Icon.tsx';
import './tools.css';

const Hint = lazyComponent(
  (text) => text.play.hint,
  () => import('./coach/Hint.tsx'),
  (page) => hintOf(page).turnOff(),
);

/** On a phone, these tools lie below the fold and the dice above it. */
const showDice = (): void => scrollTo(0, 0);

function GameTools(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  const registersAreDamaged = (): boolean => inProgress(session.desk()) && !screen.position();
  return (
    <>
      <StuckSeed />
      <Show when={hintOf(page).isShown()}>
        <Hint />
      </Show>
      <ListingNote />
      <Show when={session.desk().game}>
        <div class="row">
          <Show
            when={!registersAreDamaged()}
            fallback={
              <Button onClick={() => session.change(restoreRegisters)}>
                {text().tools.restoreRegisters}
              </Button>
            }
          >
            <Button class="take-back" onClick={() => takeBackMove(page)}>
              {text().tools.takeBack}
            </Button>
          </Show>
          <Show when={inProgress(session.desk())}>
            <Button onClick={() => newGame(page)}>{text().tools.newGame}</Button>
          </Show>
        </div>
      </Show>
    </>
  );
}

export function Tools(): JSX.Element {
  const page = usePage();
  const { text, dialogs, preferences, session, screen } = page;
  const programsPanel = programsPanelOf(page);
  const [registersAreOpen, setRegistersAreOpen] = createSignal(false);
  const gameId = createMemo(() => session.desk().game?.id);
  createEffect(on(gameId, showDice));

  return (
    <section class="tools stack" aria-label={text().tools.label}>
      <Show when={screen.allows().calculator}>
        <GameTools />
      </Show>
      <div class="drawer">
        <div class="setting">
          <span>{text().tools.rulesAndPlayers}</span>
          <Button onClick={() => dialogs.open('settings')}>
            <span class="unseen">{text().tools.changeRules} </span>
            {text().rules.name(screen.setup().rules)}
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
            <ClipboardButtons />
            <GameRegisters />
          </Show>
        </details>
        <Button
          class="quiet opener"
          aria-expanded={programsPanel.isOpen()}
          onClick={() => programsPanel.toggle()}
        >
          {text().tools.programs} <Icon name="programs" />
        </Button>
      </div>
    </section>
  );
}
