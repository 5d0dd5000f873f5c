import { createMemo, Index, Show, type JSX } from 'solid-js';
import { coachesOf } from '../coach/coaches.ts';
import { usePage } from '../context.ts';
import { dealNewDice } from '../games/start.ts';
import { Button } from '../widgets/Button.tsx';
import { andRestFocus } from '../widgets/focus.ts';
import { IconButton } from '../widgets/Icon.tsx';
import { gameTimerOf } from './timers.ts';
import { Tray } from './Tray.tsx';
import { boxAsked, cancelQuestion, guidance, headline, offersNewDice } from './turn.ts';
import './turn.css';

/** The dice with their headline and help line, under the `seats` and above the buttons given. */
export function TurnPanel(props: {
  readonly seats: JSX.Element;
  readonly children: JSX.Element;
}): JSX.Element {
  const page = usePage();
  const { text, cues, screen } = page;
  const help = createMemo(() => guidance(page));
  const [coaches, { secondsLeft }] = [coachesOf(page), gameTimerOf(page)];
  return (
    <section class="play panel" aria-label={text().play.label}>
      {props.seats}
      <div class="heading">
        <div class="progress">
          <h2>
            <Index each={headline(page).split(/(?<=· )/)}>{(part) => <span>{part()}</span>}</Index>
          </h2>
          <Show when={coaches.progress() !== null}>
            <span class="solving">
              {text().play.solving}{' '}
              <progress aria-label={text().play.solvingProgress} value={coaches.progress() ?? 0} />
            </span>
          </Show>
          <Show when={secondsLeft() !== null && !screen.showsReplay()}>
            <span role="timer">{text().play.secondsLeft(secondsLeft() ?? 0)}</span>
          </Show>
        </div>
      </div>
      <Tray />
      <div class="help-row">
        <Show when={offersNewDice(page)}>
          <Button onClick={andRestFocus(() => dealNewDice(page))}>{text().play.newDice}</Button>
        </Show>
        <p class="help" classList={{ refusal: cues.refusal() !== null }} role="status">
          {help()}
        </p>
        <Show when={boxAsked(page)}>
          <IconButton
            icon="close"
            label={text().play.cancelBox}
            onClick={() => cancelQuestion(page)}
          />
        </Show>
      </div>
      {props.children}
    </section>
  );
}
