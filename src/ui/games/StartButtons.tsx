import { Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { andRestFocus } from '../widgets/focus.ts';
import { createDaily } from './daily.ts';
import { RulesSelect } from './RulesSelect.tsx';
import { playNextGame } from './start.ts';
import './today.css';

export function NewGameButton(): JSX.Element {
  const { text, dialogs } = usePage();
  return (
    <Button class="lesser" onClick={() => dialogs.open('newGame')}>
      {text().menu.newGame}
    </Button>
  );
}

/** Starts today's game. Once the day's try is used, it shows how that game went. */
function TodayButton(): JSX.Element {
  const page = usePage();
  const { text, dialogs } = page;
  const { state, streak, play } = createDaily(page);
  const isOver = (): boolean => state()?.kind === 'done' || state()?.kind === 'spent';
  return (
    <Button
      class={isOver() ? 'lesser today done' : 'lesser today'}
      onClick={andRestFocus(() => (isOver() ? dialogs.open('today') : play()))}
    >
      <span>{text().daily.title}</span>{' '}
      <small>{streak() > 0 ? text().daily.shortStreak(streak()) : text().daily.invitation}</small>
    </Button>
  );
}

/** Before a game, and after one. */
export function StartButtons(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  // Enter presses Play only at a first visit with a keyboard. Later it may be meant as ENTER↑, for
  // a calculation under way.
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
      <Show when={screen.showsOwnGame()}>
        <TodayButton />
        <RulesSelect />
      </Show>
      <NewGameButton />
    </>
  );
}
