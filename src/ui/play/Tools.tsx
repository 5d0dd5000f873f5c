import { createEffect, createMemo, createSignal, lazy, on, Show, type JSX } from 'solid-js';
import { restoreRegisters } from '../../match/manage.ts';
import { inProgress } from '../../match/table.ts';
import { newGame, replaceTable, takeBackMove } from '../state/actions.ts';
import { setDialog } from '../state/dialogs.ts';
import { table } from '../state/session.ts';
import { remember, settings } from '../state/settings.ts';
import { hintIsOn, position, setHintIsOn, setup, status, viewing } from '../state/view.ts';
import { Switch } from '../Switch.tsx';
import { Seed, seedIsStuck, StuckSeed } from './Seed.tsx';

const Hint = lazy(() => import('../coach/Hint.tsx'));
const Result = lazy(() => import('./Result.tsx'));
const Registers = lazy(() => import('./Registers.tsx'));

/** On a phone, these tools lie below the fold and the dice above it. */
const showDice = (): void => scrollTo(0, 0);

function GameTools(): JSX.Element {
  return (
    <>
      <Show when={seedIsStuck()}>
        <StuckSeed />
      </Show>
      <Show when={status() === 'over'}>
        <Result />
      </Show>
      <Show when={hintIsOn() && status() === 'running'}>
        <Hint />
      </Show>
      <Show when={inProgress(table())}>
        <div class="row">
          <Show
            when={position()}
            fallback={
              <button
                type="button"
                class="button"
                onClick={() => replaceTable(restoreRegisters(table()))}
              >
                Restore the registers
              </button>
            }
          >
            <button type="button" class="button" onClick={() => takeBackMove().then(showDice)}>
              Take back
            </button>
          </Show>
          <button type="button" class="button" onClick={() => newGame()}>
            New game
          </button>
        </div>
      </Show>
    </>
  );
}

export function Tools(): JSX.Element {
  const [registersAreOpen, setRegistersAreOpen] = createSignal(false);
  const gameId = createMemo(() => table().game?.id);
  createEffect(
    on(gameId, () => {
      setHintIsOn(false);
      showDice();
    }),
  );

  return (
    <section class="tools stack" aria-label="Tools">
      <Show when={!viewing()}>
        <GameTools />
      </Show>
      <div class="panel">
        <div class="field">
          <span>Rules and players</span>
          <button type="button" class="button" onClick={() => setDialog('settings')}>
            <span class="unseen">Change the rules: </span>
            {setup().rules.name}
          </button>
        </div>
        <Seed />
        <Switch on={settings().timers} onChange={(timers) => remember({ timers })}>
          Timers <small>41 s for dice, 10 s for a box</small>
        </Switch>
      </div>
      <details class="panel" onToggle={(event) => setRegistersAreOpen(event.currentTarget.open)}>
        <summary>Stack, flags and registers</summary>
        <Show when={registersAreOpen()}>
          <Registers />
        </Show>
      </details>
    </section>
  );
}
