import { createEffect, createSignal, lazy, onCleanup, Show, type JSX } from 'solid-js';
import { helpLine, progressLine } from '../../match/guide.ts';
import { secondsLeft } from '../drivers/clocks.ts';
import { refusal, remark } from '../state/cues.ts';
import { keymap } from '../state/settings.ts';
import { caption, setup, shown, solverProgress, spoken, viewing } from '../state/view.ts';
import { Actions } from './Actions.tsx';
import { Tray } from './Tray.tsx';
import './play.css';

const Viewer = lazy(() => import('../replay/Viewer.tsx'));

const ANNOUNCE_AFTER_MS = 150;

/** Waits for a pause in the keys, so that a screen reader does not read out every step between. */
function Announcer(): JSX.Element {
  const [words, setWords] = createSignal('');
  createEffect(() => {
    const timer = setTimeout(setWords, ANNOUNCE_AFTER_MS, spoken());
    onCleanup(() => clearTimeout(timer));
  });
  return (
    <p class="unseen" aria-live="polite">
      {words()}
    </p>
  );
}

export function PlayPanel(): JSX.Element {
  return (
    <section class="play panel" aria-label="Play">
      <div class="progress">
        <h2>{progressLine(shown()) || setup().rules.name}</h2>
        <Show when={solverProgress() !== null}>
          <span class="solving">
            Solving <progress aria-label="Solving the game" value={solverProgress() ?? 0} />
          </span>
        </Show>
        <Show when={secondsLeft() !== null && !viewing()}>
          <span role="timer">{secondsLeft()} s</span>
        </Show>
      </div>
      <Tray />
      <Announcer />
      <p class="help" classList={{ refusal: refusal() !== null }} role="status">
        {remark() ?? refusal() ?? caption() ?? helpLine(shown(), keymap().commands.size > 0)}
      </p>
      <Show when={viewing()} keyed fallback={<Actions />}>
        {(watched) => <Viewer viewing={watched} />}
      </Show>
    </section>
  );
}
