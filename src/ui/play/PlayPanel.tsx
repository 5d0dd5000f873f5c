import { createEffect, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { guidance, headline, throwsByHand } from '../features/turn.ts';
import { usePage } from '../widgets/context.ts';
import { lazyPiece } from '../widgets/lazyPiece.tsx';
import { Buttons } from './Buttons.tsx';
import { ThrowPicker } from './FacePad.tsx';
import { Seats } from './Seats.tsx';
import { Tray } from './Tray.tsx';
import './play.css';

const Viewer = lazyPiece(
  () => import('../replay/Viewer.tsx'),
  ({ view }) => {
    const viewing = view.viewing();
    view.setViewing(null);
    return () => view.setViewing(viewing);
  },
);

const ANNOUNCE_AFTER_MS = 150;

/** Waits for a pause in the keys, so that a screen reader does not read out every step between. */
function Announcer(): JSX.Element {
  const { ports, view } = usePage();
  const [words, setWords] = createSignal('');
  createEffect(() => {
    const spoken = view.spoken();
    onCleanup(ports.clock.after(ANNOUNCE_AFTER_MS, () => setWords(spoken)));
  });
  return (
    <p class="unseen" aria-live="polite">
      {words()}
    </p>
  );
}

export function PlayPanel(): JSX.Element {
  const page = usePage();
  const { text, cues, view, solver } = page;
  return (
    <section class="play panel" aria-label={text().play.label}>
      <Seats />
      <div class="heading">
        <div class="progress">
          <h2>{headline(page)}</h2>
          <Show when={solver.progress() !== null}>
            <span class="solving">
              {text().play.solving}{' '}
              <progress aria-label={text().play.solvingProgress} value={solver.progress() ?? 0} />
            </span>
          </Show>
          <Show when={view.secondsLeft() !== null && !view.viewing()}>
            <span role="timer">{text().play.secondsLeft(view.secondsLeft() ?? 0)}</span>
          </Show>
        </div>
      </div>
      <Tray />
      <Announcer />
      <div class="help-row">
        <div>
          <p class="help" classList={{ refusal: cues.refusal() !== null }} role="status">
            {guidance(page)}
          </p>
        </div>
        <Show when={throwsByHand(page)}>
          <ThrowPicker />
        </Show>
      </div>
      <Show when={view.viewing()} keyed fallback={<Buttons />}>
        {(watched) => <Viewer viewing={watched} />}
      </Show>
    </section>
  );
}
