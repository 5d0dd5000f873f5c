import { Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { andRestFocus } from '../widgets/focus.ts';
import { RulesSelect } from './RulesSelect.tsx';
import { playNextGame } from './start.ts';

export function NewGameButton(): JSX.Element {
  const { text, dialogs } = usePage();
  return (
    <Button class="lesser" onClick={() => dialogs.open('newGame')}>
      {text().menu.newGame}
    </Button>
  );
}

/** Before a game, and after one. */
export function StartButtons(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  // At a later visit, Enter may be ENTER↑ for a calculation in hand. A phone has no Enter.
  const enterPlays = session.isFirstVisit && matchMedia('(hover: hover)').matches;
  return (
    <>
      <Button
        class="primary grow"
        autofocus={enterPlays}
        onClick={andRestFocus(() => playNextGame(page))}
      >
        {screen.status() === 'over' ? text().play.again : text().play.start}
      </Button>
      <Show when={screen.allows().gameFeatures}>
        <RulesSelect />
      </Show>
      <NewGameButton />
    </>
  );
}
